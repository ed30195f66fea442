# A bogie made from a packet takes the ship's figures, and only the pilot's from one of these.
bogies:
  - id: green
    name: Green
    source: house
    text: A boy from the farm in a ship from the scrapyard.
    to_hit: 4
    structure: 20
    armor: 6
    hardness: 1
    weapons: [{id: guns, name: Guns, value: 2, rounds: 99}]
    stat: 2
    gunnery: 1
    burst: 2
    cards: [jink, steady-run]
    parts:
      - {name: Air scrubber, fitting: Whitworth}
      - {name: Fuel pump, fitting: Treaty Port}
      - {name: Field coil, fitting: Treaty Port}
      - {name: Gun solenoid, fitting: Whitworth}
  - id: regular
    name: Regular
    source: house
    text: A line pilot in a line fighter. They come in threes.
    to_hit: 5
    structure: 38
    armor: 12
    hardness: 2
    weapons: [{id: guns, name: Guns, value: 3, rounds: 99}]
    stat: 2
    gunnery: 2
    burst: 2
    aim: 1
    defense: 1
    cards: [jink, immelmann, split-s]
    parts:
      - {name: Air scrubber, fitting: Metric}
      - {name: Fuel pump, fitting: Whitworth}
      - {name: Field coil, fitting: Metric}
      - {name: Gravity lens, fitting: Martian}
      - {name: Valve set, fitting: Whitworth}
  - id: rocketeer
    name: Rocketeer
    source: house
    text: A slow attack boat with four rockets slung beneath. Keep a die on the sensors.
    to_hit: 4
    structure: 30
    armor: 12
    hardness: 2
    weapons:
      - {id: guns, name: Guns, value: 2, rounds: 99}
      - {id: rockets, name: Rockets, kind: missile, value: 5, rounds: 4}
    stat: 2
    gunnery: 2
    burst: 1
    aim: 1
    cards: [steady-run, jink]
    parts:
      - {name: Launch relay, fitting: Whitworth}
      - {name: Fuel pump, fitting: Metric}
      - {name: Field coil, fitting: Whitworth}
      - {name: Valve set, fitting: Metric}
      - {name: Gravity lens, fitting: Martian}
  - id: ace
    name: Ace
    source: house
    text: A painted ship, a silk scarf and a name that you have heard.
    to_hit: 5
    structure: 55
    armor: 12
    hardness: 2
    weapons: [{id: guns, name: Guns, value: 3, rounds: 99}]
    stat: 3
    gunnery: 3
    burst: 3
    aim: 3
    defense: 4
    cards: [barrel-roll, split-s, power-dive, chandelle]
    parts:
      - {name: Air scrubber, fitting: Metric}
      - {name: Fuel pump, fitting: Metric}
      - {name: Gyroscope, fitting: Metric}
      - {name: Gun solenoid, fitting: Metric}
      - {name: Gravity lens, fitting: Martian}
