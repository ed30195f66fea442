# What the reference says of the game itself. A published rule and our additions are kept apart.
rules:
  - id: making-a-hero
    name: Making a hero
    source: published
    text: >-
      All ten stats begin at 1. Pick Body or Soul as a focus, raising it and its four sub-stats by
      1. Your class raises its primary stat and gives a rank in that stat's eight skills. Raise two
      different sub-stats, then spread 16 points over skills, no more than 2 on any. Life begins at
      five times Body.
  - id: difficulty
    name: Difficulty
    source: published
    text: >-
      The face that a die must reach. 6 is Risky Business, 5 is Dicey, 4 is Hard Boiled, 3 is Eggs
      and Coffee and 2 is Easy as Pie. At 1 nothing is rolled.
  - id: skill-rolls
    name: Skill rolls
    source: published
    text: >-
      Roll the red stat die and a white die for each rank. White dice need the difficulty. The stat
      die needs 6 with a stat of 1, 5 with 2, 4 with 3 and 3 with 4, however hard the task. One
      success does the job.
  - id: general-actions
    name: General actions
    source: published
    text: >-
      Where no skill fits, roll as many dice as the stat, each against the difficulty.
  - id: half-actions
    name: Half actions
    source: published
    text: >-
      Two successes finish a task with half an action to spare. It is rolled with half of the pool,
      rounded up, the stat die first.
  - id: opposed-rolls
    name: Opposed rolls
    source: house
    text: >-
      Both sides roll the skill, and the defender wins a tie. An enemy defends with the dice of its
      best attack.
  - id: edging
    name: Edging
    source: published
    text: >-
      Nobody rolls initiative. A side with surprise acts first. Otherwise all declare a move and a
      target and act together, so two fighters can drop each other. To act sooner, edge some of your
      skill dice. The higher bid goes first, either side may raise, and against a human each edged
      die needs a 6.
  - id: edging-in-detail
    name: Edging in detail
    source: house
    text: >-
      An edged die needs one more than the difficulty. Only white dice can be edged, and a bid can
      rise but not fall until the referee locks the round. Equal bids act at once. Whoever is
      dropped by a faster fighter loses their action, and whoever finds their target already down
      may pick another.
  - id: attacks
    name: Attacks and damage
    source: published
    text: >-
      The target sets the difficulty: 5 for a human, 4 for a Martian or other thinking alien, and
      its model's number for a vehicle. Damage is the successes times the weapon's multiplier. An
      attack may be made non-lethal.
  - id: ammo-and-cover
    name: Ammo and cover
    source: house
    text: >-
      An attack uses one round, and an automatic may fire a burst of five for one more white die.
      Reloading takes an action. Cover adds 1 to the difficulty, up to 6. A beast is hit on a 4.
  - id: wounds
    name: Wounds and healing
    source: house
    text: >-
      At 0 life you are down. Below −10 you are dying, and last as many rounds as your Toughness.
      Non-lethal damage is counted apart, knocks you out when it matches your life, and clears when
      the fight ends. A day of rest heals 1. First aid is Medical at difficulty 4, heals 1 for each
      success, and cannot be tried on that patient again until they are hurt anew.
  - id: psyche
    name: Aggression and logic
    source: published
    text: >-
      Your psyche dice are refilled as each session starts. Add up to two to a skill roll, of a kind
      that the skill takes; they need the difficulty. Each one spent sets aside one of the other
      kind. What you spend is tallied, and may bring a complication next time.
  - id: end-of-the-night
    name: The end of the night
    source: house
    text: >-
      Take the kind that you spent more of, aggression on a tie. Roll Will at 1 plus half that
      number, rounded up, 6 at most. With no success a complication lasts through the next session
      that you attend.
  - id: levels
    name: Levels
    source: published
    text: >-
      Each session survived is a point. Levels 2 to 10 come at 3, 7, 12, 17, 23, 29, 36, 43 and 51.
      Each brings your class's life and shtick, a rank in four skills and a psyche die. Level 4
      raises your primary stat, and level 8 any other.
  - id: psi
    name: Psi talents
    source: published
    text: >-
      Roll the Will die and your ranks in Psi Development. Each success climbs a rung of the
      talent's ladder, and you may stop lower to make it last longer. A psi knows one talent fully
      and one in part. Each level completes that one and begins another. Witches add logic dice,
      Warlocks aggression.
  - id: psi-in-detail
    name: Psi in detail
    source: house
    text: >-
      The difficulty is 4, or the target's number when the talent is used against a creature. A
      partial talent stops at the second rung. Empathic Healing works on a patient once in each day
      of the story.
  - id: stations
    name: Stations and their dice
    source: published
    text: >-
      Each seat has a panel and a pool of dice to place on it. An aim die makes one bogie 1 easier
      to hit, three at most. Defense dice are rolled with the armor against that bogie. Velocity
      dice win back speed, and control dice fly a maneuver. Atmosphere ties up one to three dice,
      and each damaged surface or offline system needs one. A ship tracks three bogies.
  - id: the-station-pool
    name: The station pool
    source: house
    text: >-
      It is Intelligence, Perception and Agility added together, with your ranks in the station's
      skill. Dice stay where you leave them, but those that have been used cannot move until the
      turn ends. Panel rolls are at difficulty 4.
  - id: a-dogfight-turn
    name: A dogfight turn
    source: house
    text: >-
      Crews place their dice, the pilot may fly a card, and each weapon may fire once. The enemy
      fires, and all hits land together; nobody edges. Then velocity dice are rolled, each 4 or more
      regaining 1, up to the ship's acceleration. A fight opens at top velocity less 2, and a ship
      at velocity 0 is 1 easier to hit.
  - id: other-controls
    name: Sensors, shields and the rest
    source: house
    text: >-
      Each is rolled once a turn, with its skill's stat die and the dice placed on it. A sensors
      success cancels one of a missile's, and a shields success one of a hit's. The cloak makes the
      ship 1 harder to hit until it fires. Communications jam away a bogie's aim die, and each
      engineering success restarts an offline system.
  - id: maneuvers
    name: Maneuvers
    source: published
    text: >-
      The pilot may play one card a turn, paying its cost in velocity and sometimes in fuel. Every
      pilot has the common cards. A Flying Ace or a Void Pilot follows one school, and learns one of
      its cards at each level.
  - id: gunnery
    name: Gunnery and being hit
    source: published
    text: >-
      Fire one to three rounds and mark them off. A hit uses up an armor box. The target then rolls
      its hardness and its defense dice, and against a missile any countermeasures, each success
      cancelling one. What is left, times the weapon's value, is damage. Four successes left are a
      critical, which also strikes a surface or a system.
  - id: damage-in-flight
    name: Damage in flight
    source: house
    text: >-
      Armor and defense dice need 5, countermeasures 3. Each fifth of the structure lost damages a
      surface, and a critical spills a fuel block. At the end of a later turn, an uncovered surface
      forces a control roll at 5 or costs a fifth of the structure, and an uncovered offline system
      is lost. A wreck's crew bail out for a die of life each.
  - id: drives
    name: The three drives
    source: published
    text: >-
      The maneuver drive docks, lands and fights. The system drive crosses a star system in straight
      lines, needs hours to recharge, and locks near a planet. The jump drive crosses between stars,
      from deep in one's gravity well.
  - id: jumps-and-upkeep
    name: Jumps and upkeep
    source: house
    text: >-
      A jump is Astrogation at 4, a fuel block and seven days, less one for each extra success.
      Failure brings you in late or far off. After a jump or a fight, roll General Repair at the
      ship's upkeep number, or parts wear. In port each success in an eight-hour shift mends one
      thing. A failed part or a lost system needs a spare that fits.
  - id: foreign-panels
    name: Foreign panels
    source: published
    text: >-
      A panel is lettered in its builders' language. If you cannot read it, most controls are a
      mystery until you try them.
