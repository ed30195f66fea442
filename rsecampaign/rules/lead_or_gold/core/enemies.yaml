# Rank is the number of virtues.
enemies:
  - id: dockside-cutthroat
    name: Dockside Cutthroat
    source: house
    text: Works in threes, and runs in ones.
    virtues: [Greed, Survival]
    weapons: [small-blade]
  - id: fleet-marine
    name: Fleet Marine
    source: house
    text: Polished, drilled and a long way from home.
    virtues: [Duty, Discipline, Law]
    weapons: [rifle, small-blade]
    armor: leather
  - id: bounty-hunter
    name: Bounty Hunter
    source: house
    text: Carries your likeness, and finds it flattering.
    virtues: [Fortune, Cunning, Survival, Craft]
    flaws: [Greed]
    weapons: [crossbow, galvanic-lash]
  - id: court-duelist
    name: Court Duelist
    source: house
    text: Has already chosen what to say over your body.
    virtues: [Panache, Grace, Fame, Honor]
    flaws: [Pride]
    weapons: [large-blade]
  - id: corsair-captain
    name: Corsair Captain
    source: house
    text: Everything that a Renegade might become, in a better hat.
    virtues: [Ambition, Cunning, Fame, Freedom, Treachery]
    flaws: [Ruthlessness, Greed]
    weapons: [large-blade, large-pistol]
  - id: reef-stalker
    name: Reef Stalker
    source: house
    text: Six legs, no manners. It hunts whatever lands for water.
    virtues: [Hunger, Strength, Cunning, Survival]
    flaws: [Rage]
    weapons: [venomous-bite]
    armor: beast-hide
  - id: hollow-soldier
    name: Hollow Soldier
    source: house
    text: A suit of alien plate with nobody inside, marching on Earth.
    virtues: [Unity, Discipline, Strength]
    weapons: [withering-ray, large-club]
    armor: chainmail
  - id: the-hollow-regent
    name: The Hollow Regent
    source: house
    text: It wears the crowns of eleven worlds, and has left room for a twelfth.
    virtues: [Destiny, Ambition, Unity, Knowledge, Mysticism, Strength, Law]
    flaws: [Pride, Ruthlessness]
    weapons: [withering-ray, large-blade]
    armor: beast-hide
