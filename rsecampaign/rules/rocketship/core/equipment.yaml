# Prices are house rules, in dollars.
equipment:
  # Bare hands and what fits in them.
  - id: fists
    name: Fists
    source: house
    text: Always loaded. They use your best unarmed skill.
    price: 0
    skill: brawl
    any_skill_of_tag: true
    multiplier: 1
  - id: brass-knuckles
    name: Brass knuckles
    source: house
    text: A short argument, cast in one piece.
    price: 2
    skill: brawl
    multiplier: 2
  - id: iron-claws
    name: Iron claws
    source: house
    text: Steel hooks strapped across the palms, for a grip that nobody breaks.
    price: 8
    skill: wrestling
    multiplier: 2
  - id: blade
    name: Blade
    source: published
    text: A trench knife, a bayonet or a straight razor.
    price: 2
    skill: melee
    multiplier: 1
  - id: sword
    name: Sword
    source: published
    text: A one-handed saber or cutlass.
    price: 20
    skill: melee
    multiplier: 2
  - id: fire-axe
    name: Fire axe
    source: house
    text: It takes both hands, and opens doors as well as arguments.
    price: 25
    skill: melee
    multiplier: 3

  # A martial art's weapon rolls the art, and counts as melee.
  - id: foil
    name: Foil
    source: house
    text: A fencing blade with the button taken off.
    price: 18
    skill: savate
    tag: melee
    multiplier: 2
  - id: sword-cane
    name: Sword cane
    source: house
    text: Malacca outside and Sheffield inside. No cloakroom asks for it.
    price: 35
    skill: savate
    tag: melee
    multiplier: 2
  - id: dueling-saber
    name: Dueling saber
    source: house
    text: Three generations of affronts have kept it sharp.
    price: 90
    skill: savate
    tag: melee
    multiplier: 3
  - id: bo
    name: Bo
    source: house
    text: Six feet of oak that passes for a walking staff.
    price: 3
    skill: tai-chi
    tag: melee
    multiplier: 2
  - id: katana
    name: Katana
    source: house
    text: Older than the country that you bought it in.
    price: 120
    skill: kenjutsu
    tag: melee
    multiplier: 3
  - id: butterfly-swords
    name: Butterfly swords
    source: house
    text: A matched pair of short, broad blades that share one sheath.
    price: 22
    skill: kung-fu
    tag: melee
    multiplier: 2
  - id: naginata
    name: Naginata
    source: house
    text: A curved blade on a long pole. Mind the ceiling.
    price: 70
    skill: kyujutsu
    tag: melee
    multiplier: 3
  - id: blackjack
    name: Blackjack
    source: house
    text: Lead shot sewn in leather, best applied from behind.
    price: 2
    skill: ninjutsu
    tag: melee
    multiplier: 2

  # Guns. A harder hit is paid for in price or in capacity.
  - id: revolver
    name: Revolver
    source: published
    text: Six shots, and it has never jammed.
    price: 25
    skill: pistols
    multiplier: 2
    capacity: 6
  - id: automatic-pistol
    name: Automatic pistol
    source: house
    text: Flat enough not to spoil the line of a jacket.
    price: 35
    skill: pistols
    multiplier: 2
    capacity: 8
  - id: magnum-revolver
    name: Magnum revolver
    source: house
    text: Last year's novelty from Massachusetts. It kicks like a mule.
    price: 65
    skill: pistols
    multiplier: 3
    capacity: 6
  - id: derringer
    name: Derringer
    source: house
    text: Two barrels that hide in a garter or a hatband.
    price: 12
    skill: hold-out-weapons
    multiplier: 2
    capacity: 2
  - id: sleeve-gun
    name: Sleeve gun
    source: house
    text: A big-bore pepperbox on a spring. Shoot your cuff and it is in your hand.
    price: 55
    skill: hold-out-weapons
    multiplier: 3
    capacity: 4
  - id: lipstick-pistol
    name: Lipstick pistol
    source: house
    text: One shot, in this season's red.
    price: 45
    skill: hold-out-weapons
    multiplier: 3
    capacity: 1
  - id: rifle
    name: Rifle
    source: house
    text: A bolt-action left over from the Great War.
    price: 40
    skill: rifles
    multiplier: 3
    capacity: 5
  - id: carbine
    name: Carbine
    source: house
    text: A lever-action, short enough for a saddle or a companionway.
    price: 45
    skill: rifles
    multiplier: 2
    capacity: 12
  - id: express-rifle
    name: Express rifle
    source: house
    text: Two barrels, made to measure in London for things that charge.
    price: 180
    skill: rifles
    multiplier: 4
    capacity: 2
  - id: shotgun
    name: Shotgun
    source: house
    text: A farmer's side-by-side, with or without the last foot of barrel.
    price: 30
    skill: shotguns
    multiplier: 3
    capacity: 2
  - id: trench-gun
    name: Trench gun
    source: house
    text: The sound of the pump ends most disputes.
    price: 60
    skill: shotguns
    multiplier: 3
    capacity: 5
  - id: anti-tank-rifle
    name: Anti-tank rifle
    source: house
    text: As tall as its owner, and hard on the collarbone.
    price: 220
    skill: shotguns
    multiplier: 5
    capacity: 1
  - id: submachine-gun
    name: Submachine gun
    source: house
    text: Fires single shots, or a burst of five for one more white die.
    price: 175
    skill: auto-weapons
    multiplier: 2
    capacity: 30
    automatic: true
  - id: drum-fed-tommy-gun
    name: Drum-fed tommy gun
    source: house
    text: Fifty rounds, and it still fits the violin case.
    price: 225
    skill: auto-weapons
    multiplier: 2
    capacity: 50
    automatic: true
  - id: automatic-rifle
    name: Automatic rifle
    source: house
    text: Twenty pounds of army property that empties in four bursts.
    price: 320
    skill: auto-weapons
    multiplier: 3
    capacity: 20
    automatic: true
  - id: pocket-laser
    name: Pocket laser
    source: house
    text: Silent, and shaped like a cigarette case.
    price: 110
    skill: lasers
    multiplier: 2
    capacity: 10
  - id: laser-pistol
    name: Laser pistol
    source: house
    text: A Martian crystal in a walnut grip. It leaves a smell of thunderstorms.
    price: 200
    skill: lasers
    multiplier: 3
    capacity: 6
  - id: heat-ray
    name: Heat ray
    source: house
    text: A brass projector, fed by a hose from a humming knapsack.
    price: 450
    skill: lasers
    multiplier: 4
    capacity: 3
  - id: galvanic-projector
    name: Galvanic projector
    source: house
    text: All coils and no sights. It is fired with Invention, since it must be rebuilt between shots.
    price: 300
    skill: invention
    tag: small-arms
    multiplier: 3
    capacity: 4
  - id: dart-gun
    name: Dart gun
    source: house
    text: A hypodermic with a trigger. It is fired with Medical, since the dose matters more than the aim.
    price: 80
    skill: medical
    tag: small-arms
    multiplier: 2
    capacity: 4
  - id: tripod-machine-gun
    name: Tripod machine gun
    source: house
    text: A wing gun on three legs. Setting it up takes an action.
    price: 500
    skill: gunnery-auto
    multiplier: 3
    capacity: 100
    automatic: true
  - id: shoulder-rocket
    name: Shoulder rocket
    source: house
    text: A stovepipe with a trigger. Look behind you first.
    price: 350
    skill: gunnery-missiles
    multiplier: 5
    capacity: 1

  # Thrown and drawn.
  - id: grenade
    name: Grenade
    source: house
    text: Not to be thrown aboard ship.
    price: 8
    skill: grenades
    multiplier: 4
    used_up: true
  - id: gasoline-bomb
    name: Gasoline bomb
    source: house
    text: A bottle, a rag and a grievance.
    price: 1
    skill: grenades
    multiplier: 3
    used_up: true
  - id: dynamite
    name: Dynamite
    source: house
    text: It is thrown with Demolitions, since the art is in cutting the fuse.
    price: 6
    skill: demolitions
    tag: ranged
    multiplier: 4
    used_up: true
  - id: throwing-knife
    name: Throwing knife
    source: house
    text: Balanced for the music hall. Collect it afterward.
    price: 2
    skill: thrown-weapons
    multiplier: 2
    used_up: true
  - id: bolas
    name: Bolas
    source: house
    text: Three stones on a cord, for bringing down what runs.
    price: 4
    skill: thrown-weapons
    multiplier: 1
  - id: longbow
    name: Longbow
    source: house
    text: Quiet, and a quiver lasts any fight.
    price: 15
    skill: archery
    multiplier: 2
  - id: crossbow
    name: Crossbow
    source: house
    text: Slow to wind, but it works as well in vacuum.
    price: 30
    skill: archery
    multiplier: 3
    capacity: 1

  # Medicine.
  - id: bandages
    name: Bandages
    source: house
    text: Gauze and iodine. One roll heals 1 life.
    price: 1
    heals: 1
    used_up: true
  - id: brandy
    name: Medicinal brandy
    source: house
    text: One stiff measure heals 2 life, whatever the doctors say.
    price: 3
    heals: 2
    used_up: true
  - id: field-dressing
    name: Field dressing
    source: house
    text: Sulfa powder and a pad in an army tin. It heals 3 life.
    price: 6
    heals: 3
    used_up: true
  - id: healing-spray
    name: Healing spray
    source: house
    text: Martian medicine in a brass atomizer. One dose heals 4 life.
    price: 15
    heals: 4
    technology: true
    used_up: true
  - id: radium-tonic
    name: Radium tonic
    source: house
    text: It glows, and for once the label is honest. A bottle heals 6 life.
    price: 35
    heals: 6
    technology: true
    used_up: true
  - id: clone-vat-jelly
    name: Clone-vat jelly
    source: house
    text: The Martians would like it back. A jar heals 10 life.
    price: 120
    heals: 10
    technology: true
    used_up: true

  # Tools help while they are carried. None helps in a fight between ships.
  - id: doctors-bag
    name: Doctor's bag
    source: house
    text: Black leather and cold instruments. Medical gains a white die.
    price: 40
    effects:
      - {effect: add-dice, amount: 1, skills: [medical]}
  - id: lockpicks
    name: Lockpicks
    source: house
    text: >-
      A roll of little steel questions. Crime: Agility gains a white die.
    price: 15
    effects:
      - {effect: add-dice, amount: 1, skills: [crime-agility]}
  - id: tool-roll
    name: Tool roll
    source: house
    text: Wrenches in three nations' sizes. Motor Mechanic gains a white die.
    price: 12
    effects:
      - {effect: add-dice, amount: 1, skills: [motor-mechanic]}
  - id: magnifying-glass
    name: Magnifying glass
    source: house
    text: For the ash, the thread and the heel mark. Reroll one miss on Investigation.
    price: 4
    effects:
      - {effect: reroll, amount: 1, skills: [investigation]}
  - id: slide-rule
    name: Slide rule
    source: house
    text: Bamboo and celluloid, good to three figures. Reroll one miss on Science or Astrogation.
    price: 10
    effects:
      - {effect: reroll, amount: 1, skills: [science, astrogation]}
  - id: disguise-kit
    name: Disguise kit
    source: house
    text: Greasepaint, spirit gum and six mustaches. Acting gains a white die.
    price: 20
    effects:
      - {effect: add-dice, amount: 1, skills: [acting]}
  - id: forgers-kit
    name: Forger's kit
    source: house
    text: Inks, nibs and the stamps of nine consulates. Forgery gains a white die.
    price: 30
    effects:
      - {effect: add-dice, amount: 1, skills: [forgery]}
  - id: marked-cards
    name: Marked cards
    source: house
    text: Read the backs, and sit near the door. Reroll one miss on Gambling.
    price: 3
    effects:
      - {effect: reroll, amount: 1, skills: [gambling]}
  - id: rope-and-grapnel
    name: Rope and grapnel
    source: house
    text: Fifty feet of manila. Climbing gains a white die.
    price: 6
    effects:
      - {effect: add-dice, amount: 1, skills: [climbing]}
  - id: evening-clothes
    name: Evening clothes
    source: house
    text: White tie, or silk cut on the bias. Dance / High Society gains a white die.
    price: 50
    effects:
      - {effect: add-dice, amount: 1, skills: [dance]}
  - id: martian-phrase-book
    name: Martian phrase book
    source: house
    text: Strong on greetings, weak on threats. Reroll one miss on either Xeno Translation skill.
    price: 8
    effects:
      - {effect: reroll, amount: 1, skills: [xeno-visual, xeno-audio]}
  - id: gas-mask
    name: Gas mask
    source: house
    text: It smells of rubber and 1917. Resist Toxin gains two white dice.
    price: 7
    effects:
      - {effect: add-dice, amount: 2, skills: [resist-toxin]}
  - id: compass-and-maps
    name: Compass and maps
    source: house
    text: Half of the sheets are blank. Explore gains a white die.
    price: 9
    effects:
      - {effect: add-dice, amount: 1, skills: [explore]}
  - id: crepe-soled-shoes
    name: Crepe-soled shoes
    source: house
    text: Favored by nurses and burglars. Reroll one miss on Stealth.
    price: 8
    effects:
      - {effect: reroll, amount: 1, skills: [stealth]}
  - id: steel-vest
    name: Steel vest
    source: house
    text: Overlapping plates under a waistcoat. You have 2 more life, and Swimming loses two white dice.
    price: 150
    effects:
      - {effect: life, amount: 2}
      - {effect: add-dice, amount: -2, skills: [swimming]}

  # Plain gear.
  - id: space-suit
    name: Space suit
    source: house
    text: Rubberized canvas and a brass helmet. Whoever carries it is safe when life support fails.
    price: 60
    airtight: true
  - id: rocket-pack
    name: Rocket pack
    source: house
    text: Ten minutes of flight on one tank, steered with Atmo-Piloting. Asbestos trousers are extra.
    price: 600
  - id: parachute
    name: Parachute
    source: house
    text: Forty yards of silk, useful wherever there is air.
    price: 45
  - id: magnetic-boots
    name: Magnetic boots
    source: house
    text: For a stroll on the outside of the hull.
    price: 18
  - id: flashlight
    name: Flashlight
    source: house
    text: Nickel-plated, and good until the worst possible moment.
    price: 2
  - id: binoculars
    name: Binoculars
    source: house
    text: They bring a mile down to a city block.
    price: 22
  - id: wrist-radio
    name: Wrist radio
    source: house
    text: It reaches five miles, or a ship straight overhead.
    price: 75
  - id: handcuffs
    name: Handcuffs
    source: house
    text: Adjustable for wrists, hocks and most tentacles.
    price: 5
  - id: miniature-camera
    name: Miniature camera
    source: house
    text: Thirty-six secrets to the roll.
    price: 55
  - id: cutting-torch
    name: Cutting torch
    source: house
    text: Through a bulkhead in ten minutes, or a safe in an hour.
    price: 28
  - id: clockwork-detonator
    name: Clockwork detonator
    source: house
    text: Set it for anything from ten seconds to twelve hours.
    price: 5
  - id: flight-jacket
    name: Flight jacket
    source: house
    text: Horsehide and fleece, with something rude painted on the back.
    price: 14
  - id: trench-coat
    name: Trench coat
    source: house
    text: It keeps out rain and questions.
    price: 12
  - id: camp-outfit
    name: Camp outfit
    source: house
    text: A tent, a stove and a week of tinned beef.
    price: 20
  - id: star-almanac
    name: Star almanac
    source: house
    text: Every charted jump, with last year's fatal misprints corrected.
    price: 6
  - id: tarot-deck
    name: Tarot deck
    source: house
    text: It does nothing, but people would rather believe the cards than you.
    price: 2
