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
        uses: 1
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
        uses: 1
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
        uses: 1
        per: round
        effects:
          - {effect: give-die, kind: aggression, situation: combat}
      - id: ultimate-weapon
        name: Ultimate Weapon
        source: published
        level: 10
        text: Unarmed, melee and small-arms rolls take up to three aggression dice.
        effects:
          - {effect: psyche-limit, kind: aggression, amount: 1, tags: [unarmed, melee, small-arms]}
