# How to play. The figures in a text must agree with its example, and with the rules as played.
chapters:
  - id: start
    name: Start here
    source: house
    drawing: adventurers
    rules: [making-a-hero]
    text: >-
      It is 1936, the Martians have given us the stars, and you have a rocket ship with eleven
      payments left on it.
    sections:
      - name: What you do
        text: >-
          One of you is the **referee**, who describes the world and plays everybody in it, from
          barmen to [[Martians]]. Each of the others plays one human **hero**. The referee says what
          is happening, you say what your hero does, and mostly it just happens.


          When it could go wrong in an interesting way, you roll.
      - name: The only rule that you need tonight
        text: >-
          Tap what you are using on your sheet: a skill, a gun, a fist. A tray shows your dice and
          your chances. Press **Roll**. If any die reaches the number written under it, you have
          done it.
        examples:
          - example: skill
            name: Hurricane Joe Walker jumps for the moving gangplank.
            stat: 2
            ranks: 2
            difficulty: 4
      - name: Play it like a serial
        text: >-
          This is Saturday morning at the pictures. Villains gloat, fuses are long, and a revolver
          is a fair answer to a death ray. Do the bold thing. A failed roll makes the story worse
          for your hero and better for everyone listening.


          When the table is waiting for you, the foot of your screen says so, and holds the button.
          A word with a dotted line under it explains itself when tapped.
  - id: rolls
    name: Rolling the dice
    source: house
    drawing: chasm
    rules: [skill-rolls, difficulty, general-actions, opposed-rolls]
    text: >-
      One red die for what you were born with, and a white die for everything that you have learned.
      One success is enough.
    sections:
      - name: White dice
        text: >-
          You roll a white die for each **rank** in the skill. Each needs the **difficulty**, which
          the referee names:


          - **2** is Easy as Pie

          - **3** is Eggs and Coffee

          - **4** is Hard Boiled

          - **5** is Dicey

          - **6** is Risky Business


          At difficulty 1, do not bother the dice.
        examples:
          - example: skill
            name: "Joe crosses a rope bridge, with a stat of 2 and three ranks. How rotten is it?"
            stat: 2
            ranks: 3
            difficulty: 4
      - name: The red die
        text: >-
          The red **stat die** takes no notice of the difficulty. It needs a 6 if your stat is 1, a
          5 if it is 2, a 4 if it is 3, and so on down to 2. You always roll it, so you may try
          anything, trained or not.
        examples:
          - example: skill
            name: "Sam has a stat of 3, and a bomb to defuse at difficulty 6. Does training help?"
            stat: 3
            ranks: 0
            difficulty: 6
            vary: ranks
      - name: When no skill fits
        text: >-
          Holding your breath or heaving a door is a **general action**. Roll as many white dice as
          the stat, against the difficulty. There is no red die, and no [[Edge|edge]] or
          [[Psyche|psyche]].
        examples:
          - example: general
            name: "Sam holds up the portcullis with plain Strength, at difficulty 5."
            dice: 3
            difficulty: 5
      - name: When somebody objects
        text: >-
          In an **opposed roll** both sides roll, and more successes win. A tie goes to whoever is
          resisting.
  - id: half-actions
    name: Half an action
    source: house
    drawing: swing
    rules: [half-actions]
    text: >-
      Do a thing well enough and there is time left over to do something else on the way out.
    sections:
      - name: Earning it
        text: >-
          Two or more successes on a skill or a general action finish the job with **half an
          action** to spare. Attacks, psi and a ship's panel never earn one, and nor does another
          half action.
        examples:
          - example: skill
            name: "Joe swings across the ballroom, with a stat of 3 and four ranks."
            stat: 3
            ranks: 4
            difficulty: 4
      - name: Spending it
        text: >-
          Use it at once, on anything, even an attack. You roll half of your dice, rounded up, and
          the red die is always one of those that you keep. Halve first; then [[Edge|edge]] and add
          [[Psyche|psyche]] as usual.


          In a fight you are simply asked to declare again. Outside one, tick **Half action** in the
          tray.
        examples:
          - example: skill
            name: "As he lands, Joe snatches the plans. His five dice have become three."
            stat: 3
            ranks: 4
            difficulty: 4
            half: true
  - id: edge
    name: Edge
    source: house
    drawing: draw
    rules: [edging, edging-in-detail]
    text: >-
      Nobody rolls for initiative. If you want to shoot first, you pay for it by shooting worse.
    sections:
      - name: Everyone at once
        text: >-
          In a [[Fights|fight]] everyone declares a move, and then it all happens together. Two
          people can drop each other with the same bang.
      - name: Unless you hurry
        text: >-
          To act sooner, **edge** some of your white dice. They turn yellow, and each needs one more
          than the difficulty. Whoever edges the most dice goes first, and anyone who is dropped
          before their turn loses it.


          A human is hit on a 5, so against one your edged dice need a 6. At difficulty 6 they
          cannot hit at all. The red die is never edged.
        examples:
          - example: skill
            name: "Hank, a crack shot with four ranks, draws on a hired gun. His revolver is ×2."
            stat: 3
            ranks: 4
            difficulty: 5
            edge: 1
            multiplier: 2
            vary: edge
      - name: The bidding
        text: >-
          You can see what the enemy has bid, and raise your own until the referee locks the round.
          A bid never comes down. Equal bids act at the same moment.


          Edge when one hit will finish them, or one of theirs will finish you. Otherwise take your
          time. A side with **surprise** goes first in the opening round, whatever anybody bids.
  - id: psyche
    name: Psyche
    source: house
    drawing: two-minds
    rules: [psyche, end-of-the-night]
    text: >-
      Every human is part brute and part calculating machine. Both will help you, and both send a
      bill.
    sections:
      - name: Two pools
        text: >-
          You begin each session with purple **aggression** dice and blue **logic** dice. Add one or
          two to a skill roll before you make it. They need the difficulty, like white dice. Some
          skills take aggression, some logic and some either, and the tray offers only what fits.
        examples:
          - example: skill
            name: "Sam, with two ranks, swings at a man twice his size. How angry is he?"
            stat: 2
            ranks: 2
            difficulty: 5
            psyche_dice: 1
            multiplier: 1
            vary: psyche-dice
      - name: One drives out the other
        text: >-
          Each die that you spend also **sets aside** one of the other kind, if you have one left.
          Start with 4 aggression and 2 logic, lose your temper for two dice, and you have 2
          aggression and no logic at all until next session.
      - name: The end of the night
        text: >-
          When the session ends, take the kind that you spent more of, or aggression on a tie. Halve
          the number spent, round up and add 1: that is the difficulty of a general action of Will,
          6 at most.


          With no success you have a **complication**, such as [[The Shakes]], all through your next
          session. Spend the dice anyway. Nobody remembers the hero who went home with a full pool.
        examples:
          - example: end-of-night
            name: "Sam, with a Will of 2, has been spending aggression all evening."
            will: 2
            spent: 5
  - id: fights
    name: Fights
    source: house
    drawing: brawl
    rules: [attacks, ammo-and-cover, wounds]
    text: >-
      Say what you do, bid to do it first, roll, and see who is still standing.
    sections:
      - name: A round
        text: >-
          1. Everyone **declares** a move and a target, and may bid [[Edge|edge]].

          2. The referee **locks** the round.

          3. Fighters **roll**, from the highest edge down.

          4. Each group's hits **land** together, once anyone with a shtick for the occasion has
          used it.


          You need not leave your sheet. Each step comes to the foot of your screen.
      - name: Hitting and hurting
        text: >-
          The target sets the difficulty: **5** for a human, and **4** for a Martian or a beast.
          Cover adds 1. Your damage is your successes times the weapon's **multiplier**, so fists do
          1 for each success, and a rifle 3.


          An attack uses a round of ammunition, and reloading takes your action. An automatic can
          fire a burst of five for one more white die.
        examples:
          - example: skill
            name: "A ×3 rifle and three ranks. Try a Martian at 4, a man at 5, and a man behind a piano at 6."
            stat: 2
            ranks: 3
            difficulty: 5
            multiplier: 3
      - name: Being hurt
        text: >-
          At 0 **life** you are down. Below −10 you are dying, and your friends have as many rounds
          as your Toughness to do something about it. A healing spray gives back 4, first aid 1 for
          each success, and a day of rest 1.


          Any attack can be **non-lethal**. That damage is counted apart, knocks you out when it
          matches the life that you have left, and is gone when the fight ends. Prisoners can answer
          questions.
  - id: psi
    name: Powers of the mind
    source: house
    drawing: seance
    rules: [psi, psi-in-detail]
    text: >-
      Witches and Warlocks roll first, and decide afterwards what they meant to do.
    sections:
      - name: The ladder
        text: >-
          Each **talent** is a ladder of four rungs. Roll your Will die and your ranks in Psi
          Development, at difficulty 4, or at a creature's own number if it is the target. Each
          success climbs one rung.


          You may stop lower than you reached. Every success that you leave unused makes the effect
          last longer.
        examples:
          - example: psi
            name: A Witch with a Will of 3 reaches out with Telekinesis.
            talent: telekinesis
            will: 3
            ranks: 3
      - name: Learning
        text: >-
          You begin with one talent in full and one in part, which stops at the second rung. Each
          level completes that one and starts another.


          A [[Psi Witch]] adds logic dice and a [[Psi Warlock]] aggression. Either will sooner or
          later have a visit from [[The Golden Dawn|the Golden Dawn]].
  - id: ships
    name: Ships and panels
    source: house
    drawing: cockpit
    rules: [stations, the-station-pool, other-controls, foreign-panels]
    text: >-
      The ship is the biggest member of the party, and each of you flies a piece of her from your
      own phone.
    sections:
      - name: Take a seat
        text: >-
          Every seat has a **panel**, and a **pool** of dice to spread over it: your Intelligence,
          Perception and Agility added together, with your ranks in that station's skill. Tap a
          dashed square to place a die. It stays there from turn to turn. There are never enough,
          and **Suggest** will lay them out if you are in a hurry.
      - name: What the dice buy
        text: >-
          - **Aim** makes one bogie 1 easier to hit, for up to three dice.

          - **Defense** is rolled with the armor against one bogie.

          - **Velocity** wins back speed when the turn ends.

          - **Control** flies a maneuver well.

          - **Sensors, shields** and the like are rolled at 4, with the red die of their skill.


          Air ties up one to three dice, and each damaged surface or offline system wants one too. A
          battered ship leaves little over for shooting.
        examples:
          - example: skill
            name: "The engineer, with a stat of 2, tries to restart the guns. Each die placed rolls as a rank."
            stat: 2
            ranks: 2
            difficulty: 4
            vary: ranks
      - name: Somebody else's ship
        text: >-
          A panel is lettered in its builders' language. Steal a German fighter without reading
          German, and you get a row of knobs marked **Try**. Trying one teaches you what it does, by
          doing it. A crewmate who reads the language can teach you more quietly.
  - id: dogfights
    name: Dogfights
    source: house
    drawing: dogfight
    rules: [a-dogfight-turn, maneuvers, gunnery, damage-in-flight]
    text: >-
      Speed is money. The pilot spends it, the gunners make it count, and every hit lands at once.
    sections:
      - name: A turn
        text: >-
          1. The crew **set their dice** on their [[Ships and panels|panels]].

          2. The pilot may fly one **card**, paying for it in velocity.

          3. Each weapon may **fire** once.

          4. The enemy ships, called **bogies**, fire back.

          5. All the hits **land** together. Nobody edges.

          6. Velocity dice are rolled, and each 4 or more wins back 1, up to the ship's
          acceleration.


          A ship at velocity 0 is 1 easier to hit, so keep something in the bank.
      - name: Shooting
        text: >-
          Roll your gunnery against the target's number, less 1 for each die that you have on aim.
          The successes have to get past her armor, and those that do are multiplied by the weapon's
          value.
        examples:
          - example: skill
            name: "A gunner with three ranks and ×3 guns has a bogie at 5. Each aim die takes 1 off that."
            stat: 2
            ranks: 3
            difficulty: 5
            multiplier: 3
      - name: Being shot
        text: >-
          A hit uses up an armor box. You then roll the ship's hardness and your defense dice
          against that bogie, and each 5 or 6 cancels a success. Countermeasures cancel a missile's
          on a 3.


          Four successes that get through are a **critical**, which breaks something. Put a die on
          whatever is broken, or it will get worse. If she is wrecked, everybody bails out and loses
          a die's roll of life.
        examples:
          - example: general
            name: Hardness and defense dice together. Each success cancels one of the bogie's.
            dice: 4
            difficulty: 5
  - id: jumps
    name: Between the stars
    source: house
    drawing: sun-dive
    rules: [drives, jumps-and-upkeep]
    text: >-
      To reach another star, point the ship at this one and trust the astrogator.
    sections:
      - name: Three drives
        text: >-
          The **maneuver drive** docks, lands and fights. The **system drive** crosses between
          planets, in straight lines. The **jump drive** works only deep in a star's gravity, which
          is why every long voyage begins with a dive at the sun.
      - name: The jump
        text: >-
          Open the star chart and plot a course, and each leg comes to whoever must fly it. A jump
          burns a block of fuel and takes a day for each light-year, rounded up, or seven days off
          the chart.


          Roll Astrogation at 4. Every success after the first saves a day. With none you still
          arrive, but late, or a long way from where you meant to.
        examples:
          - example: jump
            name: Sol to Sirius is nine days. The astrogator has a stat of 3.
            stat: 3
            ranks: 3
            days: 9
      - name: Keeping her flying
        text: >-
          After each jump or dogfight somebody rolls General Repair for **upkeep**, and with fewer
          than two successes a part wears. A failed part needs a spare that fits, and a Soviet valve
          will not fit a British pump. This is why heroes carry freight, and why they look so
          thoughtfully at wrecks.
  - id: levels
    name: Levels and serials
    source: house
    drawing: picture-house
    rules: [levels]
    text: >-
      There are no points for killing things. You get better by living to see next week's episode.
    sections:
      - name: Surviving
        text: >-
          Each session that you survive is a point. You reach level 2 at **3** points, and the later
          levels at 7, 12, 17, 23, 29, 36, 43 and 51. Each level is meant to be one **serial**, with
          a villain of its own, so the first villain has three nights to live.
      - name: What a level brings
        text: >-
          You gain your class's life, a rank in four skills, a psyche die and a new shtick. Level 4
          also raises your primary stat, and level 8 any other. Pilots learn a card, and psis a
          talent. A button at the foot of your screen leads you through it.
        examples:
          - example: skill
            name: "The same Dicey shot, with a stat of 2, as the ranks pile up."
            stat: 2
            ranks: 1
            difficulty: 5
            vary: ranks
      - name: Shticks
        text: >-
          A **shtick** is a trick that belongs to your class. Some are always at work, and the sheet
          has already counted them. Some are offered in the roll tray when they fit. The rest have a
          **Use** button, and most of those come back each session.


          Every class's page lists all ten, such as the [[Soldier|Soldier's]]. After level 10 there
          is nothing left to gain but loot, relics and a very large house.
