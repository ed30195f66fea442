format: rsecampaign-pack/1
game: rocketship-empires
id: early-drafts
name: Early Drafts
skills:
- id: human-technology
  name: Human Technology
  stat: intelligence
  psyche: logic
- id: hybrid-technology
  name: Hybrid Technology
  stat: intelligence
  psyche: logic
- id: alien-technology
  name: Alien Technology
  stat: intelligence
  psyche: logic
- id: jury-rigging
  name: Jury Rigging
  stat: guile
  psyche: either
- id: exotic-weapons
  name: 'Small Arms: Exotic Weapons'
  stat: agility
  psyche: aggression
  tag: small-arms
  short: Exotic Weapons
- id: cannon
  name: 'Gunnery: Cannon'
  stat: toughness
  psyche: aggression
  tag: gunnery
  short: Cannon
classes:
- id: jack-of-all-trades
  name: Jack of All Trades
  text: You have been a cook, a stoker, a prizefighter and, for one afternoon, a bishop. Whatever has just gone wrong, you once had a job that was a bit like it.
  free_points: 12
  life_per_level: 2
  aggression: 3
  logic: 3
  cash: 30
  kit:
  - item: revolver
    spare: 12
  - item: fists
  - item: baling-wire
  - item: bandages
    quantity: 3
  shticks:
  - id: handy
    name: Handy
    text: Reroll one miss on Jury Rigging, Human Technology and Motor Mechanic.
    level: 1
    effects:
    - skills:
      - jury-rigging
      - human-technology
      - motor-mechanic
      effect: reroll
      amount: 1
  - id: i-did-this-one-summer
    name: I Did This One Summer
    text: Any roll gains two white dice.
    level: 3
    effects:
    - effect: add-dice
      amount: 2
    uses: 2
  - id: an-old-workmate
    name: An Old Workmate
    text: Somebody on the staff here once shared a shift with you, and will leave a door unlocked.
    level: 5
    uses: 1
  - id: how-hard-can-it-be
    name: How Hard Can It Be?
    text: On a machine that you have never seen before, Hybrid and Alien Technology are 1 easier.
    level: 7
    effects:
    - skills:
      - hybrid-technology
      - alien-technology
      effect: shift-target
      amount: -1
    when: on a machine that you have never seen before
  - id: master-of-some
    name: Master of Some
    text: I Did This One Summer now gives three white dice, and can be used more often.
    level: 10
    effects:
    - effect: add-dice
      amount: 3
    uses: 4
    replaces: i-did-this-one-summer
- id: mercenary
  name: Mercenary
  text: You have fought under eleven flags and been paid by seven. Causes come and go, but somebody always needs a person who can carry the big gun.
  primary: toughness
  life_per_level: 3
  aggression: 4
  logic: 2
  larger: aggression
  cash: 75
  kit:
  - item: trench-gun
    spare: 20
  - item: martian-needler
    spare: 20
  - item: fists
  - item: field-dressing
    quantity: 2
  quick_build:
    focus: body
    stat_bonuses:
    - toughness
    - agility
    skill_points:
      shotguns: 2
      cannon: 2
      exotic-weapons: 2
      wrestling: 2
      explore: 2
      intimidation-toughness: 2
      jury-rigging: 1
      gambling: 1
      drive: 1
      medical: 1
  ready_made:
    name: Zofia Wolska
    background: She served a field gun before Warsaw at seventeen, and peace has never agreed with her. A Venusian prince owes her company two years' pay. She is all that is left of the company, so it comes to a tidy sum.
    languages:
    - Polish
  shticks:
  - id: hazard-pay
    name: Hazard Pay
    text: At half life or less, your small-arms rolls gain a white die.
    level: 1
    effects:
    - tags:
      - small-arms
      situation: wounded
      effect: add-dice
      amount: 1
  - id: scar-tissue
    name: Scar Tissue
    text: You have 2 more life, and a day of rest heals you 1 more.
    level: 3
    effects:
    - effect: life
      amount: 2
    - situation: rest
      effect: healing
      amount: 1
  - id: bite-the-bullet
    name: Bite the Bullet
    text: Dig it out with a spoon, and heal 4 life.
    level: 5
    effects:
    - effect: heal
      amount: 4
    uses: 1
  - id: a-better-offer
    name: A Better Offer
    text: Name a price to an enemy's hired guns. They stop fighting for long enough to discuss it.
    level: 7
    uses: 1
  - id: the-last-argument
    name: The Last Argument
    text: For one shot, a cannon or a shotgun gains 2 on its multiplier.
    level: 10
    effects:
    - skills:
      - cannon
      - shotguns
      effect: multiplier
      amount: 2
    uses: 1
equipment:
- id: martian-needler
  name: Martian needler
  text: It was made for a longer hand than yours, and hums when it is pointed at someone.
  skill: exotic-weapons
  multiplier: 2
  capacity: 20
  automatic: true
  price: 260
- id: pack-howitzer
  name: Pack howitzer
  text: It comes apart into six loads, for six mules or one very cross mercenary.
  skill: cannon
  multiplier: 6
  capacity: 1
  price: 900
- id: baling-wire
  name: Baling wire
  text: It holds half of the merchant fleet together. Jury Rigging gains a white die.
  price: 1
  effects:
  - skills:
    - jury-rigging
    effect: add-dice
    amount: 1
