# The built-in pack for Rocketship Empires 1936, a game by Edward M Kann.
# "published" entries restate his draft; "house" entries are this project's own.
# To start a homebrew pack, change the id and name and keep what you want to alter.
format: rsecampaign-pack/1
game: rocketship-empires
id: core
name: Rocketship Empires 1936

# The skills are published. Their tags, and the psyche dice that each takes, are house rules.
skills:
  - {id: brawl, name: Brawl / Boxing, short: Brawl, stat: strength, tag: unarmed, psyche: aggression, source: published}
  - {id: swimming, name: Swimming, stat: strength, psyche: aggression, source: published}
  - {id: motor-mechanic, name: Motor Mechanic, stat: strength, psyche: logic, source: published}
  - {id: climbing, name: Climbing, stat: strength, psyche: aggression, source: published}
  - {id: melee, name: Melee, stat: strength, tag: melee, psyche: aggression, source: published}
  - {id: grenades, name: Grenades, stat: strength, tag: ranged, psyche: aggression, source: published}
  - {id: auto-weapons, name: "Small Arms: Auto Weapons", short: Auto Weapons, stat: strength, tag: small-arms, psyche: aggression, source: published}
  - {id: thrown-weapons, name: Thrown Weapons, stat: strength, tag: ranged, psyche: aggression, source: published}

  - {id: kung-fu, name: "Kung Fu / T'ang-su", short: Kung Fu, stat: agility, tag: unarmed, psyche: aggression, source: published}
  - {id: acrobatics, name: Acrobatics, stat: agility, psyche: aggression, source: published}
  - {id: pistols, name: "Small Arms: Pistols", short: Pistols, stat: agility, tag: small-arms, psyche: aggression, source: published}
  - {id: archery, name: Archery, stat: agility, tag: ranged, psyche: aggression, source: published}
  - {id: atmo-piloting, name: Atmo-Piloting, stat: agility, psyche: either, source: published}
  - {id: gunnery-auto, name: "Gunnery: Auto Weapons", short: "Gunnery: Auto", stat: agility, tag: gunnery, psyche: aggression, source: published}
  - {id: crime-agility, name: "Crime: Agility Styles", short: "Crime: Agility", stat: agility, psyche: logic, source: published}
  - {id: stealth, name: Stealth, stat: agility, psyche: logic, source: published}

  - {id: explore, name: Explore, stat: toughness, psyche: logic, source: published}
  - {id: breakfall, name: Breakfall, stat: toughness, psyche: aggression, source: published}
  - {id: resist-toxin, name: Resist Toxin, stat: toughness, psyche: aggression, source: published}
  - {id: resist-disease, name: Resist Disease, stat: toughness, psyche: aggression, source: published}
  - {id: intimidation-toughness, name: Intimidation (Toughness), stat: toughness, psyche: aggression, source: published}
  - {id: wrestling, name: Wrestling / Karate, short: Wrestling, stat: toughness, tag: unarmed, psyche: aggression, source: published}
  - {id: shotguns, name: "Small Arms: Shotguns and High Power", short: Shotguns, stat: toughness, tag: small-arms, psyche: aggression, source: published}
  - {id: space-suit, name: Space Suit, stat: toughness, psyche: logic, source: published}

  - {id: conversation, name: Conversation, stat: grace, psyche: logic, source: published}
  - {id: dance, name: Dance / High Society, short: Dance, stat: grace, psyche: logic, source: published}
  - {id: entertainment, name: Entertainment, stat: grace, psyche: logic, source: published}
  - {id: seduction, name: Seduction / Distraction, short: Seduction, stat: grace, psyche: logic, source: published}
  - {id: acting, name: Acting, stat: grace, psyche: logic, source: published}
  - {id: diplomacy, name: Diplomacy, stat: grace, psyche: logic, source: published}
  - {id: lasers, name: "Small Arms: Lasers", short: Lasers, stat: grace, tag: small-arms, psyche: aggression, source: published}
  - {id: savate, name: Savate / Fencing, short: Savate, stat: grace, tag: unarmed, psyche: aggression, source: published}

  - {id: crime-intelligence, name: "Crime: Intelligence Styles", short: "Crime: Intelligence", stat: intelligence, psyche: logic, source: published}
  - {id: astrogation, name: "Ship: Astrogation", short: Astrogation, stat: intelligence, psyche: logic, source: published}
  - {id: xeno-visual, name: "Xeno Translation: Visual", short: "Xeno: Visual", stat: intelligence, psyche: logic, source: published}
  - {id: medical, name: Medical, stat: intelligence, psyche: logic, source: published}
  - {id: science, name: Science / Knowledge, short: Science, stat: intelligence, psyche: logic, source: published}
  - {id: invention, name: Invention, stat: intelligence, psyche: logic, source: published}
  - {id: shields, name: "Ship: Shields and Countermeasures", short: Shields, stat: intelligence, psyche: logic, source: published}
  - {id: tai-chi, name: "Tai Ch'i Ch'uan / Bojutsu", short: "Tai Ch'i", stat: intelligence, tag: unarmed, psyche: aggression, source: published}

  - {id: animal-handling, name: Animal Handling, stat: will, psyche: logic, source: published}
  - {id: riding, name: Riding, stat: will, psyche: aggression, source: published}
  - {id: intimidation-will, name: Intimidation (Will), stat: will, psyche: aggression, source: published}
  - {id: psi, name: Psi Development, stat: will, psyche: class, source: published}
  - {id: kenjutsu, name: Kenjutsu / Aikijutsu, short: Kenjutsu, stat: will, tag: unarmed, psyche: aggression, source: published}
  - {id: leadership, name: Leadership, stat: will, psyche: either, source: published}
  - {id: ship-repair, name: "Ship: General Repair", short: Ship Repair, stat: will, psyche: logic, source: published}
  - {id: resist-pharmacology, name: "Resist: Pharmacology", stat: will, psyche: aggression, source: published}

  - {id: investigation, name: Investigation / Search, short: Investigation, stat: perception, psyche: logic, source: published}
  - {id: xeno-audio, name: "Xeno Translation: Audio", short: "Xeno: Audio", stat: perception, psyche: logic, source: published}
  - {id: communications, name: "Ship: Communications and Codes", short: Communications, stat: perception, psyche: logic, source: published}
  - {id: void-pilot, name: "Ship: Void Pilot", short: Void Pilot, stat: perception, psyche: either, source: published}
  - {id: rifles, name: "Small Arms: Rifles", short: Rifles, stat: perception, tag: small-arms, psyche: aggression, source: published}
  - {id: gunnery-missiles, name: "Gunnery: Missiles and Rockets", short: "Gunnery: Missiles", stat: perception, tag: gunnery, psyche: aggression, source: published}
  - {id: drive, name: Drive, stat: perception, psyche: either, source: published}
  - {id: kyujutsu, name: Kyujutsu / Kuki-shin Ryu, short: Kyujutsu, stat: perception, tag: unarmed, psyche: aggression, source: published}

  - {id: sensors, name: "Ship: Sensor Operations", short: Sensors, stat: guile, psyche: logic, source: published}
  - {id: deception, name: Deception, stat: guile, psyche: logic, source: published}
  - {id: demolitions, name: Demolitions, stat: guile, psyche: logic, source: published}
  - {id: forgery, name: Forgery, stat: guile, psyche: logic, source: published}
  - {id: gambling, name: Gambling, stat: guile, psyche: logic, source: published}
  - {id: ninjutsu, name: Ninjutsu / Dirty Fighting, short: Ninjutsu, stat: guile, tag: unarmed, psyche: aggression, source: published}
  - {id: hold-out-weapons, name: "Small Arms: Hold Out Weapons", short: Hold Out Weapons, stat: guile, tag: small-arms, psyche: aggression, source: published}
  - {id: cloak, name: "Ship: Cloak and Concealment", short: Cloak, stat: guile, psyche: logic, source: published}

classes:
  - id: soldier
    name: Soldier
    source: published
    text: >-
      The Martians came looking for the most violent species in the galaxy, and you are what they
      had in mind. Anything is deadlier in your hands, and your squad fights better for your shouting.
    primary: strength
    life_per_level: 2
    aggression: 4
    logic: 2
    larger: aggression
    # The cash, the kit and the quick build are house rules.
    cash: 40
    kit:
      - {item: revolver, spare: 18}
      - {item: rifle, spare: 20}
      - {item: submachine-gun, spare: 60}
      - {item: fists}
      - {item: blade}
      - {item: grenade, quantity: 3}
      - {item: healing-spray, quantity: 2}
    quick_build:
      focus: body
      stat_bonuses: [agility, perception]
      skill_points:
        auto-weapons: 2
        pistols: 2
        rifles: 2
        brawl: 2
        leadership: 2
        melee: 1
        grenades: 1
        stealth: 1
        medical: 1
        space-suit: 1
        gunnery-auto: 1
    shticks:
      - id: true-child-of-cane
        name: True Child of Cane
        source: published
        level: 1
        text: Every weapon you wield, fists included, gains 1 on its multiplier when you strike to kill.
        effects:
          - effect: multiplier
            amount: 1
            situation: lethal
            tags: [unarmed, melee, ranged, small-arms]
      - id: atlantean-born
        name: Atlantean Born
        source: published
        level: 2
        text: The old blood runs thick in you. You have 3 more life.
        effects:
          - {effect: life, amount: 3}
      - id: combat-leader
        name: Combat Leader
        source: published
        level: 3
        text: >-
          Spend one of your aggression dice on the roll of a human ally. You must be able to see
          them and make yourself understood.
        once_a: session
        effects:
          - {effect: give-die, kind: aggression}
      - id: fast-healer
        name: Fast Healer
        source: published
        level: 4
        text: >-
          A day of rest heals you 2. Sprays and other advanced medicine that you use on yourself heal
          1 more, and so does a psi's empathic healing.
        effects:
          - {effect: healing, amount: 1, situation: rest}
          - {effect: healing, amount: 1, situation: own-technology}
          - {effect: healing, amount: 1, situation: empathic-healing}
      - id: commando-training
        name: Commando Training
        source: published
        level: 5
        text: When a fist or a blade comes at you, roll a die. A 6 cancels one of the attacker's successes.
        effects:
          - {effect: cancel-success, on: 6, tags: [unarmed, melee]}
      - id: professional-killer
        name: Professional Killer
        source: published
        level: 6
        text: >-
          You no longer need to be angry. Small arms, melee weapons and thrown weapons take up to two
          logic dice in place of aggression.
        effects:
          - {effect: psyche-allowed, kind: logic, tags: [small-arms, melee], skills: [thrown-weapons]}
      - id: hard-to-kill
        name: Hard to Kill
        source: published
        level: 7
        text: Left for dead at 0 to −10 life, you get up 1d6 rounds later with 1 life.
        once_a: session
        effects:
          - {effect: revive, life: 1}
      - id: advanced-commando-training
        name: Advanced Commando Training
        source: published
        level: 8
        text: Your Commando Training roll now cancels a success on a 5 or a 6.
        replaces: commando-training
        effects:
          - {effect: cancel-success, on: 5, tags: [unarmed, melee]}
      - id: combat-commander
        name: Combat Commander
        source: published
        level: 9
        text: >-
          Spend one of your aggression dice on a teammate's combat roll. You must be able to see them
          and make yourself understood.
        once_a: round
        effects:
          - {effect: give-die, kind: aggression, situation: combat}
      - id: ultimate-weapon
        name: Ultimate Weapon
        source: published
        level: 10
        text: Unarmed, melee and small-arms rolls take up to three aggression dice.
        effects:
          - {effect: psyche-limit, kind: aggression, amount: 1, tags: [unarmed, melee, small-arms]}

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

complications:
  - id: hair-trigger-temper
    name: Hair-Trigger Temper
    source: house
    kind: aggression
    face: 1
    text: Everything sounds like an insult. Conversation, Diplomacy, Dance, Seduction, Acting and Entertainment are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [conversation, diplomacy, dance, seduction, acting, entertainment]}
  - id: the-shakes
    name: The Shakes
    source: house
    kind: aggression
    face: 2
    text: Your hands are still in the last fight. Shooting and throwing lose a white die.
    effects:
      - {effect: add-dice, amount: -1, tags: [small-arms, ranged, gunnery]}
  - id: split-knuckles
    name: Split Knuckles
    source: house
    kind: aggression
    face: 3
    text: You hit something harder than you are. Unarmed and melee rolls lose a white die.
    effects:
      - {effect: add-dice, amount: -1, tags: [unarmed, melee]}
  - id: red-mist
    name: Red Mist
    source: house
    kind: aggression
    face: 4
    text: It is hard to think through the pounding in your ears. Your pool has one logic die fewer.
    effects:
      - {effect: psyche-pool, kind: logic, amount: -1}
  - id: bull-in-a-china-shop
    name: Bull in a China Shop
    source: house
    kind: aggression
    face: 5
    text: You have no patience for delicate work. Stealth, both Crime skills, Medical, Demolitions and Forgery are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [stealth, crime-agility, crime-intelligence, medical, demolitions, forgery]}
  - id: punch-drunk
    name: Punch-Drunk
    source: house
    kind: aggression
    face: 6
    text: You reach for your fury and find half of it. A roll takes one aggression die fewer.
    effects:
      - {effect: psyche-limit, kind: aggression, amount: -1}
  - id: second-thoughts
    name: Second Thoughts
    source: house
    kind: logic
    face: 1
    text: You weigh every blow before you strike it. Attacks lose a white die.
    effects:
      - {effect: add-dice, amount: -1, situation: combat}
  - id: cold-fish
    name: Cold Fish
    source: house
    kind: logic
    face: 2
    text: People have begun to look like arithmetic. Leadership, Conversation, Seduction, Animal Handling and Intimidation are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [leadership, conversation, seduction, animal-handling, intimidation-will, intimidation-toughness]}
  - id: splitting-headache
    name: Splitting Headache
    source: house
    kind: logic
    face: 3
    text: A riveter is at work behind your eyes. Intelligence and its skills are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, stats: [intelligence]}
  - id: lost-nerve
    name: Lost Nerve
    source: house
    kind: logic
    face: 4
    text: You have worked out the odds, and wish you had not. Your pool has one aggression die fewer.
    effects:
      - {effect: psyche-pool, kind: aggression, amount: -1}
  - id: head-in-the-stars
    name: Head in the Stars
    source: house
    kind: logic
    face: 5
    text: Your mind is light-years away. Perception and its skills lose a white die.
    effects:
      - {effect: add-dice, amount: -1, stats: [perception]}
  - id: tied-in-knots
    name: Tied in Knots
    source: house
    kind: logic
    face: 6
    text: Each answer raises two more questions. A roll takes one logic die fewer.
    effects:
      - {effect: psyche-limit, kind: logic, amount: -1}
