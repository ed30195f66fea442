weapons:
  - id: unarmed
    name: Unarmed
    source: published
    dice: 0
    damage: club
  - id: small-blade
    name: Small blade
    source: published
    text: A dirk, a dagger or a boot knife.
    dice: 1
    damage: sword
  - id: large-blade
    name: Large blade
    source: published
    text: A cutlass, a saber or a rapier.
    dice: 2
    damage: sword
  - id: small-club
    name: Small club
    source: published
    text: A belaying pin or a bottle.
    dice: 1
    damage: club
  - id: large-club
    name: Large club
    source: published
    text: An oar or a capstan bar.
    dice: 2
    damage: club
  - id: small-pistol
    name: Small pistol
    source: published
    text: A blaster that fits a sleeve. That reloading takes two actions is a house rule.
    dice: 1
    damage: sword
    shots: 3
    reload: 2
  - id: large-pistol
    name: Large pistol
    source: published
    text: A blaster for the sash. That reloading takes two actions is a house rule.
    dice: 2
    damage: sword
    shots: 3
    reload: 2
  - id: rifle
    name: Rifle
    source: published
    dice: 3
    damage: rifle
  - id: crossbow
    name: Crossbow
    source: published
    dice: 3
    damage: rifle
  - id: galvanic-lash
    name: Galvanic lash
    source: house
    text: A bosun's whip with a jar of lightning in the grip.
    dice: 1
    damage: special-non-lethal
    damage_rank: 2
  - id: venomous-bite
    name: Venomous bite
    source: house
    text: For beasts, and the occasional duchess.
    dice: 1
    damage: special-lethal
    damage_rank: 2
  - id: withering-ray
    name: Withering ray
    source: house
    text: The invaders' sidearm. It leaves the buttons.
    dice: 2
    damage: special-lethal
    damage_rank: 3
    shots: 1
    reload: 1
