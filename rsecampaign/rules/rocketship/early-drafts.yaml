# An example homebrew pack, made from ideas that the game's early drafts float and then drop.
# To write your own, copy this file, change its id and name, and check your work with:
#
#     python manage.py validate my-pack.yaml
#
# A pack is read on top of the built-in one, so it can name any built-in skill or item. An entry
# with a new id is added, and one with an id already in use replaces the earlier entry.
# Every list is optional. An entry's `source` is "homebrew" unless it says otherwise.
format: rsecampaign-pack/1
game: rocketship-empires
id: early-drafts
name: Early Drafts

# `psyche` is the kind of die that a skill takes: aggression, logic or either.
# A class starts with a rank in every skill of its primary stat, so a new skill is a small gift
# to each class of that stat.
skills:
  - {id: human-technology, name: Human Technology, stat: intelligence, psyche: logic}
  - {id: hybrid-technology, name: Hybrid Technology, stat: intelligence, psyche: logic}
  - {id: alien-technology, name: Alien Technology, stat: intelligence, psyche: logic}
  - {id: jury-rigging, name: Jury Rigging, stat: guile, psyche: either}
  # A `tag` makes a skill an attack, and every shtick that selects on the tag applies to it.
  # `short` is the name to use where there is little room.
  - id: exotic-weapons
    name: "Small Arms: Exotic Weapons"
    short: Exotic Weapons
    stat: agility
    tag: small-arms
    psyche: aggression
  - {id: cannon, name: "Gunnery: Cannon", short: Cannon, stat: toughness, tag: gunnery, psyche: aggression}

equipment:
  # A weapon is an item that names a skill. Damage is successes × `multiplier`.
  - id: martian-needler
    name: Martian needler
    text: It was made for a longer hand than yours, and hums when it is pointed at someone.
    price: 260
    skill: exotic-weapons
    multiplier: 2
    capacity: 20 # Leave this out for a weapon that needs no ammo.
    automatic: true # It may fire a burst of five for one more white die.
  - id: pack-howitzer
    name: Pack howitzer
    text: It comes apart into six loads, for six mules or one very cross mercenary.
    price: 900
    skill: cannon
    multiplier: 6
    capacity: 1
  # An item's effects apply while it is carried. They cannot be buttons.
  - id: baling-wire
    name: Baling wire
    text: It holds half of the merchant fleet together. Jury Rigging gains a white die.
    price: 1
    effects:
      - {effect: add-dice, amount: 1, skills: [jury-rigging]}

classes:
  - id: jack-of-all-trades
    name: Jack of All Trades
    text: >-
      You have been a cook, a stoker, a prizefighter and, for one afternoon, a bishop. Whatever
      has just gone wrong, you once had a job that was a bit like it.
    # Most classes have a `primary` stat, which brings a rank in its skills. This has points instead.
    free_points: 12
    life_per_level: 2
    # The starting psyche pool. With no `larger`, either kind may grow past the other.
    aggression: 3
    logic: 3
    cash: 30
    kit:
      - {item: revolver, spare: 12} # `spare` counts rounds beyond those loaded.
      - {item: fists}
      - {item: baling-wire}
      - {item: bandages, quantity: 3}
    # With no `quick_build`, a plain one is worked out.
    # A class need not have a shtick at every level. A shtick's id must be unique among all classes.
    shticks:
      # An effect with no `uses` or `when` applies by itself. It covers any of the `skills`, `tags`
      # and `stats` that it lists, and every roll if it lists none.
      - id: handy
        name: Handy
        level: 1
        text: Reroll one miss on Jury Rigging, Human Technology and Motor Mechanic.
        effects:
          - {effect: reroll, amount: 1, skills: [jury-rigging, human-technology, motor-mechanic]}
      # With `uses` (a session), the same sort of effect becomes a switch in the roll tray.
      - id: i-did-this-one-summer
        name: I Did This One Summer
        level: 3
        text: Any roll gains two white dice.
        uses: 2
        effects:
          - {effect: add-dice, amount: 2}
      # `uses` with no effects is a story power: the sheet counts it, and the table does the rest.
      - id: an-old-workmate
        name: An Old Workmate
        level: 5
        text: Somebody on the staff here once shared a shift with you, and will leave a door unlocked.
        uses: 1
      # `when` also makes a switch, for a circumstance that only the table can judge.
      - id: how-hard-can-it-be
        name: How Hard Can It Be?
        level: 7
        text: On a machine that you have never seen before, Hybrid and Alien Technology are 1 easier.
        when: on a machine that you have never seen before
        effects:
          - {effect: shift-target, amount: -1, skills: [hybrid-technology, alien-technology]}
      # `replaces` retires an earlier shtick, so that the two do not add up.
      - id: master-of-some
        name: Master of Some
        level: 10
        text: I Did This One Summer now gives three white dice, and can be used more often.
        uses: 4
        replaces: i-did-this-one-summer
        effects:
          - {effect: add-dice, amount: 3}

  - id: mercenary
    name: Mercenary
    text: >-
      You have fought under eleven flags and been paid by seven. Causes come and go, but somebody
      always needs a person who can carry the big gun.
    primary: toughness
    life_per_level: 3
    aggression: 4
    logic: 2
    larger: aggression # No level may leave this kind with as few dice as the other.
    cash: 75
    kit:
      - {item: trench-gun, spare: 20}
      - {item: martian-needler, spare: 20}
      - {item: fists}
      - {item: field-dressing, quantity: 2}
    # The choices behind a one-click character: two different sub-stats, and 16 points with at most
    # 2 on a skill. Later levels raise the skills with 2 points most often.
    quick_build:
      focus: body
      stat_bonuses: [toughness, agility]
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
    # A name and a past for the quick build. It reads one language for each point of Intelligence.
    ready_made:
      name: Zofia Wolska
      background: >-
        She served a field gun before Warsaw at seventeen, and peace has never agreed with her.
        A Venusian prince owes her company two years' pay. She is all that is left of the
        company, so it comes to a tidy sum.
      languages: [Polish]
    shticks:
      # A `situation` narrows an effect further.
      - id: hazard-pay
        name: Hazard Pay
        level: 1
        text: At half life or less, your small-arms rolls gain a white die.
        effects:
          - {effect: add-dice, amount: 1, tags: [small-arms], situation: wounded}
      # One shtick may have several effects.
      - id: scar-tissue
        name: Scar Tissue
        level: 3
        text: You have 2 more life, and a day of rest heals you 1 more.
        effects:
          - {effect: life, amount: 2}
          - {effect: healing, amount: 1, situation: rest}
      # heal, regain, revive, give-die and cancel-success are buttons. A shtick has one at most.
      - id: bite-the-bullet
        name: Bite the Bullet
        level: 5
        text: Dig it out with a spoon, and heal 4 life.
        uses: 1
        effects:
          - {effect: heal, amount: 4}
      - id: a-better-offer
        name: A Better Offer
        level: 7
        text: Name a price to an enemy's hired guns. They stop fighting for long enough to discuss it.
        uses: 1
      # The gunnery tag covers a ship's guns too, where a small bonus goes a long way. So this one
      # names its skills instead, and is rationed.
      - id: the-last-argument
        name: The Last Argument
        level: 10
        text: For one shot, a cannon or a shotgun gains 2 on its multiplier.
        uses: 1
        effects:
          - {effect: multiplier, amount: 2, skills: [cannon, shotguns]}
