# Five life or less makes a minion.
enemies:
  - id: dock-thug
    name: Dock Thug
    source: house
    text: Paid by the bruise, and not well.
    kind: human
    life: 4
    stat: 2
    attacks:
      - {name: Fists, ranks: 2, multiplier: 1, tag: unarmed}
      - {name: Cargo hook, ranks: 1, multiplier: 2, tag: melee}
  - id: torpedo
    name: Torpedo
    source: house
    text: A good hat, a cheap revolver and no questions.
    kind: human
    life: 4
    stat: 2
    attacks:
      - {name: Revolver, ranks: 1, multiplier: 2, tag: small-arms}
      - {name: Brass knuckles, ranks: 2, multiplier: 1, tag: unarmed}
  - id: trooper
    name: Trooper
    source: house
    text: Any empire's infantry. Only the helmet changes.
    kind: human
    life: 5
    stat: 2
    attacks:
      - {name: Rifle, ranks: 1, multiplier: 3, tag: small-arms}
      - {name: Bayonet, ranks: 2, multiplier: 2, tag: melee}
  - id: cultist
    name: Atlantean Cultist
    source: house
    text: Sure that the old empire will rise, and eager to be noticed when it does.
    kind: human
    life: 3
    stat: 2
    edge: 1
    attacks:
      - {name: Wavy dagger, ranks: 2, multiplier: 1, tag: melee}
  - id: void-pirate
    name: Void Pirate
    source: house
    text: Comes through the airlock first, since the last one aboard gets the worst share.
    kind: human
    life: 5
    stat: 3
    attacks:
      - {name: Cutlass, ranks: 2, multiplier: 2, tag: melee}
      - {name: Flare pistol, ranks: 1, multiplier: 2, tag: small-arms}
  - id: spy
    name: Master Spy
    source: house
    text: Has three passports, and has already chosen a way out of this room.
    kind: human
    life: 12
    stat: 3
    edge: 2
    attacks:
      - {name: Silenced pistol, ranks: 4, multiplier: 2, tag: small-arms}
      - {name: Hatpin, ranks: 3, multiplier: 1, tag: melee}
  - id: strongman
    name: Strongman
    source: house
    text: Bends bars for a living and people for a hobby.
    kind: human
    life: 20
    stat: 4
    attacks:
      - {name: Bear hug, ranks: 4, multiplier: 2, tag: unarmed}
      - {name: Thrown furniture, ranks: 2, multiplier: 3, tag: ranged}
  - id: warlord
    name: Warlord
    source: house
    text: Wants a moon of his own, and will explain why at length.
    kind: human
    life: 22
    stat: 4
    edge: 1
    attacks:
      - {name: Saber, ranks: 5, multiplier: 2, tag: melee}
      - {name: Gilded automatic, ranks: 4, multiplier: 2, tag: small-arms}
  - id: martian-guard
    name: Martian Guard
    source: house
    text: Red caste, low rank, and the ninth of that name to hold this door.
    kind: martian
    life: 5
    stat: 2
    attacks:
      - {name: Heat lance, ranks: 2, multiplier: 2, tag: small-arms}
      - {name: Hoof, ranks: 1, multiplier: 1, tag: unarmed}
  - id: martian-envoy
    name: Martian Envoy
    source: house
    text: Has outlived four treaties and means to outlive you. Fights only when talk has failed.
    kind: martian
    life: 8
    stat: 2
    edge: 1
    attacks:
      - {name: Sleeve needler, ranks: 3, multiplier: 2, tag: small-arms}
  - id: martian-commander
    name: Red Martian Commander
    source: house
    text: Remembers each of its own deaths, and who was responsible.
    kind: martian
    life: 18
    stat: 4
    edge: 2
    attacks:
      - {name: Disintegrator, ranks: 5, multiplier: 3, tag: small-arms}
      - {name: Sept blade, ranks: 4, multiplier: 2, tag: melee}
  - id: shell-walker
    name: Shell-Walker
    source: house
    text: Something from beyond the Hegemony's borders, in armor that may be its skin.
    kind: alien
    life: 16
    stat: 3
    attacks:
      - {name: Pincers, ranks: 4, multiplier: 3, tag: melee}
      - {name: Acid spit, ranks: 2, multiplier: 2, tag: ranged}
  - id: bilge-rat
    name: Bilge Rat
    source: house
    text: Six legs, as big as a terrier, and fond of insulation.
    kind: beast
    life: 3
    stat: 1
    edge: 1
    attacks:
      - {name: Bite, ranks: 2, multiplier: 1, tag: unarmed}
  - id: dune-cat
    name: Dune Cat
    source: house
    text: The color of the sand until it is in the air.
    kind: beast
    life: 10
    stat: 3
    edge: 2
    attacks:
      - {name: Pounce, ranks: 4, multiplier: 2, tag: unarmed}
  - id: swamp-lizard
    name: Venusian Swamp Lizard
    source: house
    text: Forty feet of bad temper. Slow to start, and slower to stop.
    kind: beast
    life: 30
    stat: 4
    attacks:
      - {name: Jaws, ranks: 3, multiplier: 4, tag: melee}
      - {name: Tail, ranks: 4, multiplier: 2, tag: unarmed}
  - id: iron-man
    name: Clanking Automaton
    source: house
    text: A mad scientist's answer to the servant problem.
    kind: vehicle
    model: 3
    life: 24
    stat: 3
    attacks:
      - {name: Piston fist, ranks: 3, multiplier: 3, tag: unarmed}
      - {name: Eye beam, ranks: 2, multiplier: 3, tag: small-arms}
  - id: armored-car
    name: Armored Car
    source: house
    text: Rivets, a turret and a very small window.
    kind: vehicle
    model: 6
    life: 35
    stat: 2
    attacks:
      - {name: Machine gun, ranks: 4, multiplier: 3, tag: gunnery}
