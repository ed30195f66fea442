# How to play. The figures in a text must agree with its example, and with the rules as played.
chapters:
  - id: start
    name: Start here
    source: house
    drawing: crew
    rules: [virtues-and-rank]
    text: >-
      You are a pirate with a wooden ship, the whole sky to sail her in, and five words that say who
      you are.
    sections:
      - name: What you do
        text: >-
          One of you is the **referee**, who plays the weather, the Fleet and everybody you rob.
          Each of the others plays a [[Renegades|Renegade]]. The referee says what is happening, and
          you say what you do about it. When something stands in your way, you roll.
      - name: You are what you believe
        text: >-
          There are no skills here, and no levels. You have up to five **virtues**, such as Honor,
          Cunning or Panache: three from your culture and two of your own. Their number is your
          **Rank**, and your Rank is how many dice you roll, for anything at all.


          Your dice are gold, and the other side's are lead. Each 4, 5 or 6 is a success. Get more
          than they do.
        examples:
          - name: "Lord Dragon, of Rank 5, shoulders past a sentry of Rank 2."
            dice: 5
            against: 2
      - name: Play it with a flourish
        text: >-
          Say how you do a thing, and why it matters to you, because that is worth [[Keys and
          flaws|a die]]. When the table is waiting for you, the foot of your screen says so. A word
          with a dotted line under it explains itself when tapped.
  - id: rolls
    name: Rolling for it
    source: house
    drawing: reef
    rules: [rolling, obstacles-and-successes]
    text: >-
      Your gold against their lead. The more that you are asking for, the more you must win by.
    sections:
      - name: Obstacles are made of words
        text: >-
          A person rolls their Rank against you. Anything else rolls one die for each word that the
          referee uses to describe it. A *Narrow* channel has one die. A *Difficult, Twisting,
          Narrow* channel has three, and a referee who is enjoying the description is a danger to
          shipping.
        examples:
          - name: "Molly Farthing, of Rank 5, runs the reef. How many words has it?"
            dice: 5
            against: 3
      - name: How much to win by
        text: >-
          - A **simple** action needs 1 success more than the other side: hit him.

          - A **complex** one needs 2 more: disarm him.

          - A **highly complex** one needs 3 more: fell him with a blow.


          You choose before you roll, and a tie is never enough.
        examples:
          - name: Rank 5 against a marine of Rank 3.
            dice: 5
            against: 3
            vary: complexity
      - name: "Dice, cards or coins"
        text: >-
          Anything that comes up half the time will do. A red card is a success, and so is heads.
          The tray will throw whichever you like, or take the count from real ones.
  - id: keys
    name: Keys and flaws
    source: house
    drawing: keys
    rules: [the-key, flaws, more-on-flaws]
    text: >-
      You are better at a thing when it matters to you, even if the reason does you no credit.
    sections:
      - name: The Key
        text: >-
          If one of your values bears on what you are doing, name it as the **Key**, and roll one
          more die. There is only one Key to a roll, however many would fit. Tap the value on your
          sheet, and tell the table why.
        examples:
          - name: "Lord Dragon swore to hold this door, so Honor is at stake. Four are pushing."
            dice: 5
            against: 4
            key: true
            vary: key
      - name: Flaws
        text: >-
          A **flaw** is a value that has the better of you. You may start with two, and the referee
          can award more. It adds nothing to your Rank, but it can be the Key, and it can be
          [[Spending yourself|expended]]. Any word can be either: one captain's Pride holds her up,
          and another's sinks him.
      - name: It takes one to know one
        text: >-
          For each flaw that you and your opponent share, you both gain a die, on top of any Key.
          The tray counts these for you, which is one way to learn something unpleasant about a
          stranger.
  - id: expending
    name: Spending yourself
    source: house
    drawing: last-coin
    rules: [expending, when-to-expend]
    text: >-
      When the dice fall short, you can make up the difference out of your own character.
    sections:
      - name: Cross it off
        text: >-
          After you see the roll, you may **expend** as many virtues or flaws as you like. Each is
          one more success, with no roll. Say what it costs you: the last of your Mercy, the end of
          your Pride.
        examples:
          - name: "Rank 5 against a storm of six words. What is it worth to you?"
            dice: 5
            against: 6
            expended: 1
            vary: expended
      - name: The price
        text: >-
          An expended value is crossed off until the next session. Your Rank stays the same, but
          that value cannot be the Key, or be expended again. Spend freely in the first hour, and
          you will meet the villain with nothing to believe in.
      - name: They can do it too
        text: >-
          Each side expends once, and the defender goes last. If you buy a win by the least that
          will do, one word from them takes it away.
  - id: combos
    name: One thing after another
    source: house
    drawing: chandelier
    rules: [combos, the-end-of-a-combo]
    text: >-
      Leap to the table, from the table to the chandelier, and from the chandelier onto the admiral.
    sections:
      - name: Stand or sacrifice
        text: >-
          When you succeed, you have a choice.


          - **Let it stand.** It happens, and any successes beyond those that you needed are carried
          forward as dice.

          - **Sacrifice it.** It was only a feint, and has no effect of its own, but you carry the
          whole margin.
        examples:
          - name: "Molly kicks a stool at a marine of Rank 3, with Cunning as her Key."
            dice: 5
            against: 3
            key: true
            shows: combo
            vary: complexity
      - name: The follow-up
        text: >-
          Carried dice all go on your next roll, which must follow from the last and be at least one
          step harder. Fail, or do something else, and they are gone. Nothing follows a highly
          complex action, so a combo is three rolls long at most.
        examples:
          - name: "She has carried three dice to her five, and goes for his sword."
            dice: 8
            against: 3
            complexity: 2
            shows: combo
  - id: fights
    name: Blades and blasters
    source: house
    drawing: duel
    rules: [order-in-a-fight, attacks, dodging, damage, penalties-and-healing, acting-at-0-dice, more-on-fighting]
    text: >-
      A pistol holds three shots and takes an age to load. That is why everybody has a sword.
    sections:
      - name: Who goes first
        text: >-
          The higher Rank, less any penalty for armor. You may **wait** instead, and interrupt
          somebody later by beating them in a roll of Rank.
      - name: The blow
        text: >-
          Roll your Rank and your weapon's dice against their Rank and armor. What you win by is
          called **X**.


          There are no hit points. A wound takes dice away: a **temporary** penalty from the next
          action only, and a **lasting** one until it is healed. A sword or pistol does X temporary
          and X + 1 lasting. Fists do less, and rifles a great deal more.
        examples:
          - name: "Rank 5 and a sword of one die, against a duelist of Rank 4."
            dice: 6
            against: 4
            shows: wound
      - name: Not being there
        text: >-
          Once you have seen an attack, you may **dodge**, with no roll. It works if your Rank, less
          your penalties for armor and lasting wounds, is at least the attacker's successes, or more
          than their Rank. It costs your next action, and you can owe only one.
      - name: "Down, and up again"
        text: >-
          You are out of the fight when you are felled, or your lasting penalties reach twice your
          Rank. Before that you may find yourself with no dice. Name how many you want, and roll
          your full Rank against that many: win, and you have them for one action.


          A healer rolls their Rank, and each success removes a lasting penalty. That works once for
          each patient in a scene.
  - id: ships
    name: Ships and broadsides
    source: house
    drawing: broadside
    rules: [ship-classes, ship-combat, capital-ships, more-on-ships]
    text: >-
      A ship is three numbers and a personality. You add yourself to the numbers, and put up with
      the personality.
    sections:
      - name: What she is made of
        text: >-
          Her class gives her **Structure**, from 3 for a skiff to 100 for a dreadnought. Her
          [[Shipwrights|shipwright]] divides that among **Armor**, **Speed** and the **Firepower**
          of her guns.
      - name: Giving fire
        text: >-
          On the ship's turn, each of the crew may fire one weapon or make repairs. A gunner rolls
          Rank and Firepower against the other ship's Armor and her pilot's Rank. She loses X
          Structure, and as many points from her Armor, Speed or guns, as her own crew choose. At 0
          Structure she is finished.
        examples:
          - name: "A gunner of Rank 5 and a battery of 3, against Armor 2 and a pilot of Rank 3."
            dice: 8
            against: 5
            shows: structure
      - name: Getting out of the way
        text: >-
          A pilot who has seen the shot may **evade**, by rolling Speed and Rank to match its
          successes. Hit or miss, that costs the ship's next turn.


          A frigate or anything larger rolls her Structure in place of a Rank. A frigate's is 30. Do
          not fight the frigate. Get aboard her in a hat.
  - id: episodes
    name: Episodes and fortunes
    source: house
    drawing: treasure
    text: >-
      Each night is one tale, with a landfall at the start and a narrow escape at the end.
    sections:
      - name: The shape of a night
        text: >-
          The ship needs repairs or fuel, or meets a strange beast, a galactic storm or an invasion.
          You go in for the money. By the end you have done the right thing, and are trying to work
          out how it happened.
        examples:
          - name: "The last roll of the night: Rank 5 and a Key, against a fuse that is Short, Hidden, Wet and Lit."
            dice: 5
            against: 4
            key: true
            complexity: 2
            vary: expended
      - name: What carries over
        text: >-
          When the next session starts, every crossed-off value comes back. Wounds stay until
          somebody heals them, and carried dice are lost.


          Nobody gains a level. What you gain is gold, plunder, enemies and now and then a new flaw,
          which the referee gives when you have thoroughly earned it.
