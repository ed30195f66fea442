# A phone shows a station's controls in this order. A tablet puts each at its column and row.
packets:
  - id: starfighter
    name: Comet starfighter
    source: house
    text: >-
      The League's standard two-seater, and the first ship that most heroes steal. The pilot has
      the wing guns; the navigator has the missiles, the sensors and the blame. The pilot's panel,
      the armor and the hardness follow the author's description.
    art: starfighter
    to_hit: 5
    structure: 60
    armor: 18
    hardness: 2
    top_velocity: 8
    acceleration: 2
    fuel: 10
    days_an_au: 3
    recharge_hours: 4
    upkeep: 4
    weapons:
      - {id: wing-guns, name: Wing guns, value: 3, rounds: 24}
      - {id: missiles, name: Missiles, kind: missile, value: 5, rounds: 4}
    systems:
      - {id: life-support, name: Life support}
      - {id: guns, name: Gun feed, disables: wing-guns}
      - {id: gyros, name: Gyros, disables: control}
      - {id: throttle, name: Throttle, disables: velocity}
      - {id: servos, name: Stick servos, disables: maneuver}
      - {id: launcher, name: Launcher, disables: missiles}
      - {id: detector, name: Detector, disables: sensors}
      - {id: wireless, name: Wireless, disables: communications}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Whitworth}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Whitworth}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Whitworth}
      - {id: gun-solenoid, name: Gun solenoid, of: guns, fitting: Whitworth}
      - {id: gyroscope, name: Gyroscope, of: gyros, fitting: Metric}
      - {id: launch-relay, name: Launch relay, of: launcher, fitting: Whitworth}
      - {id: valve-set, name: Valve set, of: detector, fitting: Whitworth}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: bogies, column: 1, row: 1, width: 4}
          - {kind: weapon, weapon: wing-guns, column: 1, row: 4, width: 2}
          - {kind: maneuver, column: 3, row: 2, width: 2, height: 2}
          - {kind: velocity, column: 1, row: 2, width: 1}
          - {kind: control, column: 2, row: 2, width: 1}
          - {kind: surfaces, column: 5, row: 2, width: 2}
          - {kind: systems, systems: [life-support, guns, gyros, throttle, servos], column: 5, row: 3, width: 2, height: 2}
          - {kind: armor, column: 5, row: 1, width: 2}
          - {kind: fuel, column: 1, row: 3, width: 1}
          - {kind: countermeasures, charges: 2, column: 2, row: 3, width: 1}
          - {kind: atmo, column: 3, row: 4, width: 2}
      - id: navigator
        name: Navigator
        skills: [astrogation, sensors]
        controls:
          - {kind: bogies, column: 3, row: 1, width: 4}
          - {kind: weapon, weapon: missiles, column: 3, row: 2, width: 2}
          - {kind: countermeasures, charges: 3, column: 5, row: 2, width: 2}
          - {kind: sensors, column: 1, row: 1, width: 2}
          - {kind: communications, column: 1, row: 2, width: 2}
          - {kind: engineering, column: 1, row: 3, width: 2}
          - {kind: systems, systems: [launcher, detector, wireless], column: 3, row: 3, width: 2}
          - {kind: drives, column: 5, row: 3, width: 2, height: 2}
          - {kind: parts, column: 1, row: 4, width: 4}

  - id: hurricane
    name: Hurricane
    source: house
    text: >-
      Hawker's sturdy fighter with a rocket where the propeller was. It is slower than a 109 and
      easier to hit, and it comes home with holes that would have finished one.
    art: hurricane
    finish: olive
    to_hit: 5
    structure: 55
    armor: 18
    hardness: 2
    top_velocity: 7
    acceleration: 2
    fuel: 8
    days_an_au: 3
    recharge_hours: 4
    upkeep: 3
    weapons:
      - {id: brownings, name: Brownings, value: 3, rounds: 24}
    systems:
      - {id: life-support, name: Life support}
      - {id: guns, name: Gun feed, disables: brownings}
      - {id: gyros, name: Gyros, disables: control}
      - {id: throttle, name: Throttle, disables: velocity}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Whitworth}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Whitworth}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Whitworth}
      - {id: gun-solenoid, name: Gun solenoid, of: guns, fitting: Whitworth}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: bogies, column: 2, row: 1, width: 4}
          - {kind: maneuver, column: 1, row: 2, width: 2, height: 2}
          - {kind: weapon, weapon: brownings, column: 5, row: 2, width: 2}
          - {kind: control, column: 3, row: 3, width: 1}
          - {kind: velocity, column: 3, row: 2, width: 1}
          - {kind: surfaces, column: 5, row: 3, width: 2}
          - {kind: systems, systems: [life-support, guns, gyros, throttle], column: 4, row: 4, width: 3}
          - {kind: engineering, column: 3, row: 4, width: 1}
          - {kind: countermeasures, charges: 2, column: 6, row: 1, width: 1}
          - {kind: armor, column: 1, row: 1, width: 1}
          - {kind: fuel, column: 4, row: 2, width: 1}
          - {kind: atmo, column: 4, row: 3, width: 1}
          - {kind: drives, column: 1, row: 4, width: 2, height: 2}
          - {kind: parts, column: 3, row: 5, width: 4}

  - id: me-109
    name: "109"
    source: house
    text: >-
      A lean, fast interceptor with a cockpit like a coffin and tanks to match. Few pilots can get
      their sights on one. Those who do seldom need a second burst.
    art: me-109
    language: German
    finish: slate
    to_hit: 6
    structure: 43
    armor: 12
    hardness: 2
    top_velocity: 9
    acceleration: 3
    fuel: 6
    days_an_au: 3
    recharge_hours: 4
    upkeep: 4
    weapons:
      - {id: cannon, name: Nose cannon, value: 3, rounds: 18}
    systems:
      - {id: life-support, name: Life support, lettering: Atemluft}
      - {id: guns, name: Gun feed, disables: cannon, lettering: Bordwaffen}
      - {id: gyros, name: Gyros, disables: control, lettering: Kreisel}
      - {id: throttle, name: Throttle, disables: velocity, lettering: Gashebel}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Metric}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Metric}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Metric}
      - {id: gun-solenoid, name: Gun solenoid, of: guns, fitting: Metric}
      - {id: gyroscope, name: Gyroscope, of: gyros, fitting: Metric}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: bogies, column: 2, row: 1, width: 4}
          - {kind: velocity, lettering: Fahrt, column: 1, row: 1, width: 1}
          - {kind: fuel, lettering: Kraftstoff, column: 6, row: 1, width: 1}
          - {kind: weapon, weapon: cannon, lettering: Bordwaffen, column: 3, row: 2, width: 2}
          - {kind: maneuver, lettering: Flugfigur, column: 5, row: 2, width: 2, height: 2}
          - {kind: control, lettering: Steuerung, column: 1, row: 2, width: 1}
          - {kind: countermeasures, charges: 1, lettering: Täuschkörper, column: 4, row: 4, width: 1}
          - {kind: surfaces, lettering: Leitwerk, column: 1, row: 3, width: 2}
          - {kind: systems, systems: [life-support, guns, gyros, throttle], lettering: Bordanlagen, column: 1, row: 4, width: 2}
          - {kind: armor, column: 3, row: 3, width: 2}
          - {kind: engineering, lettering: Instandsetzung, column: 3, row: 4, width: 1}
          - {kind: atmo, lettering: Luftdruck, column: 2, row: 2, width: 1}
          - {kind: drives, lettering: Antrieb, column: 5, row: 4, width: 2, height: 2}
          - {kind: parts, lettering: Verschleiß, column: 1, row: 5, width: 4}

  - id: other-woman
    name: Other Woman
    source: house
    text: >-
      A tramp freighter, named by the wife of her first captain. She cannot run, so everyone works.
      The pilot flies and holds her together, the navigator has the missiles and sensors, each gunner
      has a turret, and the engineer has the throttle and the shields. The author gave her name.
    art: other-woman
    finish: walnut
    to_hit: 4
    structure: 100
    armor: 24
    hardness: 3
    top_velocity: 5
    acceleration: 1
    fuel: 20
    days_an_au: 4
    recharge_hours: 6
    upkeep: 4
    surfaces: [Top fin, Keel fin, Port vane, Starboard vane]
    weapons:
      - {id: dorsal-turret, name: Dorsal turret, value: 3, rounds: 36}
      - {id: belly-turret, name: Belly turret, value: 3, rounds: 36}
      - {id: missiles, name: Missiles, kind: missile, value: 5, rounds: 6}
    systems:
      - {id: life-support, name: Life support}
      - {id: gyros, name: Gyros, disables: control}
      - {id: throttle, name: Throttle, disables: velocity}
      - {id: coils, name: Shield coils, disables: shields}
      - {id: dorsal-motor, name: Dorsal motor, disables: dorsal-turret}
      - {id: belly-motor, name: Belly motor, disables: belly-turret}
      - {id: launcher, name: Launcher, disables: missiles}
      - {id: detector, name: Detector, disables: sensors}
      - {id: wireless, name: Wireless, disables: communications}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Whitworth}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Metric}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Whitworth}
      - {id: gyroscope, name: Gyroscope, of: gyros, fitting: Metric}
      - {id: shield-condenser, name: Shield condenser, of: coils, fitting: Metric}
      - {id: gun-solenoid, name: Gun solenoid, of: dorsal-motor, fitting: Whitworth}
      - {id: launch-relay, name: Launch relay, of: launcher, fitting: Whitworth}
      - {id: valve-set, name: Valve set, of: detector, fitting: Whitworth}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: maneuver, column: 1, row: 1, width: 2, height: 2}
          - {kind: control, column: 3, row: 2, width: 1}
          - {kind: communications, column: 5, row: 3, width: 2}
          - {kind: bogies, column: 3, row: 1, width: 4}
          - {kind: surfaces, column: 1, row: 3, width: 3}
          - {kind: systems, systems: [gyros, wireless], column: 4, row: 3, width: 1}
          - {kind: atmo, column: 4, row: 2, width: 1}
          - {kind: armor, column: 5, row: 2, width: 2}
      - id: navigator
        name: Navigator
        skills: [astrogation, sensors]
        controls:
          - {kind: bogies, column: 1, row: 1, width: 4}
          - {kind: sensors, column: 1, row: 2, width: 2}
          - {kind: countermeasures, charges: 3, column: 1, row: 3, width: 2}
          - {kind: weapon, weapon: missiles, column: 3, row: 2, width: 2}
          - {kind: systems, systems: [launcher, detector], column: 3, row: 3, width: 2}
          - {kind: fuel, column: 5, row: 3, width: 2}
          - {kind: drives, column: 5, row: 1, width: 2, height: 2}
      - id: dorsal-gunner
        name: Dorsal gunner
        skills: [gunnery-auto]
        controls:
          - {kind: bogies, column: 2, row: 1, width: 4}
          - {kind: weapon, weapon: dorsal-turret, column: 1, row: 2, width: 4}
          - {kind: countermeasures, charges: 1, column: 1, row: 1, width: 1}
          - {kind: systems, systems: [dorsal-motor], column: 6, row: 1, width: 1}
          - {kind: armor, column: 5, row: 2, width: 2}
      - id: belly-gunner
        name: Belly gunner
        skills: [gunnery-auto]
        controls:
          - {kind: weapon, weapon: belly-turret, column: 3, row: 1, width: 4}
          - {kind: bogies, column: 1, row: 2, width: 5}
          - {kind: systems, systems: [belly-motor], column: 1, row: 1, width: 2}
          - {kind: countermeasures, charges: 1, column: 6, row: 2, width: 1}
      - id: engineer
        name: Engineer
        skills: [ship-repair, shields]
        controls:
          - {kind: shields, column: 3, row: 1, width: 2}
          - {kind: velocity, column: 1, row: 1, width: 2}
          - {kind: engineering, column: 1, row: 2, width: 2}
          - {kind: fuel, column: 5, row: 1, width: 2}
          - {kind: systems, systems: [life-support, throttle, coils], column: 3, row: 2, width: 2}
          - {kind: armor, column: 5, row: 2, width: 2}
          - {kind: parts, column: 1, row: 3, width: 6}

  - id: soviet-gunboat
    name: Soviet gunboat
    source: house
    text: >-
      A boiler with a gun on it, built at the Putilov works by people who expected it to be shot at.
      It has few shells and many rockets, and the heater works.
    art: soviet-gunboat
    language: Russian
    finish: oxblood
    to_hit: 4
    structure: 80
    armor: 24
    hardness: 3
    top_velocity: 6
    acceleration: 1
    fuel: 12
    days_an_au: 5
    recharge_hours: 8
    upkeep: 4
    weapons:
      - {id: heavy-cannon, name: Heavy cannon, value: 4, rounds: 12}
      - {id: rockets, name: Rockets, kind: missile, value: 4, rounds: 8}
    systems:
      - {id: life-support, name: Life support, lettering: Воздух}
      - {id: guns, name: Shell hoist, disables: heavy-cannon, lettering: Пушка}
      - {id: missiles, name: Rocket racks, disables: rockets, lettering: Ракеты}
      - {id: gyros, name: Gyros, disables: control, lettering: Гироскоп}
      - {id: throttle, name: Throttle, disables: velocity, lettering: Дроссель}
      - {id: shields, name: Shield coils, disables: shields, lettering: Щиты}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Metric}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Metric}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Metric}
      - {id: launch-relay, name: Launch relay, of: missiles, fitting: Metric}
      - {id: shield-condenser, name: Shield condenser, of: shields, fitting: Metric}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: bogies, column: 1, row: 1, width: 6}
          - {kind: weapon, weapon: rockets, lettering: Ракеты, column: 1, row: 2, width: 2}
          - {kind: maneuver, lettering: Фигура, column: 3, row: 2, width: 2, height: 2}
          - {kind: control, lettering: Управление, column: 1, row: 3, width: 1}
          - {kind: velocity, lettering: Скорость, column: 2, row: 3, width: 1}
          - {kind: surfaces, lettering: Оперение, column: 1, row: 4, width: 3}
          - {kind: systems, systems: [gyros, missiles], lettering: Агрегаты, column: 4, row: 4, width: 2}
          - {kind: atmo, lettering: Атмосфера, column: 6, row: 4, width: 1}
          - {kind: drives, lettering: Двигатели, column: 5, row: 2, width: 2, height: 2}
      - id: gunner
        name: Gunner
        skills: [gunnery-auto]
        controls:
          - {kind: weapon, weapon: heavy-cannon, lettering: Пушка, column: 1, row: 1, width: 2}
          - {kind: bogies, column: 3, row: 1, width: 4}
          - {kind: communications, lettering: Рация, column: 1, row: 2, width: 1}
          - {kind: countermeasures, charges: 2, lettering: Ловушки, column: 2, row: 2, width: 1}
          - {kind: systems, systems: [guns], lettering: Агрегаты, column: 3, row: 2, width: 2}
          - {kind: armor, column: 5, row: 2, width: 2}
      - id: engineer
        name: Engineer
        skills: [ship-repair, shields]
        controls:
          - {kind: shields, lettering: Щиты, column: 4, row: 1, width: 3}
          - {kind: engineering, lettering: Ремонт, column: 4, row: 2, width: 1}
          - {kind: systems, systems: [life-support, throttle, shields], lettering: Агрегаты, column: 1, row: 3, width: 4}
          - {kind: fuel, lettering: Топливо, column: 5, row: 2, width: 2}
          - {kind: armor, column: 5, row: 3, width: 2}
          - {kind: parts, lettering: Износ, column: 1, row: 1, width: 3, height: 2}

  - id: japanese-scout
    name: Japanese scout
    source: house
    text: >-
      The fastest thing between planets, and hardly there at all. It is meant to look, vanish and
      report. Its two torpedoes are for when the report can wait.
    art: japanese-scout
    language: Japanese
    finish: lacquer
    to_hit: 6
    structure: 30
    armor: 6
    hardness: 1
    top_velocity: 9
    acceleration: 3
    fuel: 12
    days_an_au: 2
    recharge_hours: 3
    upkeep: 4
    weapons:
      - {id: cowl-guns, name: Cowl guns, value: 3, rounds: 18}
      - {id: torpedoes, name: Torpedoes, kind: missile, value: 6, rounds: 2}
    systems:
      - {id: life-support, name: Life support, lettering: 酸素}
      - {id: guns, name: Gun feed, disables: cowl-guns, lettering: 機銃}
      - {id: throttle, name: Throttle, disables: velocity, lettering: 絞り弁}
      - {id: cloak, name: Veil projector, disables: cloak, lettering: 隠蔽}
      - {id: sensors, name: Detector, disables: sensors, lettering: 電探}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Metric}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Whitworth}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Metric}
      - {id: veil-prism, name: Veil prism, of: cloak, fitting: Martian}
      - {id: valve-set, name: Valve set, of: sensors, fitting: Metric}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: maneuver, lettering: 機動, column: 1, row: 1, width: 2, height: 2}
          - {kind: velocity, lettering: 速度, column: 3, row: 1, width: 2}
          - {kind: control, lettering: 操縦桿, column: 3, row: 2, width: 2}
          - {kind: bogies, column: 2, row: 3, width: 4}
          - {kind: weapon, weapon: cowl-guns, lettering: 機銃, column: 5, row: 1, width: 2}
          - {kind: surfaces, lettering: 舵面, column: 1, row: 3, width: 1, height: 2}
          - {kind: systems, systems: [guns, throttle], lettering: 機内装置, column: 6, row: 3, width: 1, height: 2}
          - {kind: fuel, lettering: 燃料, column: 5, row: 2, width: 1}
          - {kind: atmo, lettering: 気圧, column: 6, row: 2, width: 1}
          - {kind: armor, column: 2, row: 4, width: 4}
      - id: observer
        name: Observer
        skills: [sensors, cloak]
        controls:
          - {kind: cloak, lettering: 隠蔽, column: 1, row: 1, width: 2}
          - {kind: sensors, lettering: 電探, column: 3, row: 1, width: 2}
          - {kind: bogies, column: 1, row: 2, width: 4}
          - {kind: weapon, weapon: torpedoes, lettering: 噴進弾, column: 5, row: 2, width: 2}
          - {kind: communications, lettering: 無線, column: 5, row: 1, width: 2}
          - {kind: countermeasures, charges: 2, lettering: 囮弾, column: 5, row: 3, width: 1}
          - {kind: engineering, lettering: 応急修理, column: 6, row: 3, width: 1}
          - {kind: systems, systems: [life-support, cloak, sensors], lettering: 機内装置, column: 3, row: 3, width: 2}
          - {kind: drives, lettering: 機関, column: 1, row: 3, width: 2, height: 2}
          - {kind: parts, lettering: 部品, column: 3, row: 4, width: 4}

  - id: chinese-freighter
    name: Chinese freighter
    source: house
    text: >-
      Launched at Shanghai, sold eleven times, and mended with whatever each port had. Three of her
      parts are worn before you take her over. Nobody has ever found the limit of her hold.
    art: chinese-freighter
    language: Chinese
    finish: jade
    to_hit: 3
    structure: 80
    armor: 12
    hardness: 1
    top_velocity: 4
    acceleration: 1
    fuel: 16
    days_an_au: 6
    recharge_hours: 12
    upkeep: 6
    surfaces: [Fore fin, Main fin, Mizzen fin, Keel fin]
    weapons:
      - {id: deck-gun, name: Deck gun, value: 2, rounds: 18}
    systems:
      - {id: life-support, name: Life support, lettering: 氧氣}
      - {id: guns, name: Gun feed, disables: deck-gun, lettering: 機槍}
      - {id: gyros, name: Gyros, disables: control, lettering: 陀螺}
      - {id: throttle, name: Throttle, disables: velocity, lettering: 油門}
      - {id: communications, name: Wireless, disables: communications, lettering: 電台}
    parts:
      - {id: fuel-pump, name: Fuel pump, of: maneuver-drive, fitting: Treaty Port, worn: true}
      - {id: field-coil, name: Field coil, of: system-drive, fitting: Treaty Port, worn: true}
      - {id: gravity-lens, name: Gravity lens, of: jump-drive, fitting: Martian}
      - {id: air-scrubber, name: Air scrubber, of: life-support, fitting: Whitworth, worn: true}
      - {id: gun-solenoid, name: Gun solenoid, of: guns, fitting: Whitworth}
      - {id: valve-set, name: Valve set, of: communications, fitting: Metric}
    stations:
      - id: pilot
        name: Pilot
        skills: [void-pilot, atmo-piloting]
        controls:
          - {kind: maneuver, lettering: 機動, column: 3, row: 1, width: 2, height: 2}
          - {kind: control, lettering: 操縱, column: 5, row: 2, width: 1}
          - {kind: atmo, lettering: 氣壓, column: 6, row: 2, width: 1}
          - {kind: bogies, column: 1, row: 3, width: 4}
          - {kind: surfaces, lettering: 舵面, column: 5, row: 1, width: 2}
          - {kind: systems, systems: [gyros], lettering: 設備, column: 5, row: 3, width: 2}
          - {kind: drives, lettering: 引擎, column: 1, row: 1, width: 2, height: 2}
      - id: mate
        name: Mate
        skills: [gunnery-auto, communications]
        controls:
          - {kind: bogies, column: 2, row: 2, width: 5}
          - {kind: weapon, weapon: deck-gun, lettering: 機槍, column: 3, row: 1, width: 3}
          - {kind: communications, lettering: 電台, column: 1, row: 1, width: 2}
          - {kind: countermeasures, charges: 1, lettering: 誘餌, column: 6, row: 1, width: 1}
          - {kind: systems, systems: [guns, communications], lettering: 設備, column: 1, row: 2, width: 1}
      - id: engineer
        name: Engineer
        skills: [ship-repair]
        controls:
          - {kind: velocity, lettering: 航速, column: 6, row: 1, width: 1}
          - {kind: engineering, lettering: 搶修, column: 5, row: 2, width: 2}
          - {kind: systems, systems: [life-support, throttle], lettering: 設備, column: 3, row: 2, width: 2}
          - {kind: parts, lettering: 零件, column: 2, row: 1, width: 4}
          - {kind: fuel, lettering: 燃料, column: 1, row: 1, width: 1}
          - {kind: armor, column: 1, row: 2, width: 2}
