episodes:
  - title: Three Hundred Hulks
    notes: |
      Tap **Start session**, which refills everyone's psyche dice. Then read the first scene.

      **So far.** The heroes have a ship, a Martian with four notes of a tune, and a bearing: [[Toliman Roads]], at Alpha Centauri.

      **The secret.** [[Lady Strake]] has gone ahead in her yacht. Each shock gives [[Mr. Pell]] another note, so she arranges shocks. His old cell has a microphone in it, ready for the seventh.

      **Tonight teaches** a jump and a dogfight. As before, the party succeeds if at least half of the heroes do. **Time lost** stops at 0 and at 6. If it will go no further, just play on. If nobody has started that clock, its button is **Start Time lost**, beneath a scene's notes.

      | they should learn | from |
      |---|---|
      | which hulk was his prison | the laundry, the cats, the coal books, the chart itself |
      | he was not murdered | his smile in the airlock, what Ma Tansy saw, the wall of his cell |
      | Lady Strake is the villain | the hamper, Dickie's pay packet, the coal account, the wool in the guardroom |
      | she means to wreck the *Concordia* | the newspaper, what the tune is for, the ringed timetable |

      **If they call for help,** the Navy at New Albion is three days off and will not hear a word against her ladyship. The Martian consul promises a reply within the century.

      **If they want to turn back,** Mr. Pell says: “The notes are coming anyway. I should like to be among friends when I learn what they are for.”
    scenes:
      - title: The wrong side of the door
        read_aloud: |
          When we left our heroes, the late Mr. Pell was sleepwalking in the airlock, with his hand on the lever, about to become later still!

          The inner door has locked itself. A red lamp is flashing. The lever has moved an inch, and frost is creeping around the edge of the outer hatch. What do you do?
        notes: |
          **What is going on.** His body is repeating the last thing that it remembers. Let them choose one plan:
          - **Cut the power, or pick the lock:** press **Call for Ship Repair**.
          - **Force the door:** press **Call for Strength**.
          - **Talk him awake,** by the speaking tube or mind to mind: press **Call for Conversation**.

          *Success:* they have him by the nightshirt with a second to spare. *Failure:* the hatch opens a crack, and they haul him in through a gale of cutlery. Tap the name of each who failed under **Hurt by 2**. He is saved either way.

          **Awake, he says:** “How odd. My hand knew just how that lever works. And I was so *pleased* with myself. Is that usual, when one is being murdered?”

          **The hamper,** if they still have it, has burst in the excitement. Press **Call for Investigation**.
          - *Success:* there is a wireless beacon in the pork pie, stamped AMALGAMATED ORDNANCE. They may smash it, or send it off in a bottle.
          - *Failure:* it is an excellent pie, and they save it for later. The beacon stays aboard.

          > **New rule: wounds.** At 0 life you are down, but not dead. A day's rest heals 1, and days in flight count. For first aid, roll Medical from your sheet, and choose the patient.

          **Next:** *Down the well*.
        buttons:
          - {kind: call, roll: skill.ship-repair, difficulty: 4}
          - {kind: call, roll: stat.strength, difficulty: 4}
          - {kind: call, roll: skill.conversation, difficulty: 4}
          - {kind: hurt, points: 2, harm: damage}
          - {kind: call, roll: skill.investigation, difficulty: 4}

      - title: Down the well
        read_aloud: |
          There is only one way to another star, and that is to dive at your own. For four days the Sun grows, until it is a wall with no edges, and the butter has to be kept in a space suit.

          “One aims just to the left of the middle,” says Mr. Pell. “Then one looks for my Light, and comes out where it points. I have never lost a ship. Whenever you are ready.”
        notes: |
          1. If anyone has no seat, press **All aboard Tuesday's Child**.
          2. Press **Set a course for Alpha Centauri**. Each leg now appears at the foot of the right player's screen.
          3. One player taps **Engage**, for the cruise to the Sun. Ask everyone how they pass four days.
          4. The best astrogator taps **Jump**. This is a good roll for logic dice.

          > **New rule: a jump.** It is one Astrogation roll, one block of fuel, and a day for each light-year. Extra successes save days. A failure still gets you there, late or off course. ([[Between the stars]])

          **Success:** read, “The Sun opens like an eye. Then there is a long gray nothing, with one white spark in it, and you steer for the spark.” Press **Show Toliman Light**.

          **Failure:** the same, but the spark takes some finding. Press **Time lost +1**. If she is off course, the crew taps **Roll upkeep** and **Engage** until she is at the star.

          **Mr. Pell,** on seeing his Light: “It runs itself, really. I only dust it. If it were a hair out, of course, we should have come up inside the sun.”

          **If a failed part strands her,** here or later, a tug comes by. Press **Tow to Alpha Centauri** and **Time lost +1**.

          **Next,** as soon as she arrives: *Wreckers!*
        buttons:
          - {kind: ship, name: "Tuesday's Child", packet: other-woman, place: earth, escort: hurricane}
          - {kind: course, place: alpha-centauri}
          - {kind: show, page: Toliman Light}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: course, place: alpha-centauri, towed: true}

      - title: Wreckers!
        read_aloud: |
          Two suns, one gold and one orange, and the great white beam swinging between them. You have about a second to admire it.

          Then soot-black fighters drop out of the glare, and a line of holes walks across the galley wall. The wireless crackles. “*Tuesday's Child*, heave to!” says a very young voice. “Or, um. Else.”

          Stations, everybody!
        notes: |
          **What is going on.** They have orders to terrify Mr. Pell, and on no account to kill him.

          1. **If the beacon is still aboard,** they were waiting, and have shot away the aerial: press **Time lost +1**.
          2. Press **Dogfight**. The numbers fit your party.
          3. Each player follows the red button at the foot of their screen: **Set my dice**, then **Fly a card** or **Fire**, or **Ready**. The enemies roll by themselves.
          4. When the last is beaten, the dogfight ends by itself. After four turns, or once the ship's structure is under 40, they have given their fright, and run: tap **Manage**, then **End the dogfight**.

          > **New rule: a dogfight.** Dice on *aim* make a bogie easier to hit, and dice on *defense* cancel its hits. The pilot flies one card a turn, and all shots land together. ([[Dogfights]])

          Tell a new pilot that [[Jink]] is the safe card. A small crew can also fire from the empty seats, by their names at the top of a panel. To run for it, the pilot flies [[Break Off]]: count that as a win, with no prisoner.

          **In the thick of it,** Mr. Pell shrieks a fifth note, and looks astonished.

          **If she is wrecked,** the dogfight ends by itself, and everyone bails out. A passing tug gathers up the heroes, Mr. Pell and the pieces, and mends her. Press **Tow to Alpha Centauri** and **Time lost +1**. Either way, go on to the choice.

          **The choice.** One wrecker has bailed out, and is falling sunward. Fetching him takes most of a day.
          - **Save him:** press **Time lost +1** and **Show Dickie Sprott**. He sobs, and tells all: “We was only to scare you.” His pay packet is from the **Mariners' Widows' Fund**. The gang's password is **“Knit one”**, which will open two doors later.
          - **Leave him:** his friends may come back for him. Mr. Pell is very quiet at dinner.

          **Next:** *A town made of shipwrecks*.
        buttons:
          - {kind: dogfight, bogies: [{id: wrecker, number: 1}, {id: wrecker, per: 2}]}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: course, place: alpha-centauri, towed: true}
          - {kind: show, page: Dickie Sprott}

      - title: A town made of shipwrecks
        read_aloud: |
          Toliman Roads is three hundred dead ships, chained together and white with frost. Children in cut-down space suits skip from hull to hull. Washing hangs between the funnels, stiff as boards.

          Mr. Pell presses his face to the glass, and hums a sixth note. Then he sits down suddenly.

          “Oh dear,” he says. “I know what the tune is. It is the key to my Light. Whoever sings it can point the beam wherever they like. I think that we had better find out who was asking.”
        notes: |
          1. Press **Set a course for Toliman Roads**. The crew taps **Roll upkeep** (once for the jump and once for the fight), **Engage** and **Take her in**.
          2. If she is stranded, or they want her mended, press **Tow to Toliman Roads**. The Roads hate wreckers, and do it for nothing.
          3. Press **Show Toliman Roads**. He was held in one of the seven named hulks. Players can tap the map to point.

          **It is the *Patience*,** the only one drawn without frost. Whoever sees that needs no roll. Each place below gives its clue anyway. *Success* adds the rest. At the first *failure* here, word gets about: press **Time lost +1**.

          **The wash-house.** Press **Show Ma Tansy** and **Call for Conversation**.
          - “A year I washed nightshirts seven foot long, my duck, for the *Patience*. And her empty!”
          - *Success:* “I saw him go. Nobody pushed him. He hung up his coat on the hatch, and he *waved*.”

          **The coal office.** Mr. Ng, the clerk, is asleep on the ledger. Press **Call for Stealth**.
          - The *Patience* burns a ton a week.
          - *Success:* the bill goes to the Mariners' Widows' Fund.

          **The Cat and Boiler,** a pub, has lost all its cats. Press **Call for Investigation**.
          - They are asleep in the gangway of the *Patience*, against a warm bulkhead.
          - *Success:* crates went in there by night, with German on them.

          **If they name Lady Strake** as the villain by now, with a reason, they are a step ahead: press **Time lost −1**.

          **Next:** *The warm hulk*.
        buttons:
          - {kind: course, place: toliman-roads}
          - {kind: course, place: toliman-roads, towed: true}
          - {kind: show, page: Toliman Roads}
          - {kind: show, page: Ma Tansy}
          - {kind: call, roll: skill.conversation, difficulty: 4}
          - {kind: call, roll: skill.stealth, difficulty: 4}
          - {kind: call, roll: skill.investigation, difficulty: 4}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: clock, name: Time lost, by: -1, segments: 6}

      - title: The warm hulk
        read_aloud: |
          You step over eleven cats, and through a rusty hatch into a corridor with a carpet. It is as warm as a bakery. It smells of violets.

          At the far end is a door nine feet high. In front of it stand figures of black iron, each with a key turning slowly in its back and a tea towel over its arm.

          Their heads come around, tick by tick. “PASS. WORD,” they say.
        notes: |
          Press **Show The Patience**. Mr. Pell insists on coming. There are three ways past the warders:
          - **The password,** “Knit one”, from Dickie or by a good guess. They bow, and answer, “PURL. TWO.”
          - **Pull out their keys,** while someone keeps them talking. Press **Call for Stealth**. *Success:* they run down. *Failure:* they fight.
          - **Smash them.** Press **Fight**. These blows are real, but a warder leaves anyone who is down.

          > **New rule: targets.** A machine has its own number to hit, and these need only a 4. Guns use ammo, and reloading takes an action. Purple dice are made for this.

          **If the heroes lose,** end the fight. The warders tidy them into the guardroom, and run down. Hours later Mr. Pell brings them around, from the first aid chest. Press **Time lost +1**, and go on.

          **The guardroom** is open, and needs no roll. It holds:
          - a rocking chair, and a ball of gray wool with one violet thread.
          - a timetable, with the *Concordia's* arrival at the Light ringed in red.
          - a postcard of the *Concordia*, in the stove, unburned: “Dear Dad, this is my ship! Love, Elsie.” It is addressed to Mr. Mudge, and somebody has made sure that he never got it. Tap a name under **Give Elsie's postcard**.
          - a first aid chest. If anyone is hurt, press **Heal everyone by 6**.

          The hold is sealed from the bridge, and cannot be opened yet.

          **Next:** *The seventh note*.
        buttons:
          - {kind: show, page: The Patience}
          - {kind: call, roll: skill.stealth, difficulty: 4}
          - {kind: fight, enemies: [{id: clockwork-warder, per: 1}]}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: loot, name: "Elsie's postcard"}
          - {kind: heal, points: 6}

      - title: The seventh note
        read_aloud: |
          The cell has a very long bed, a shackle with the lock picked, and a door with stars behind it. Somebody has pulled the bed away from the wall, so that you cannot miss what is scratched there.

          Mr. Pell reads it with his hat in his hands. “Why, that is my writing,” he says. “How clever of me. Do not finish the... oh. Oh, no. It is coming. It is like a sneeze.”

          He draws a long breath. One note. Two. Three.
        notes: |
          1. Press **Show The writing on the wall**, then **Reveal the truth about Mr. Pell**. That answers who killed him: later, tap **Tie up** beside that loose end, on the **Story** tab.
          2. Ask what they do. Lady Strake left the message as the last shock, and hung a microphone in the lamp. To gag him, drown him out or find it in time, press **Call for Agility**.

          *Success:* she gets six notes, and must guess the last. Press **Time lost −1**. *Failure:* all seven ring out. If anyone has him sing a **false** note, that succeeds with no roll.

          **Then read:**

          > The lamp clears its throat. “Thank you, dears,” says Lady Strake. “That will do nicely. I did ask him myself, for a year, but he needed to be among friends.”

          Press **Reveal the truth about Lady Strake**. She is at the Light already, and happy to chat by wireless:
          - *Why?* “Sixteen years of peace! Have you any idea what that does to a dividend?”
          - *What now?* “The *Concordia* will come out inside the sun. Everyone will blame everyone. So good for trade.”
          - *And us?* “I should hate you to feel the cold.”

          **Then read, and stop:**

          > Bolts bang like gunfire. The chains fall away. Under your feet, engines that died in 1929 cough twice, and roar. The *Patience* tears out of the raft, trailing washing, and points her nose at the sun.

          Press **Title card: To be continued**, and tap **End session**. The cats all got off.

          **Next:** episode 3.
        buttons:
          - {kind: show, page: The writing on the wall}
          - {kind: reveal, page: Mr. Pell}
          - {kind: call, roll: stat.agility, difficulty: 5}
          - {kind: clock, name: Time lost, by: -1, segments: 6}
          - {kind: reveal, page: Lady Strake}
          - {kind: title, heading: To be continued, line: "Is this the end? Do not miss The False Light!"}
