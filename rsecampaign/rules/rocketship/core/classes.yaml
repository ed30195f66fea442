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

  # Short bursts of brilliance: nearly everything is a switch, to be spent at the right moment.
  - id: flying-ace
    name: Flying Ace
    source: house
    text: >-
      You learned your trade in a crate of spruce and canvas, and a rocket is the same thing with
      better manners. You get there first, fire from too close, and paint the score on the cowling.
    primary: agility
    life_per_level: 2
    aggression: 4
    logic: 2
    larger: aggression
    flies: true
    cash: 60
    kit:
      - {item: revolver, spare: 18}
      - {item: fists}
      - {item: space-suit}
      - {item: healing-spray}
    quick_build:
      focus: body
      stat_bonuses: [perception, intelligence]
      school: boom-and-zoom
      skill_points:
        atmo-piloting: 2
        void-pilot: 2
        gunnery-auto: 2
        pistols: 2
        gunnery-missiles: 2
        sensors: 1
        astrogation: 1
        ship-repair: 1
        space-suit: 1
        brawl: 1
        seduction: 1
    ready_made:
      name: Josephine "Comet" Baptiste
      background: >-
        No flying school in Louisiana would take her, so she earned her license in France and
        came home to loop the county fairs. She has flown escort for three governments and been
        grounded by all of them. She means to open a school of her own, and to turn nobody away.
      languages: [English, French]
    shticks:
      - id: seat-of-the-pants
        name: Seat of the Pants
        source: house
        level: 1
        text: You feel a stall before the needle does. Reroll one miss on either piloting skill.
        effects:
          - {effect: reroll, amount: 1, skills: [atmo-piloting, void-pilot]}
      - id: snap-shot
        name: Snap Shot
        source: house
        level: 2
        text: A Pistols roll gains a white die, and its edged dice need 1 less.
        uses: 3
        effects:
          - {effect: add-dice, amount: 1, skills: [pistols]}
          - {effect: shift-target, amount: -1, die: edged, skills: [pistols]}
      - id: any-landing
        name: Any Landing You Walk Away From
        source: house
        level: 3
        text: When a craft that you are flying crashes, everyone aboard climbs out of it unhurt.
        uses: 1
      - id: check-your-six
        name: Check Your Six
        source: house
        level: 4
        text: When you are attacked in person, roll a die. A 3 or better cancels one success.
        uses: 2
        effects:
          - {effect: cancel-success, on: 3}
      - id: deflection-shooting
        name: Deflection Shooting
        source: house
        level: 5
        text: "You aim where they are going to be. A Gunnery: Auto or Pistols roll gains two white dice."
        uses: 2
        effects:
          - {effect: add-dice, amount: 2, skills: [gunnery-auto, pistols]}
      - id: born-in-a-cockpit
        name: Born in a Cockpit
        source: house
        level: 6
        text: Your station pool has one more die.
        effects:
          - {effect: ship-pool, amount: 1}
      - id: a-wing-and-a-prayer
        name: A Wing and a Prayer
        source: house
        level: 7
        text: At half life or less, reroll two misses on either piloting skill and on Pistols.
        effects:
          - {effect: reroll, amount: 2, skills: [atmo-piloting, void-pilot, pistols], situation: wounded}
      - id: knight-of-the-void
        name: Knight of the Void
        source: house
        level: 8
        text: Call out an enemy pilot by radio. They leave their formation and fight you alone.
        uses: 1
      - id: tally-ho
        name: Tally-Ho!
        source: house
        level: 9
        text: The sight of the enemy is a tonic. Regain three aggression dice.
        uses: 1
        effects:
          - {effect: regain, kind: aggression, amount: 3}
      - id: ace-of-aces
        name: Ace of Aces
        source: house
        level: 10
        text: For one attack, a gunnery weapon or a pistol gains 2 on its multiplier.
        uses: 1
        effects:
          - {effect: multiplier, amount: 2, tags: [gunnery], skills: [pistols]}

  # The Ace's opposite: steady, always-on competence, paid for in logic.
  - id: void-pilot
    name: Void Pilot
    source: house
    text: >-
      There is no up out here, no wind and no second try, and you find that restful. Others win
      dogfights; you bring the ship home with everybody in it.
    primary: perception
    life_per_level: 2
    aggression: 2
    logic: 4
    flies: true
    cash: 70
    kit:
      - {item: rifle, spare: 15}
      - {item: fists}
      - {item: space-suit}
      - {item: healing-spray}
    quick_build:
      focus: body
      stat_bonuses: [perception, intelligence]
      school: turning-dogfight
      skill_points:
        void-pilot: 2
        gunnery-auto: 2
        gunnery-missiles: 2
        sensors: 2
        astrogation: 2
        rifles: 2
        ship-repair: 2
        atmo-piloting: 1
        space-suit: 1
    ready_made:
      name: Ilya Sorokin
      background: >-
        He flew ore barges for the Soviet asteroid trust until he was ordered to leave a holed one
        behind, crew and all. He towed it to a British port and cannot go home. He is saving for a
        ship on which nobody can give him that order.
      languages: [Russian, English]
    shticks:
      - id: ice-in-the-veins
        name: Ice in the Veins
        source: house
        level: 1
        text: Either piloting skill and Sensors take up to three logic dice.
        effects:
          - {effect: psyche-limit, kind: logic, amount: 1, skills: [void-pilot, atmo-piloting, sensors]}
      - id: three-hands
        name: Three Hands
        source: house
        level: 2
        text: You work the trim with a knee. Your station pool has one more die.
        effects:
          - {effect: ship-pool, amount: 1}
      - id: firing-solution
        name: Firing Solution
        source: house
        level: 3
        text: A shot is only an orbit that ends early. Gunnery and Rifles may take logic dice.
        effects:
          - {effect: psyche-allowed, kind: logic, tags: [gunnery], skills: [rifles]}
      - id: running-on-fumes
        name: Running on Fumes
        source: house
        level: 4
        text: Rap the gauge and find one more block of fuel than it showed.
        uses: 1
      - id: vacuum-hardened
        name: Vacuum-Hardened
        source: house
        level: 5
        text: You have breathed worse than nothing. You have 3 more life, and Space Suit gains two white dice.
        effects:
          - {effect: life, amount: 3}
          - {effect: add-dice, amount: 2, skills: [space-suit]}
      - id: captain-speaking
        name: This Is Your Captain Speaking
        source: house
        level: 6
        text: Spend one of your logic dice on a crewmate's roll at a ship's panel.
        uses: 3
        effects:
          - {effect: give-die, kind: logic, situation: station}
      - id: thread-the-needle
        name: Thread the Needle
        source: house
        level: 7
        text: Fly through a gap that is plainly too small. Nothing that is chasing you can follow.
        uses: 1
      - id: long-watch-eyes
        name: Eyes of the Long Watch
        source: house
        level: 8
        text: Reroll one miss on Void Pilot, Sensors, Investigation and Rifles.
        effects:
          - {effect: reroll, amount: 1, skills: [void-pilot, sensors, investigation, rifles]}
      - id: by-the-numbers
        name: By the Numbers
        source: house
        level: 9
        text: Your pool has two more logic dice.
        effects:
          - {effect: psyche-pool, kind: logic, amount: 2}
      - id: one-with-the-ship
        name: One with the Ship
        source: house
        level: 10
        text: Three Hands now adds two dice to your station pool, and either piloting skill is 1 easier.
        replaces: three-hands
        effects:
          - {effect: ship-pool, amount: 2}
          - {effect: shift-target, amount: -1, skills: [void-pilot, atmo-piloting]}
