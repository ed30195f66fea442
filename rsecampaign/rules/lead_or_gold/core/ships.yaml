ships:
  - id: jolly-boat
    name: Jolly Boat
    source: house
    text: >-
      A skiff: six planks, a sail and a swivel gun.
    ship_class: ultra-light
    armor: 0
    speed: 2
    guns:
      - {name: Swivel gun, firepower: 1}
    hands: 1
    crew_rank: 2
  - id: kestrel-scout
    name: Kestrel Scout
    source: house
    text: Built to see and not be caught.
    ship_class: light
    armor: 1
    speed: 3
    guns:
      - {name: Bow chaser, firepower: 2}
    shipwright: Tolliver and Daughters
    personality: Skittish, and first through any gap
    hands: 1
  - id: fleet-striker
    name: Fleet Striker
    source: published
    text: >-
      As published, its Speed, blasters and Armor add up to 11, one more than a medium ship's
      Structure, so the referee must allow it. Its shipwright, personality and crew are our own.
    ship_class: medium
    armor: 2
    speed: 3
    guns:
      - {name: Port blaster, firepower: 3}
      - {name: Starboard blaster, firepower: 3}
    shipwright: The Admiralty Harrows
    personality: Eager, and a stickler for salutes
    hands: 1
  - id: rumrunner-sloop
    name: Rumrunner Sloop
    source: house
    text: A light freighter with more holds than appear on the plans.
    ship_class: medium
    armor: 3
    speed: 3
    guns:
      - {name: Bow chaser, firepower: 2}
      - {name: Stern chaser, firepower: 2}
    shipwright: The Pellam cousins
    personality: Hums when she is carrying contraband
    hands: 2
  - id: corsair-brig
    name: Corsair Brig
    source: house
    text: Black oak, red sails and a figurehead that bites.
    ship_class: heavy
    armor: 4
    speed: 3
    guns:
      - {name: Port battery, firepower: 3}
      - {name: Starboard battery, firepower: 3}
      - {name: Long gun, firepower: 2}
    shipwright: House Maravel
    personality: Vain, and sulks when outrun
    hands: 2
  - id: crown-frigate
    name: Crown Frigate
    source: house
    text: The law, as far as its guns reach.
    ship_class: super-heavy
    armor: 9
    speed: 7
    guns:
      - {name: Port broadside, firepower: 7}
      - {name: Starboard broadside, firepower: 7}
    shipwright: The Admiralty Harrows
    personality: Dutiful, and disappointed in you
    hands: 2
    crew_rank: 4
  - id: cathedral-battleship
    name: Cathedral Battleship
    source: house
    text: Three generations laid her keel. Her bells ring the range.
    ship_class: ultra-heavy
    armor: 18
    speed: 6
    guns:
      - {name: Port broadside, firepower: 10}
      - {name: Starboard broadside, firepower: 10}
      - {name: Spire lance, firepower: 6}
    shipwright: The Elder Orrowyns
    personality: Slow to anger, and slower to stop
    hands: 3
    crew_rank: 4
  - id: hollow-dreadnought
    name: Hollow Dreadnought
    source: house
    text: It has been taken for a moon, though never twice.
    ship_class: mega-heavy
    armor: 35
    speed: 5
    guns:
      - {name: Sun cannon, firepower: 30}
      - {name: Upper galleries, firepower: 15}
      - {name: Lower galleries, firepower: 15}
    shipwright: A family that it outlived
    personality: Patient, and always hungry
    hands: 3
    crew_rank: 5
