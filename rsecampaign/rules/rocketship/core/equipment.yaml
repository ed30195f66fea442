equipment:
  - id: fists
    name: Fists
    source: house
    text: Always loaded. They use your best unarmed skill.
    skill: brawl
    any_skill_of_tag: true
    multiplier: 1
  - id: blade
    name: Blade
    source: published
    text: A trench knife, a bayonet or a straight razor.
    skill: melee
    multiplier: 1
  - id: sword
    name: Sword
    source: published
    text: A one-handed saber or cutlass.
    skill: melee
    multiplier: 2
  - id: revolver
    name: Revolver
    source: published
    text: Six shots, and it has never jammed.
    skill: pistols
    multiplier: 2
    capacity: 6
  - id: rifle
    name: Rifle
    source: house
    text: A bolt-action left over from the Great War.
    skill: rifles
    multiplier: 3
    capacity: 5
  - id: submachine-gun
    name: Submachine gun
    source: house
    text: Fires single shots, or a burst of five for one more white die.
    skill: auto-weapons
    multiplier: 2
    capacity: 30
    automatic: true
  - id: grenade
    name: Grenade
    source: house
    text: Not to be thrown aboard ship.
    skill: grenades
    multiplier: 4
    used_up: true
  - id: healing-spray
    name: Healing spray
    source: house
    text: Martian medicine in a brass atomizer. One dose heals 4 life.
    heals: 4
    technology: true
    used_up: true
  - id: space-suit
    name: Space suit
    source: house
    text: Rubberized canvas and a brass helmet. Whoever carries it is safe when life support fails.
    price: 60
    airtight: true
