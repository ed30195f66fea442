classes:
  - id: soldier
    name: Soldier
    source: published
    emblem: helmet
    plays: Hits harder with any weapon, and lends the whole squad some nerve.
    advice: >-
      Stand at the front. Every weapon does more in your hands when you strike to kill, so carry
      several and pick for the range. Your aggression dice are there to be spent, but the
      end-of-night roll remembers how many. A good first class: when in doubt, attack.
    text: >-
      The Martians came looking for the most violent species in the galaxy, and you are what they
      had in mind. Anything is deadlier in your hands, and your squad fights better for your shouting.
    primary: strength
    life_per_level: 2
    aggression: 4
    logic: 2
    larger: aggression
    # The cash, the kit, the quick build and the ready-made hero are house rules.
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
    ready_made:
      name: Sergeant Amos Whitfield
      background: >-
        He lied about his age to join the Harlem Hellfighters, and came home with a French medal
        to a job carrying bags. The colonial marines ask fewer questions. He has buried enough
        lieutenants, and wants forty acres on a world where nobody has yet drawn a line.
      languages: [English]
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
    emblem: wings
    plays: Takes the controls and wins dogfights in short bursts of brilliance.
    advice: >-
      You choose a school of maneuvers and learn a card at every level, so the dogfight is your big
      scene. Your best tricks have few uses: keep them for the turn when you are on somebody's tail.
      Make friends with the engineer.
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
      - {item: magnum-revolver, spare: 18}
      - {item: fists}
      - {item: flight-jacket}
      - {item: parachute}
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
    emblem: rocket
    plays: Flies steadily, has dice to spare at the helm, and brings everyone home.
    advice: >-
      Where the Ace gambles, you are reliable. Your bonuses are small and always there, and your
      station has more dice to share out. You learn maneuvers too. On the ground you are no brawler,
      so stay near the door and keep the engine warm.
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
      - {item: magnetic-boots}
      - {item: wrist-radio}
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
        text: You have breathed worse than nothing. You have 4 more life, and Space Suit gains two white dice.
        effects:
          - {effect: life, amount: 4}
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
        text: Reroll two misses on Sensors, Investigation and Rifles.
        effects:
          - {effect: reroll, amount: 2, skills: [sensors, investigation, rifles]}
      - id: by-the-numbers
        name: By the Numbers
        source: house
        level: 9
        text: Your pool has two more logic dice, and Astrogation, Ship Repair and Rifles take up to four.
        effects:
          - {effect: psyche-limit, kind: logic, amount: 2, skills: [astrogation, ship-repair, rifles]}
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

  # Bursts and beatings, with friends in low places between the fights.
  - id: gangster
    name: Gangster
    source: house
    emblem: fedora
    plays: Settles things with a burst, a beating or a word with a friend.
    advice: >-
      Ask who you know in every port, because you know somebody. In a fight, get close and fire
      bursts, and watch the ammo: a drum empties quickly. A threat that works costs no bullets at
      all.
    text: >-
      Repeal ruined a perfectly good business, so you took it to the stars. You bring a violin case
      to every meeting, and nobody has ever asked you to play.
    primary: strength
    life_per_level: 2
    aggression: 4
    logic: 2
    larger: aggression
    cash: 120
    kit:
      - {item: drum-fed-tommy-gun, spare: 100}
      - {item: revolver, spare: 12}
      - {item: brass-knuckles}
      - {item: fists}
      - {item: trench-coat}
      - {item: brandy, quantity: 2}
    quick_build:
      focus: body
      stat_bonuses: [strength, guile]
      skill_points:
        auto-weapons: 2
        brawl: 2
        intimidation-toughness: 2
        drive: 2
        pistols: 2
        gambling: 2
        deception: 1
        crime-agility: 1
        melee: 1
        grenades: 1
    ready_made:
      name: Carmela "Sunday" Russo
      background: >-
        She kept the books for her father's Cicero outfit until somebody closed his account on the
        church steps. The man who ordered it now runs the docks on Callisto. She has the figure he
        owes written down, and intends to collect in person.
      languages: [English]
    shticks:
      - id: chicago-typewriter
        name: Chicago Typewriter
        source: house
        level: 1
        text: A burst with Auto Weapons gains another two white dice.
        effects:
          - {effect: add-dice, amount: 2, skills: [auto-weapons], situation: burst}
      - id: i-know-a-guy
        name: I Know a Guy
        source: house
        level: 2
        text: >-
          In any port, name someone who sells what you need. They are there, and they owe you a
          small favor.
        uses: 1
      - id: nice-place-you-got-here
        name: Nice Place You Got Here
        source: house
        level: 3
        text: It would be a shame if anything happened to it. Both Intimidation skills are 1 easier.
        effects:
          - {effect: shift-target, amount: -1, skills: [intimidation-toughness, intimidation-will]}
      - id: work-him-over
        name: Work Him Over
        source: house
        level: 4
        text: Your non-lethal blows, unarmed or in melee, gain 2 on their multiplier.
        effects:
          - {effect: multiplier, amount: 2, tags: [unarmed, melee], situation: non-lethal}
      - id: valentines-greetings
        name: Valentine's Greetings
        source: house
        level: 5
        text: For one burst, an Auto Weapons gun gains 1 on its multiplier.
        uses: 2
        effects:
          - {effect: multiplier, amount: 1, skills: [auto-weapons], situation: burst}
      - id: call-my-mouthpiece
        name: Call My Mouthpiece
        source: house
        level: 6
        text: One telephone call gets you or a friend out of a human jail by morning.
        uses: 1
      - id: short-fuse
        name: Short Fuse
        source: house
        level: 7
        text: Your pool has two more aggression dice.
        effects:
          - {effect: psyche-pool, amount: 2, kind: aggression}
      - id: still-carrying-the-slugs
        name: Still Carrying the Slugs
        source: house
        level: 8
        text: The doctors left three in, and you hardly notice another. You have 3 more life.
        effects:
          - {effect: life, amount: 3}
      - id: everybody-has-a-price
        name: Everybody Has a Price
        source: house
        level: 9
        text: >-
          Name an enemy's underling. They have been on your payroll all along, and do one thing to
          prove it.
        uses: 1
      - id: come-and-get-me-coppers
        name: Come and Get Me, Coppers
        source: house
        level: 10
        text: At half life or less, your unarmed, melee and small-arms rolls gain three white dice.
        effects:
          - {effect: add-dice, amount: 3, tags: [unarmed, melee, small-arms], situation: wounded}

  # Does two things at once, and is hard to hit while doing them.
  - id: smuggler
    name: Smuggler
    source: house
    emblem: crate
    plays: Shoots on the move, lies with a smile, and always has a way out.
    advice: >-
      Half actions are your trade: do two things in a round while everybody else does one. You are
      better at not being hit than at being hit, so keep moving. Between fights, you are the one who
      talks to the customs officer.
    text: >-
      Every border between here and Sirius is a business opportunity. You lie with a warm smile,
      shoot on the move, and never switch the engine off.
    primary: agility
    life_per_level: 2
    aggression: 2
    logic: 4
    cash: 90
    kit:
      - {item: magnum-revolver, spare: 18}
      - {item: fists}
      - {item: lockpicks}
      - {item: forgers-kit}
      - {item: flight-jacket}
      - {item: space-suit}
    quick_build:
      focus: body
      stat_bonuses: [agility, guile]
      skill_points:
        pistols: 2
        deception: 2
        stealth: 2
        void-pilot: 2
        cloak: 2
        forgery: 2
        crime-agility: 1
        ship-repair: 1
        conversation: 1
        atmo-piloting: 1
    ready_made:
      name: Teodoro Macapagal
      background: >-
        He left an American mission school by the window, ran rice, rifles and refugees through the
        Sulu Sea before he was twenty, and found that space has fewer reefs. One crate that he never
        opened has put a Martian sept on his trail. He would like to learn what was in it, and then
        be paid twice.
      languages: [English]
    shticks:
      - id: under-the-table
        name: Under the Table
        source: house
        level: 1
        text: Your gun was out before the talking stopped. A Pistols roll gains two white dice.
        uses: 1
        effects:
          - {effect: add-dice, amount: 2, skills: [pistols]}
      - id: false-bottom
        name: False Bottom
        source: house
        level: 2
        text: Hide anything up to the size of a person in your ship or your luggage. No search finds it.
        uses: 1
      - id: on-the-run
        name: On the Run
        source: house
        level: 3
        text: You do your best work in passing. A half action gains four white dice before it is halved.
        effects:
          - {effect: add-dice, amount: 4, situation: half-action}
      - id: moving-target
        name: Moving Target
        source: house
        level: 4
        text: When you are shot at with small arms, roll a die. A 5 or better cancels one success.
        effects:
          - {effect: cancel-success, on: 5, tags: [small-arms]}
      - id: nothing-to-declare
        name: Nothing to Declare
        source: house
        level: 5
        text: Reroll two misses on Deception, Forgery and Cloak.
        effects:
          - {effect: reroll, amount: 2, skills: [deception, forgery, cloak]}
      - id: a-berth-in-every-port
        name: A Berth in Every Port
        source: house
        level: 6
        text: >-
          Wherever you land, somebody has a shed big enough for the ship and a poor memory for
          faces.
        uses: 1
      - id: strictly-business
        name: Strictly Business
        source: house
        level: 7
        text: Pistols and Hold Out Weapons may take logic dice, and take up to three.
        effects:
          - {effect: psyche-allowed, kind: logic, skills: [pistols, hold-out-weapons]}
          - {effect: psyche-limit, amount: 1, kind: logic, skills: [pistols, hold-out-weapons]}
      - id: run-the-blockade
        name: Run the Blockade
        source: house
        level: 8
        text: A roll of either piloting skill, Drive or Cloak is 2 easier.
        uses: 2
        effects:
          - {effect: shift-target, amount: -2, skills: [void-pilot, atmo-piloting, drive, cloak]}
      - id: the-old-switcheroo
        name: The Old Switcheroo
        source: house
        level: 9
        text: Reveal that something just taken from you was a copy. The real one is where you left it.
        uses: 1
      - id: one-last-job
        name: One Last Job
        source: house
        level: 10
        text: After this you are retiring, really. One roll of any kind is 2 easier.
        uses: 1
        effects:
          - {effect: shift-target, amount: -2}

  # Buttons that protect other people, and the life to stand in front of them.
  - id: bodyguard
    name: Bodyguard
    source: house
    emblem: shield
    plays: Stops the blow meant for a friend, and soaks up the rest.
    advice: >-
      Choose somebody frail and stand beside them. Your shticks cancel hits on others, so pay
      attention on the enemy's turn as well as your own. You win long fights by still being there at
      the end.
    text: >-
      You see the exits, the hands and the waiter whose shoes are wrong. Whatever is meant for your
      client has to go through you, and that takes some time.
    primary: toughness
    life_per_level: 3
    aggression: 4
    logic: 2
    cash: 50
    kit:
      - {item: trench-gun, spare: 15}
      - {item: brass-knuckles}
      - {item: fists}
      - {item: field-dressing, quantity: 2}
      - {item: flashlight}
    quick_build:
      focus: body
      stat_bonuses: [perception, strength]
      skill_points:
        shotguns: 2
        wrestling: 2
        investigation: 2
        drive: 2
        intimidation-toughness: 2
        brawl: 2
        medical: 1
        breakfall: 1
        resist-toxin: 1
        pistols: 1
    ready_made:
      name: Harbans Singh Gill
      background: >-
        Twelve years with the Shanghai police and six behind a League delegate left him with four
        scars and a perfect record, until the night in Geneva when he was sent home early. He has
        not taken an evening off since. He wants the name of whoever signed that order.
      languages: [Punjabi]
    shticks:
      - id: get-down
        name: Get Down!
        source: house
        level: 1
        text: >-
          When you or an ally within reach is attacked, roll a die. A 4 or better cancels one
          success.
        uses: 3
        effects:
          - {effect: cancel-success, on: 4, ally: true}
      - id: something-about-that-waiter
        name: Something About That Waiter
        source: house
        level: 2
        text: Investigation and Resist Toxin gain a white die.
        effects:
          - {effect: add-dice, amount: 1, skills: [investigation, resist-toxin]}
      - id: take-the-bullet
        name: Take the Bullet
        source: house
        level: 3
        text: After an attack on an ally within reach is rolled, take all of its damage in their place.
        uses: 2
        effects:
          - {effect: take-hit}
      - id: built-like-a-bank-vault
        name: Built Like a Bank Vault
        source: house
        level: 4
        text: You have 2 more life.
        effects:
          - {effect: life, amount: 2}
      - id: hands-off-the-client
        name: Hands Off the Client
        source: house
        level: 5
        text: >-
          Name one client each session. Against anyone who has attacked them, your unarmed, melee
          and small-arms rolls gain two white dice.
        when: against someone who has attacked your client
        effects:
          - {effect: add-dice, amount: 2, tags: [unarmed, melee, small-arms]}
      - id: stay-with-me
        name: Stay with Me
        source: house
        level: 6
        text: Rough hands and a steady voice heal you or an ally 4 life.
        uses: 1
        effects:
          - {effect: heal, amount: 4, ally: true}
      - id: out-through-the-kitchen
        name: Out Through the Kitchen
        source: house
        level: 7
        text: You scouted the place yesterday. Say where the unguarded way out is.
        uses: 1
      - id: human-shield
        name: Human Shield
        source: house
        level: 8
        text: >-
          Get Down! no longer runs out. When you or an ally within reach is attacked, a 4 or better
          on a die cancels one success.
        uses: 1
        per: round
        replaces: get-down
        effects:
          - {effect: cancel-success, on: 4, ally: true}
      - id: now-you-have-annoyed-me
        name: Now You Have Annoyed Me
        source: house
        level: 9
        text: At half life or less, your unarmed attacks gain 1 on their multiplier.
        effects:
          - {effect: multiplier, amount: 1, tags: [unarmed], situation: wounded}
      - id: not-while-i-breathe
        name: Not While I Breathe
        source: house
        level: 10
        text: Down at 0 to −10 life, you get up 1d6 rounds later with 2 life.
        uses: 1
        effects:
          - {effect: revive, life: 2}

  # Picks one quarry, and gets better the longer the chase goes on.
  - id: bounty-hunter
    name: Bounty Hunter
    source: house
    emblem: wanted
    plays: Names one quarry, runs it down and outlasts it.
    advice: >-
      Pick the one who matters and say so out loud, since you are at your best against a single
      quarry. Leave the minions to your friends. Between fights, ask about tracks, tickets and hotel
      registers.
    text: >-
      The galaxy is very large, and people keep making the mistake of thinking it is large enough.
      You carry a folded poster and a pair of cuffs, and you do not get tired.
    primary: toughness
    life_per_level: 3
    aggression: 4
    logic: 2
    larger: aggression
    cash: 45
    kit:
      - {item: trench-gun, spare: 20}
      - {item: bolas}
      - {item: fists}
      - {item: handcuffs}
      - {item: compass-and-maps}
      - {item: trench-coat}
      - {item: field-dressing}
    quick_build:
      focus: body
      stat_bonuses: [toughness, perception]
      skill_points:
        shotguns: 2
        investigation: 2
        explore: 2
        intimidation-toughness: 2
        wrestling: 2
        stealth: 2
        thrown-weapons: 1
        space-suit: 1
        drive: 1
        deception: 1
    ready_made:
      name: Ada Tenkiller
      background: >-
        Her grandfather rode with the Cherokee Lighthorse, and she learned to read a trail before a
        primer. She has brought back forty-one fugitives from nine worlds, thirty-eight of them
        breathing. The forty-second is her brother, and she hopes to find him before anyone else
        does.
      languages: [English]
    shticks:
      - id: the-face-on-the-poster
        name: The Face on the Poster
        source: house
        level: 1
        text: >-
          Name one quarry each session. Reroll two misses on Investigation, Explore, and unarmed,
          thrown or small-arms attacks against them.
        when: against the quarry whom you named this session
        effects:
          - {effect: reroll, amount: 2, skills: [investigation, explore, thrown-weapons], tags: [unarmed, small-arms]}
      - id: worth-more-alive
        name: Worth More Alive
        source: house
        level: 2
        text: Your non-lethal attacks gain a white die and 1 on their multiplier.
        effects:
          - {effect: add-dice, amount: 1, situation: non-lethal}
          - {effect: multiplier, amount: 1, situation: non-lethal}
      - id: sleep-in-your-boots
        name: Sleep in Your Boots
        source: house
        level: 3
        text: A day of rest heals you 2 more.
        effects:
          - {effect: healing, amount: 2, situation: rest}
      - id: cold-trail
        name: Cold Trail
        source: house
        level: 4
        text: Stand where your quarry has stood, and the referee tells you where they went next.
        uses: 1
      - id: second-wind
        name: Second Wind
        source: house
        level: 5
        text: Spit, straighten your hat and heal 4 life.
        uses: 1
        effects:
          - {effect: heal, amount: 4}
      - id: they-always-run
        name: They Always Run
        source: house
        level: 6
        text: >-
          And they always tire first. The stat die of your Toughness skills needs 1 less, and
          Explore and Climbing gain two white dice.
        effects:
          - {effect: shift-target, amount: -1, die: stat, stats: [toughness]}
          - {effect: add-dice, amount: 2, skills: [explore, climbing]}
      - id: league-warrant
        name: League Warrant
        source: house
        level: 7
        text: Show a paper that makes the local law stand aside for one scene.
        uses: 1
      - id: it-just-got-personal
        name: It Just Got Personal
        source: house
        level: 8
        text: Regain three aggression dice.
        uses: 1
        effects:
          - {effect: regain, amount: 3, kind: aggression}
      - id: both-barrels
        name: Both Barrels
        source: house
        level: 9
        text: A Shotguns roll is 1 easier.
        uses: 2
        effects:
          - {effect: shift-target, amount: -1, skills: [shotguns]}
      - id: end-of-the-line
        name: End of the Line
        source: house
        level: 10
        text: When an enemy escapes from a scene, say that you are waiting at the place they run to.
        uses: 1

  # Prepared for one perfect moment, and for very little after it.
  - id: secret-agent
    name: Secret Agent
    source: house
    emblem: mask
    plays: Gets in with a disguise and a gadget, then takes one perfect chance.
    advice: >-
      Be somewhere you should not be before the shooting starts. Your shticks reward patience: hold
      them for the roll that decides the night. If the plan has become a fair fight, make another
      plan.
    text: >-
      You have five passports, and your own name is not on any of them. By the time the ambassador
      notices that the plans are gone, you have had the last waltz with him.
    primary: grace
    life_per_level: 2
    aggression: 2
    logic: 4
    cash: 100
    kit:
      - {item: laser-pistol, spare: 12}
      - {item: lipstick-pistol, spare: 2}
      - {item: fists}
      - {item: disguise-kit}
      - {item: miniature-camera}
      - {item: evening-clothes}
      - {item: healing-spray}
    quick_build:
      focus: body
      stat_bonuses: [grace, intelligence]
      skill_points:
        lasers: 2
        acting: 2
        seduction: 2
        stealth: 2
        deception: 2
        crime-intelligence: 2
        savate: 1
        communications: 1
        hold-out-weapons: 1
        dance: 1
    ready_made:
      name: Vivian Kwok
      background: >-
        The nightclubs of three planets know her as a torch singer, and a room over a Nanking tea
        merchant knows her as Oriole. Her last four reports went unanswered, yet somebody is still
        paying her. She would very much like to know whom she works for.
      languages: [Cantonese, English]
    shticks:
      - id: licensed-by-the-league
        name: Licensed by the League
        source: house
        level: 1
        text: For one shot, a laser or a hold-out weapon gains 1 on its multiplier.
        uses: 1
        effects:
          - {effect: multiplier, amount: 1, skills: [lasers, hold-out-weapons]}
      - id: deep-cover
        name: Deep Cover
        source: house
        level: 2
        text: While you are posing as someone else, Acting, Deception and Conversation are 1 easier.
        when: while you are posing as someone else
        effects:
          - {effect: shift-target, amount: -1, skills: [acting, deception, conversation]}
      - id: from-the-quartermaster
        name: From the Quartermaster
        source: house
        level: 3
        text: Your pen, compact or cuff link turns out to be just the small tool that you need.
        uses: 1
      - id: cold-blood
        name: Cold Blood
        source: house
        level: 4
        text: Lasers, Hold Out Weapons and Savate may take logic dice.
        effects:
          - {effect: psyche-allowed, kind: logic, skills: [lasers, hold-out-weapons, savate]}
      - id: trained-to-say-nothing
        name: Trained to Say Nothing
        source: house
        level: 5
        text: >-
          Resist: Pharmacology and Resist Toxin gain three white dice.
        effects:
          - {effect: add-dice, amount: 3, skills: [resist-pharmacology, resist-toxin]}
      - id: since-i-am-about-to-die
        name: Since I Am About to Die
        source: house
        level: 6
        text: While you are a captive, the villain truthfully explains their plan.
        uses: 1
      - id: stopped-by-a-cigarette-case
        name: Stopped by a Cigarette Case
        source: house
        level: 7
        text: When you are attacked, roll a die. A 2 or better cancels one success.
        uses: 2
        effects:
          - {effect: cancel-success, on: 2}
      - id: from-the-shadows
        name: From the Shadows
        source: house
        level: 8
        text: >-
          Against someone who does not know that you are an enemy, unarmed, melee and small-arms
          attacks gain 2 on their multiplier.
        when: against someone who does not know you are an enemy
        effects:
          - {effect: multiplier, amount: 2, tags: [unarmed, melee, small-arms]}
      - id: the-rubber-mask
        name: The Rubber Mask
        source: house
        level: 9
        text: While you are out of the scene, reveal that one of the minions in it is you.
        uses: 1
      - id: exactly-as-rehearsed
        name: Exactly as Rehearsed
        source: house
        level: 10
        text: A roll of Grace, Guile or any of their skills gains three white dice.
        uses: 2
        effects:
          - {effect: add-dice, amount: 3, stats: [grace, guile]}

  # A fencer who spends money, rank and psyche dice on other people.
  - id: aristocrat
    name: Aristocrat
    source: house
    emblem: coronet
    plays: Fences beautifully, pulls rank and pays for the damage.
    advice: >-
      Doors open for you, so walk through them first and do the talking. In a fight, close to the
      length of a blade and stay there. You start with more money than your friends, who will have
      noticed.
    text: >-
      Your family has owned a great deal of one planet for centuries, and sees no reason to stop
      there. You meet pirates, Martians and certain death with the same raised eyebrow and a yard of
      steel.
    primary: grace
    life_per_level: 2
    aggression: 2
    logic: 4
    cash: 400
    kit:
      - {item: dueling-saber}
      - {item: derringer, spare: 6}
      - {item: fists}
      - {item: evening-clothes}
      - {item: binoculars}
      - {item: brandy, quantity: 3}
    quick_build:
      focus: body
      stat_bonuses: [grace, will]
      skill_points:
        savate: 2
        diplomacy: 2
        dance: 2
        leadership: 2
        riding: 2
        conversation: 2
        gambling: 1
        hold-out-weapons: 1
        seduction: 1
        atmo-piloting: 1
    ready_made:
      name: Lij Tewodros Makonnen
      background: >-
        A cousin of the Emperor of Ethiopia, he was taking the saber prize at Saint-Cyr when the
        bombers came to his country. The League gave him its sympathy and nothing else. He is
        touring the stars in search of allies, with perfect manners and a very short list of names.
      languages: [Amharic]
    shticks:
      - id: first-blood
        name: First Blood
        source: house
        level: 1
        text: A Savate / Fencing roll gains a white die and rerolls one miss.
        uses: 2
        effects:
          - {effect: add-dice, amount: 1, skills: [savate]}
          - {effect: reroll, amount: 1, skills: [savate]}
      - id: put-it-on-my-account
        name: Put It on My Account
        source: house
        level: 2
        text: Your name alone buys a night's lodging, passage or supplies for the whole party.
        uses: 1
      - id: do-carry-on
        name: Do Carry On
        source: house
        level: 3
        text: Spend one of your logic dice on the roll of an ally who can hear your encouragement.
        uses: 3
        effects:
          - {effect: give-die, kind: logic}
      - id: parry-and-bon-mot
        name: Parry and Bon Mot
        source: house
        level: 4
        text: When a fist or a blade comes at you, roll a die. A 3 or better cancels one success.
        effects:
          - {effect: cancel-success, on: 3, tags: [unarmed, melee]}
      - id: centuries-of-breeding
        name: Centuries of Breeding
        source: house
        level: 5
        text: Your pool has one more die of each kind.
        effects:
          - {effect: psyche-pool, amount: 1, kind: aggression}
          - {effect: psyche-pool, amount: 1, kind: logic}
      - id: we-were-at-school-together
        name: We Were at School Together
        source: house
        level: 6
        text: A human of rank turns out to be a cousin or an old classmate, and will see you at once.
        uses: 1
      - id: born-to-command
        name: Born to Command
        source: house
        level: 7
        text: Leadership, Diplomacy and Dance / High Society are 1 easier.
        effects:
          - {effect: shift-target, amount: -1, skills: [leadership, diplomacy, dance]}
      - id: one-does-not-bleed-in-company
        name: One Does Not Bleed in Company
        source: house
        level: 8
        text: Adjust your collar and heal 6 life.
        uses: 1
        effects:
          - {effect: heal, amount: 6}
      - id: i-demand-satisfaction
        name: I Demand Satisfaction
        source: house
        level: 9
        text: >-
          Challenge a foe who can understand you. They must fight you alone, blade to blade, or lose
          the respect of their followers.
        uses: 1
      - id: the-family-thrust
        name: The Family Thrust
        source: house
        level: 10
        text: >-
          Handed down in secret since 1640. Your Savate / Fencing attacks gain 1 on their
          multiplier.
        effects:
          - {effect: multiplier, amount: 1, skills: [savate]}

  # Makes every kind of healing go further, and knows where a body is weakest.
  - id: doctor
    name: Doctor
    source: house
    emblem: bag
    plays: Keeps the party standing, and makes every remedy go further.
    advice: >-
      Watch everyone's life, and reach the fallen quickly. Healing does more when you do it, so
      carry the party's sprays. Everybody needs a doctor, villains included, which gets you into
      some interesting rooms.
    text: >-
      You swore to do no harm, before you had met the people out here. You can take out a bullet by
      flashlight in a tumbling ship, and you know exactly where one would do the most good.
    primary: intelligence
    life_per_level: 2
    aggression: 2
    logic: 4
    larger: logic
    cash: 80
    kit:
      - {item: dart-gun, spare: 12}
      - {item: fists}
      - {item: blade}
      - {item: doctors-bag}
      - {item: healing-spray, quantity: 3}
      - {item: bandages, quantity: 4}
    quick_build:
      focus: body
      stat_bonuses: [intelligence, will]
      skill_points:
        medical: 2
        science: 2
        resist-disease: 2
        investigation: 2
        conversation: 2
        xeno-visual: 2
        resist-toxin: 1
        resist-pharmacology: 1
        pistols: 1
        space-suit: 1
    ready_made:
      name: Dr. Miriam Adler
      background: >-
        She was the best surgeon in Breslau until a law said that she was not a surgeon at all. A
        Martian clinic hired her without a question, and dismissed her the day that she asked
        one. She kept her notes, and has not decided what to do with them.
      languages: [German, English, Martian]
    shticks:
      - id: this-will-sting
        name: This Will Sting
        source: house
        level: 1
        text: A quick needle heals you or an ally 3 life.
        uses: 2
        effects:
          - {effect: heal, amount: 3, ally: true}
      - id: field-surgeon
        name: Field Surgeon
        source: house
        level: 2
        text: Your first aid heals 2 more, if it succeeds at all.
        effects:
          - {effect: healing, amount: 2, situation: first-aid}
      - id: snap-diagnosis
        name: Snap Diagnosis
        source: house
        level: 3
        text: >-
          Look someone over, living or dead, and the referee tells you what ails them and what would
          help.
        uses: 2
      - id: applied-anatomy
        name: Applied Anatomy
        source: house
        level: 4
        text: Attacks made with Medical or Melee gain 1 on their multiplier.
        effects:
          - {effect: multiplier, amount: 1, skills: [medical, melee]}
      - id: the-proper-dose
        name: The Proper Dose
        source: house
        level: 5
        text: Any healing item that you apply heals 2 more.
        effects:
          - {effect: healing, amount: 2, situation: remedy}
      - id: doctors-orders
        name: Doctor's Orders
        source: house
        level: 6
        text: A guard, an officer or a tyrant lets you through to a patient, with one assistant.
        uses: 1
      - id: steady-hands
        name: Steady Hands
        source: house
        level: 7
        text: Medical and Science take up to three logic dice.
        effects:
          - {effect: psyche-limit, amount: 1, kind: logic, skills: [medical, science]}
      - id: caught-everything-once
        name: Caught Everything Once
        source: house
        level: 8
        text: You have 2 more life, and Resist Disease and Resist Toxin gain two white dice.
        effects:
          - {effect: life, amount: 2}
          - {effect: add-dice, amount: 2, skills: [resist-disease, resist-toxin]}
      - id: the-serum
        name: The Serum
        source: house
        level: 9
        text: With a sample and an hour, make a dozen doses of the cure for any one poison or plague.
        uses: 1
      - id: not-on-my-table
        name: Not on My Table
        source: house
        level: 10
        text: Refuse to lose the patient. You or an ally heals 12 life.
        uses: 1
        effects:
          - {effect: heal, amount: 12, ally: true}

  # Frail, with enormous results from switches that have a catch.
  - id: mad-scientist
    name: Mad Scientist
    source: house
    emblem: flask
    plays: Frail, brilliant, and armed with inventions that have a catch.
    advice: >-
      Stay behind someone broad. You begin weak and grow into one of the most dangerous heroes there
      is. Read the catch on each invention before you press the button, and then press it anyway.
    text: >-
      They laughed at you in Vienna, in the building that used to be there. Your apparatus is forty
      years ahead of its time and about ten seconds from exploding.
    primary: intelligence
    life_per_level: 2
    aggression: 2
    logic: 4
    larger: logic
    cash: 30
    kit:
      - {item: galvanic-projector, spare: 12}
      - {item: fists}
      - {item: slide-rule}
      - {item: tool-roll}
      - {item: cutting-torch}
      - {item: radium-tonic}
    quick_build:
      focus: soul
      stat_bonuses: [intelligence, toughness]
      skill_points:
        invention: 2
        science: 2
        shields: 2
        ship-repair: 2
        demolitions: 2
        xeno-visual: 2
        motor-mechanic: 1
        medical: 1
        sensors: 1
        lasers: 1
    ready_made:
      name: Professor Chandrika Rao
      background: >-
        Bangalore dismissed her over a small matter of a missing hill. Her figures prove that the
        Martian gravity drive cannot work as the Martians say it does, and that they do not know it
        themselves. All she needs is one to take apart, and a safe distance.
      languages: [Kannada, English, Martian]
    shticks:
      - id: throw-the-third-switch
        name: Throw the Third Switch
        source: house
        level: 1
        text: >-
          An attack with Invention or Lasers gains 2 on its multiplier, but loses a white die to the
          shaking.
        uses: 2
        effects:
          - {effect: multiplier, amount: 2, skills: [invention, lasers]}
          - {effect: add-dice, amount: -1, skills: [invention, lasers], situation: combat}
      - id: a-little-something-i-ran-up
        name: A Little Something I Ran Up
        source: house
        level: 2
        text: Produce a device that does one surprising thing, once. The referee adds a side effect.
        uses: 1
      - id: eureka
        name: Eureka!
        source: house
        level: 3
        text: Regain two logic dice, and shout.
        uses: 1
        effects:
          - {effect: regain, amount: 2, kind: logic}
      - id: personal-force-screen
        name: Personal Force Screen
        source: house
        level: 4
        text: When you are attacked, roll a die. A 3 or better cancels one success.
        uses: 2
        effects:
          - {effect: cancel-success, on: 3}
      - id: tested-on-myself
        name: Tested on Myself
        source: house
        level: 5
        text: You have 4 more life and a faint glow. Conversation and Seduction lose a white die.
        effects:
          - {effect: life, amount: 4}
          - {effect: add-dice, amount: -1, skills: [conversation, seduction]}
      - id: reverse-the-polarity
        name: Reverse the Polarity
        source: house
        level: 6
        text: A machine that you can touch does the opposite of its job for one round.
        uses: 1
      - id: fools-all-of-them
        name: Fools, All of Them
        source: house
        level: 7
        text: Invention, Science and Shields take up to three logic dice.
        effects:
          - {effect: psyche-limit, amount: 1, kind: logic, skills: [invention, science, shields]}
      - id: percussive-maintenance
        name: Percussive Maintenance
        source: house
        level: 8
        text: A Ship Repair or Motor Mechanic roll is 2 easier.
        uses: 2
        effects:
          - {effect: shift-target, amount: -2, skills: [ship-repair, motor-mechanic]}
      - id: it-lives
        name: It Lives!
        source: house
        level: 9
        text: >-
          The coils in your waistcoat fire. Down at 0 to −10 life, you get up 1d6 rounds later with
          3 life.
        uses: 1
        effects:
          - {effect: revive, life: 3}
      - id: the-infernal-engine
        name: The Infernal Engine
        source: house
        level: 10
        text: >-
          Given an hour and a junk heap, build a machine that can move, stop or ruin one thing as
          big as a city block.
        uses: 1

  # Turns logic into anything, for anybody, and has more of it than anyone else.
  - id: astrogator
    name: Astrogator
    source: house
    emblem: sextant
    plays: Plots the jumps, and has logic dice for anything and anyone.
    advice: >-
      The ship goes nowhere without you. Your deep pool of logic makes you good at whatever matters
      most just now, and helps your friends too. You will not win many duels, so arrange not to be
      in them.
    text: >-
      Your job is to dive a ship into a sun and miss. After that sum, a gunfight is just a few slow
      bodies on very simple paths.
    primary: intelligence
    life_per_level: 2
    aggression: 2
    logic: 4
    larger: logic
    cash: 60
    kit:
      - {item: magnum-revolver, spare: 12}
      - {item: bo}
      - {item: fists}
      - {item: slide-rule}
      - {item: star-almanac}
      - {item: space-suit}
      - {item: martian-phrase-book}
    quick_build:
      focus: body
      stat_bonuses: [intelligence, agility]
      skill_points:
        astrogation: 2
        sensors: 2
        pistols: 2
        shields: 2
        communications: 2
        gunnery-missiles: 2
        science: 1
        tai-chi: 1
        xeno-visual: 1
        void-pilot: 1
    ready_made:
      name: Leilani Kealoha
      background: >-
        Her grandmother taught her the old star paths from the bottom of a canoe, and the Lick
        Observatory paid her thirty cents an hour to check its arithmetic. One chant names a star
        that is on no chart. She has worked out where it ought to be.
      languages: [Hawaiian, English, Japanese]
    shticks:
      - id: simple-ballistics
        name: Simple Ballistics
        source: house
        level: 1
        text: Pistols, Tai Ch'i and Thrown Weapons may take logic dice, and take up to three.
        effects:
          - {effect: psyche-allowed, kind: logic, skills: [pistols, tai-chi, thrown-weapons]}
          - {effect: psyche-limit, amount: 1, kind: logic, skills: [pistols, tai-chi, thrown-weapons]}
      - id: check-your-figures
        name: Check Your Figures
        source: house
        level: 2
        text: Reroll two misses on Astrogation and Sensors.
        effects:
          - {effect: reroll, amount: 2, skills: [astrogation, sensors]}
      - id: never-lost
        name: Never Lost
        source: house
        level: 3
        text: Learn exactly where you are, and the direction and distance of anywhere you have been.
        uses: 2
      - id: a-head-for-figures
        name: A Head for Figures
        source: house
        level: 4
        text: Your pool has two more logic dice.
        effects:
          - {effect: psyche-pool, amount: 2, kind: logic}
      - id: plotted-in-advance
        name: Plotted in Advance
        source: house
        level: 5
        text: >-
          You worked this one out last night. A roll of Intelligence, any of its skills, Pistols or
          Gunnery: Missiles is 1 easier.
        uses: 2
        effects:
          - {effect: shift-target, amount: -1, skills: [pistols, gunnery-missiles], stats: [intelligence]}
      - id: come-left-two-degrees
        name: Come Left Two Degrees
        source: house
        level: 6
        text: Spend one of your logic dice on a crewmate's roll at a ship's panel.
        uses: 1
        per: round
        effects:
          - {effect: give-die, kind: logic, situation: station}
      - id: the-uncharted-passage
        name: The Uncharted Passage
        source: house
        level: 7
        text: A journey that you plot takes half the time, and nobody can follow it.
        uses: 1
      - id: master-of-the-plot
        name: Master of the Plot
        source: house
        level: 8
        text: Your station pool has two more dice.
        effects:
          - {effect: ship-pool, amount: 2}
      - id: music-of-the-spheres
        name: Music of the Spheres
        source: house
        level: 9
        text: Shut your eyes and listen to the stars go round. Regain three logic dice.
        uses: 2
        effects:
          - {effect: regain, amount: 3, kind: logic}
      - id: where-it-will-not-be
        name: Where It Will Not Be
        source: house
        level: 10
        text: >-
          You can see a bullet's whole path at once. When you are shot at with small arms or a
          ranged weapon, a 4 or better on a die cancels one success.
        effects:
          - {effect: cancel-success, on: 4, tags: [small-arms, ranged]}

  # Survives by knowing first. Her talents are the story powers, so most shticks feed them.
  - id: psi-witch
    name: Psi Witch
    source: house
    emblem: eye
    plays: Sees it coming, reads minds, and breaks them when asked nicely.
    advice: >-
      Roll your talent first, then choose what to do with the successes: more of them reach a higher
      rung. Ask the referee what people are feeling and hiding. Witch names a talent, and anyone may
      be one.
    text: >-
      The Golden Dawn taught you to shut other people's thoughts out, and then how to let yourself
      in. You know what the gunman will do before he does, and you can make him very sorry that he
      thought of it.
    primary: will
    life_per_level: 1
    aggression: 2
    logic: 4
    larger: logic
    psi: logic
    talents: [telepathy, empathic-healing, mind-control, precognition, illusion, retrocognition]
    cash: 50
    kit:
      - {item: derringer, spare: 4}
      - {item: fists}
      - {item: tarot-deck}
      - {item: martian-phrase-book}
      - {item: healing-spray}
    quick_build:
      focus: body
      stat_bonuses: [will, intelligence]
      skill_points:
        psi: 2
        investigation: 2
        conversation: 2
        resist-pharmacology: 2
        medical: 1
        xeno-audio: 1
        diplomacy: 1
        deception: 1
        stealth: 1
        animal-handling: 1
        hold-out-weapons: 1
        acting: 1
    ready_made:
      name: Emrys Pugh
      background: >-
        He was a pit boy in the Rhondda when he heard eleven trapped men thinking, and led the
        diggers straight to them. The Golden Dawn came for him within the week. Lately he hears
        something else, a very long way down, and it too is asking to be let out.
      languages: [Welsh, English]
    shticks:
      - id: a-moments-warning
        name: A Moment's Warning
        source: house
        level: 1
        text: >-
          You flinch before the trigger is pulled. When you are attacked, a 3 or better on a die
          cancels one success.
        uses: 2
        effects:
          - {effect: cancel-success, on: 3}
      - id: i-know-that-you-are-lying
        name: I Know That You Are Lying
        source: house
        level: 2
        text: The referee tells you whether what someone has just said is what they believe.
        uses: 2
      - id: the-still-pool
        name: The Still Pool
        source: house
        level: 3
        text: Breathe out and regain three logic dice.
        uses: 1
        effects:
          - {effect: regain, amount: 3, kind: logic}
      - id: find-the-crack
        name: Find the Crack
        source: house
        level: 4
        text: Every mind has one. Your damaging rungs do 3 more damage.
        effects:
          - {effect: multiplier, amount: 3, skills: [psi]}
      - id: the-third-eye-opens
        name: The Third Eye Opens
        source: house
        level: 5
        text: Reroll two misses on Psi Development and Investigation.
        effects:
          - {effect: reroll, amount: 2, skills: [psi, investigation]}
      - id: borrowed-wits
        name: Borrowed Wits
        source: house
        level: 6
        text: >-
          Spend one of your logic dice on the roll of an ally anywhere on the same world. No words
          are needed.
        uses: 3
        effects:
          - {effect: give-die, kind: logic}
      - id: mind-over-matter
        name: Mind over Matter
        source: house
        level: 7
        text: You have 4 more life, and empathic healing heals you 2 more.
        effects:
          - {effect: life, amount: 4}
          - {effect: healing, amount: 2, situation: empathic-healing}
      - id: astral-excursion
        name: Astral Excursion
        source: house
        level: 8
        text: Leave your body for ten minutes, and drift unseen through walls as far as a mile.
        uses: 1
      - id: you-shot-a-phantom
        name: You Shot a Phantom
        source: house
        level: 9
        text: >-
          What fell was mostly illusion. Down at 0 to −10 life, you get up 1d6 rounds later with 6
          life.
        uses: 1
        effects:
          - {effect: revive, life: 6}
      - id: adept-of-the-inner-order
        name: Adept of the Inner Order
        source: house
        level: 10
        text: Psi Development is 1 easier, and your damaging rungs now do 5 more damage.
        replaces: find-the-crack
        effects:
          - {effect: shift-target, amount: -1, skills: [psi]}
          - {effect: multiplier, amount: 5, skills: [psi]}

  # All attack, and worse when hurt.
  - id: psi-warlock
    name: Psi Warlock
    source: house
    emblem: flame
    plays: All fire and fury, and worse when wounded.
    advice: >-
      Your talents are weapons that no guard can confiscate. Roll first, then choose a rung with the
      successes you have. Being hurt makes you more dangerous, but no harder to kill. Warlock names
      a talent, and anyone may be one.
    text: >-
      When you lose your temper, the fire brigade hears of it. The Golden Dawn calls you a most
      promising case, and says it from the far side of the room.
    primary: will
    life_per_level: 1
    aggression: 4
    logic: 2
    larger: aggression
    psi: aggression
    talents: [pyrokinesis, psionic-shield, telekinesis, psiportation, galvanism, dread]
    cash: 35
    kit:
      - {item: blade}
      - {item: fists}
      - {item: trench-coat}
      - {item: brandy, quantity: 2}
    quick_build:
      focus: body
      stat_bonuses: [will, toughness]
      skill_points:
        psi: 2
        intimidation-will: 2
        resist-pharmacology: 2
        kenjutsu: 2
        breakfall: 1
        leadership: 1
        brawl: 1
        stealth: 1
        explore: 1
        space-suit: 1
        melee: 1
        resist-toxin: 1
    ready_made:
      name: Ximena Quiroga
      background: >-
        She ate fire in a Valparaíso circus for six years before anyone noticed that she never
        bought kerosene. Two governments have since tried to keep her in an asbestos room. She wants
        to find the others who were in that corridor, and open the doors.
      languages: [Spanish]
    shticks:
      - id: let-it-out
        name: Let It Out
        source: house
        level: 1
        text: A Psi Development roll gains two white dice.
        uses: 1
        effects:
          - {effect: add-dice, amount: 2, skills: [psi]}
      - id: pain-is-fuel
        name: Pain Is Fuel
        source: house
        level: 2
        text: At half life or less, your damaging rungs do 4 more damage.
        effects:
          - {effect: multiplier, amount: 4, skills: [psi], situation: wounded}
      - id: the-lamps-burn-blue
        name: The Lamps Burn Blue
        source: house
        level: 3
        text: Let your power show. No minion in the scene will be the first to attack you.
        uses: 1
      - id: furnace-heart
        name: Furnace Heart
        source: house
        level: 4
        text: Psi Development takes up to three aggression dice, and your pool has one more.
        effects:
          - {effect: psyche-limit, amount: 1, kind: aggression, skills: [psi]}
          - {effect: psyche-pool, amount: 1, kind: aggression}
      - id: bullets-melt
        name: Bullets Melt
        source: house
        level: 5
        text: >-
          When you are shot at with small arms or a ranged weapon, roll a die. A 3 or better cancels
          one success.
        effects:
          - {effect: cancel-success, on: 3, tags: [small-arms, ranged]}
      - id: stoke-the-boiler
        name: Stoke the Boiler
        source: house
        level: 6
        text: Remember an old wrong, and regain four aggression dice.
        uses: 1
        effects:
          - {effect: regain, amount: 4, kind: aggression}
      - id: bring-down-the-house
        name: Bring Down the House
        source: house
        level: 7
        text: Wreck one wall, bridge or engine in sight. You cannot choose to do it quietly.
        uses: 1
      - id: cauterize
        name: Cauterize
        source: house
        level: 8
        text: Burn your wounds shut, and heal 6 life.
        uses: 1
        effects:
          - {effect: heal, amount: 6}
      - id: a-will-like-a-hammer
        name: A Will Like a Hammer
        source: house
        level: 9
        text: Psi Development and Intimidation (Will) are 1 easier.
        effects:
          - {effect: shift-target, amount: -1, skills: [psi, intimidation-will]}
      - id: wrath-of-atlantis
        name: Wrath of Atlantis
        source: house
        level: 10
        text: For one Psi Development roll, a damaging rung does 8 more damage.
        uses: 2
        effects:
          - {effect: multiplier, amount: 8, skills: [psi]}

  # Two barrels, made to count; at home in any wilderness.
  - id: big-game-hunter
    name: Big Game Hunter
    source: house
    emblem: paw
    plays: Waits unseen, then ends the argument with two heavy shots.
    advice: >-
      Scout ahead and choose the ground. Your rifle hits very hard and holds very little, so spend
      its shots on the biggest thing in sight, and plan where you will reload. On a strange world,
      you are the guide.
    text: >-
      Earth ran out of things that could frighten you, and then someone mentioned Venus. You can lie
      still for a day and a night, and you have seldom needed the second barrel.
    primary: perception
    life_per_level: 2
    aggression: 4
    logic: 2
    cash: 150
    kit:
      - {item: express-rifle, spare: 12}
      - {item: blade}
      - {item: fists}
      - {item: binoculars}
      - {item: compass-and-maps}
      - {item: camp-outfit}
      - {item: field-dressing}
    quick_build:
      focus: body
      stat_bonuses: [perception, toughness]
      skill_points:
        rifles: 2
        explore: 2
        stealth: 2
        animal-handling: 2
        investigation: 2
        riding: 2
        archery: 1
        climbing: 1
        resist-toxin: 1
        medical: 1
    ready_made:
      name: Wanjiru Kamau
      background: >-
        For ten seasons she found the lions, and shot them too when the gentlemen missed, and never
        once appeared in the photograph. Now she leads her own safaris under other suns. Something
        on Venus took her tracker and left a print like a manhole cover, and she is going back.
      languages: [Kikuyu]
    shticks:
      - id: read-the-spoor
        name: Read the Spoor
        source: house
        level: 1
        text: Explore, Animal Handling and Investigation gain a white die.
        effects:
          - {effect: add-dice, amount: 1, skills: [explore, animal-handling, investigation]}
      - id: behind-the-shoulder
        name: Behind the Shoulder
        source: house
        level: 2
        text: Against a beast, Rifles, Shotguns and Archery attacks gain 1 on their multiplier.
        when: against a beast
        effects:
          - {effect: multiplier, amount: 1, skills: [rifles, shotguns, archery]}
      - id: i-shot-one-like-it-once
        name: I Shot One Like It Once
        source: house
        level: 3
        text: Watch a creature for a round, and the referee tells you its habits and its weakest spot.
        uses: 2
      - id: hold-your-breath
        name: Hold Your Breath
        source: house
        level: 4
        text: A Rifles or Archery roll is 1 easier.
        uses: 1
        effects:
          - {effect: shift-target, amount: -1, skills: [rifles, archery]}
      - id: the-long-wait
        name: The Long Wait
        source: house
        level: 5
        text: From hiding, after a round spent aiming, a Rifles or Archery roll gains three white dice.
        when: from hiding, after a round spent aiming
        effects:
          - {effect: add-dice, amount: 3, skills: [rifles, archery]}
      - id: mauled-before
        name: Mauled Before
        source: house
        level: 6
        text: You have 2 more life, and a day of rest heals you 1 more.
        effects:
          - {effect: life, amount: 2}
          - {effect: healing, amount: 1, situation: rest}
      - id: the-tiger-pit
        name: The Tiger Pit
        source: house
        level: 7
        text: On ground where you have spent an hour, reveal a trap that holds one foe for three rounds.
        uses: 1
      - id: stand-the-charge
        name: Stand the Charge
        source: house
        level: 8
        text: Edged dice need 1 less on Rifles and Shotguns, so that going first costs you nothing.
        effects:
          - {effect: shift-target, amount: -1, die: edged, skills: [rifles, shotguns]}
      - id: law-of-the-jungle
        name: Law of the Jungle
        source: house
        level: 9
        text: Meet a beast's eye. It backs away, or goes for a target of your choosing.
        uses: 1
      - id: one-for-the-wall
        name: One for the Wall
        source: house
        level: 10
        text: For one shot, a rifle or a bow gains 1 on its multiplier and rerolls two misses.
        uses: 1
        effects:
          - {effect: multiplier, amount: 1, skills: [rifles, archery]}
          - {effect: reroll, amount: 2, skills: [rifles, archery]}

  # Wins beforehand: things that were planted, loosened or timed turn up when needed.
  - id: saboteur
    name: Saboteur
    source: house
    emblem: dynamite
    plays: Brings dynamite, and turns out to have been here earlier.
    advice: >-
      Look at every room for the thing that holds it up. Explosives make you fierce from the first
      night, until they run out, so shop in every port. Your shticks let you say what you arranged
      beforehand.
    text: >-
      Every fortress, battleship and empire has one bolt that holds up the rest. You were there last
      Tuesday, in overalls, and nobody remembers your face.
    primary: guile
    life_per_level: 2
    aggression: 2
    logic: 4
    cash: 55
    kit:
      - {item: dynamite, quantity: 4}
      - {item: derringer, spare: 6}
      - {item: blackjack}
      - {item: fists}
      - {item: clockwork-detonator, quantity: 3}
      - {item: lockpicks}
      - {item: crepe-soled-shoes}
    quick_build:
      focus: body
      stat_bonuses: [guile, agility]
      skill_points:
        demolitions: 2
        stealth: 2
        crime-agility: 2
        ninjutsu: 2
        deception: 2
        motor-mechanic: 2
        hold-out-weapons: 1
        forgery: 1
        climbing: 1
        ship-repair: 1
    ready_made:
      name: Iker Etxeberria
      background: >-
        He mended clocks in Bilbao and blasted ore on weekends, and the generals persuaded him to
        combine the two. He has stopped nine armament works without killing a single workman, and is
        proud of it. The tenth is on the Moon, and his daughter is a prisoner inside it.
      languages: [Basque]
    shticks:
      - id: cut-the-fuse-short
        name: Cut the Fuse Short
        source: house
        level: 1
        text: A Demolitions or Grenades roll rerolls one miss.
        uses: 1
        effects:
          - {effect: reroll, amount: 1, skills: [demolitions, grenades]}
      - id: sugar-in-the-tank
        name: Sugar in the Tank
        source: house
        level: 2
        text: Reveal that you got at a vehicle or machine earlier. It fails now.
        uses: 1
      - id: just-here-about-the-boiler
        name: Just Here About the Boiler
        source: house
        level: 3
        text: Stealth, Deception and both Crime skills gain a white die.
        effects:
          - {effect: add-dice, amount: 1, skills: [stealth, deception, crime-agility, crime-intelligence]}
      - id: the-keystone
        name: The Keystone
        source: house
        level: 4
        text: >-
          Against a structure or a machine, Demolitions and Grenades are 1 easier, and their attacks
          gain 2 on the multiplier.
        when: against a structure or a machine
        effects:
          - {effect: shift-target, amount: -1, skills: [demolitions, grenades]}
          - {effect: multiplier, amount: 2, skills: [demolitions, grenades]}
      - id: i-filed-the-firing-pin
        name: I Filed the Firing Pin
        source: house
        level: 5
        text: >-
          When you or an ally is shot at with small arms, roll a die. A 2 or better cancels one
          success.
        uses: 2
        effects:
          - {effect: cancel-success, on: 2, ally: true, tags: [small-arms]}
      - id: kitchen-chemistry
        name: Kitchen Chemistry
        source: house
        level: 6
        text: Given ten minutes and a pantry or an engine room, make three sticks of dynamite.
        uses: 1
      - id: synchronize-watches
        name: Synchronize Watches
        source: house
        level: 7
        text: Spend one of your logic dice on the roll of an ally who is following your plan.
        uses: 2
        effects:
          - {effect: give-die, kind: logic}
      - id: blown-up-twice
        name: Blown Up Twice
        source: house
        level: 8
        text: You have 3 more life, and Breakfall gains three white dice.
        effects:
          - {effect: life, amount: 3}
          - {effect: add-dice, amount: 3, skills: [breakfall]}
      - id: a-lovely-bang
        name: A Lovely Bang
        source: house
        level: 9
        text: Attacks with Demolitions or Grenades gain 1 on their multiplier.
        effects:
          - {effect: multiplier, amount: 1, skills: [demolitions, grenades]}
      - id: three-two-one
        name: Three, Two, One
        source: house
        level: 10
        text: >-
          Look at your watch. A charge that you hid earlier destroys one room, gate or gun of a
          place where you have been.
        uses: 1

  # Rerolls, and wagers that make a roll harder for a bigger prize.
  - id: gambler
    name: Gambler
    source: house
    emblem: cards
    plays: Rerolls the bad dice and bets everything on the good ones.
    advice: >-
      Take the long shot, because you can try it again. Keep a reroll for the moment when failure
      would really hurt. You are at home wherever people are drinking, lying or losing money, which
      is where the clues are.
    text: >-
      You have won a moon and lost it again before breakfast, with the same pleasant expression.
      Luck is a lady of your acquaintance, and for the nights when she is out there is something up
      your sleeve.
    primary: guile
    life_per_level: 2
    aggression: 2
    logic: 4
    cash: 200
    kit:
      - {item: sleeve-gun, spare: 12}
      - {item: fists}
      - {item: marked-cards}
      - {item: evening-clothes}
      - {item: brandy}
    quick_build:
      focus: body
      stat_bonuses: [guile, grace]
      skill_points:
        gambling: 2
        hold-out-weapons: 2
        deception: 2
        conversation: 2
        seduction: 2
        crime-agility: 2
        investigation: 1
        ninjutsu: 1
        dance: 1
        sensors: 1
    ready_made:
      name: Lucien "Deuce" Haddad
      background: >-
        Born over a Beirut coffee house and barred from Monte Carlo at nineteen, he works the
        first-class saloons of the Mars run. A dying Martian once covered a bet with a key of green
        metal. He is looking for the lock, chiefly to see what he has won.
      languages: [Arabic]
    shticks:
      - id: beginners-luck
        name: Beginner's Luck
        source: house
        level: 1
        text: You have been a beginner for years. Reroll two misses on any roll.
        uses: 3
        effects:
          - {effect: reroll, amount: 2}
      - id: everybody-has-a-tell
        name: Everybody Has a Tell
        source: house
        level: 2
        text: After a minute's talk, learn what someone wants most, or whether they are bluffing.
        uses: 2
      - id: double-or-nothing
        name: Double or Nothing
        source: house
        level: 3
        text: A Hold Out Weapons or Ninjutsu attack is 1 harder, and gains 3 on its multiplier.
        when: when you would rather be lucky than careful
        effects:
          - {effect: shift-target, amount: 1, skills: [hold-out-weapons, ninjutsu]}
          - {effect: multiplier, amount: 3, skills: [hold-out-weapons, ninjutsu]}
      - id: know-the-odds
        name: Know the Odds
        source: house
        level: 4
        text: Hold Out Weapons and Ninjutsu may take logic dice, and Gambling may take aggression dice.
        effects:
          - {effect: psyche-allowed, kind: logic, skills: [hold-out-weapons, ninjutsu]}
          - {effect: psyche-allowed, kind: aggression, skills: [gambling]}
      - id: the-lucky-silver-dollar
        name: The Lucky Silver Dollar
        source: house
        level: 5
        text: >-
          When you are attacked, roll a die. A 6 cancels one success, and puts another dent in the
          dollar.
        uses: 1
        per: round
        effects:
          - {effect: cancel-success, on: 6}
      - id: calling-in-a-marker
        name: Calling In a Marker
        source: house
        level: 6
        text: Someone in the scene owes you from an old game, and would rather pay with a favor.
        uses: 1
      - id: stake-a-friend
        name: Stake a Friend
        source: house
        level: 7
        text: Spend one of your aggression dice on the roll of an ally who can see you wink.
        uses: 2
        effects:
          - {effect: give-die, kind: aggression}
      - id: all-in
        name: All In
        source: house
        level: 8
        text: One skill roll takes up to five psyche dice of a kind that it allows.
        uses: 1
        effects:
          - {effect: psyche-limit, amount: 3, kind: logic}
          - {effect: psyche-limit, amount: 3, kind: aggression}
      - id: cut-you-for-it
        name: Cut You for It
        source: house
        level: 9
        text: A foe agrees to settle the matter by a game of chance, and will honor the result.
        uses: 1
      - id: the-devils-own-luck
        name: The Devil's Own Luck
        source: house
        level: 10
        text: Beginner's Luck grows up. Reroll four misses on any roll.
        uses: 5
        replaces: beginners-luck
        effects:
          - {effect: reroll, amount: 4}
