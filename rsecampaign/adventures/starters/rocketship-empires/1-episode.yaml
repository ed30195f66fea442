episodes:
  - title: A Dead Man Buys a Round
    notes: |
      **You need no preparation.** Take the scenes in order. Read the boxed words aloud, follow the numbered steps, and press the buttons that they name. When a scene is over, press **Next scene** at its foot. If the top of your screen offers **Start session**, tap that first.

      **The secret.** [[Mr. Pell]] thinks that he was murdered. In fact he died on purpose, to escape [[Lady Strake]] and to forget a tune that unlocks [[Toliman Light]]. She wants the tune, to wreck a peace ship. Tonight she frightens the heroes, befriends them, and sends them off to jog his memory. [[The Martian Who Died on Tuesday|The serial's page]] has the whole story.

      **Four habits.**
      - A call for a roll goes to every phone. **The party succeeds if at least half of the heroes do.** Tap **Done** at the foot of your screen once you have read the answers.
      - For an idea that no button covers, say yes, or use **Call for a roll** at 4. A failure costs time or skin, and never stops the story.
      - **Show** puts a picture on every phone. Tap **Put away** when they have seen it.
      - Any slip can be undone from the log.

      **Tonight teaches** a roll, a brawl, psyche dice and the ship's panels.

      | they should learn | from |
      |---|---|
      | he died at Toliman Roads | a coal token, a laundry mark, a séance |
      | Lady Strake is not what she seems (no hurry) | the mufflers, the violets, her slip about the airlock |
    scenes:
      - title: The guest of honor is late
        read_aloud: |
          Croydon Rocketport, 1936, in the rain. Each of you has had a black-edged card, inviting you to the Mooring Mast to mourn a Martian who once did you a good turn.

          At eight o'clock the door opens, and the deceased ducks under it. He is eight feet tall, in a bowler hat. “So good of you to come,” he says. “I am told that we were friends. I was murdered three weeks ago, and I wondered if you would find out who did it. What will you drink?”

          Behind him, the bar has gone rather quiet. Take a look around.
        notes: |
          *New to this? Open Plans and secrets, above this scene. It takes a minute to read.*

          1. Press **Call for Investigation**. A tray opens on each phone, and each player taps **Roll**.
          2. Press **Show A black-edged card**, and ask each player: who are you, and what did he do for you? A ready-made hero's sheet says. For any other, he once paid their fare home.
          3. Press **Show Mr. Pell**, and let them question him.

          > **New rule: a roll.** You roll one red die for your stat, and a white die for each rank of skill. The tray shows what each die needs, and one success is enough. ([[Rolling the dice]])

          **Each hero who succeeds** sees big men in matching gray mufflers, not drinking. One is quietly bolting the door. **Each who fails** sees only that Mr. Pell's hands are shaking. If at least half succeed, the party has the drop on the men in the next scene.

          **Mr. Pell** is gentle, formal and scared. He says:
          - *Dead?* “We come back, you know, in a new body. But only with scraps.”
          - *What scraps?* “Violets. A door with stars behind it. And this.” Hum three rising notes. “There are seven, I think. It itches.”
          - *Where?* “I kept the lighthouse at Alpha Centauri. I vanished from it a year ago. After that, nothing.”
          - *Why us?* “You are in my will. I have left you a spaceship.”
          - *The police?* “They say that they cannot proceed while the victim keeps interrupting.”

          Whenever you want an odd remark from him, press **Roll on Scraps of Mr. Pell**.

          **Next,** when the questions slow, or anyone goes near the men: *Gentlemen in gray mufflers*.
        buttons:
          - {kind: call, roll: skill.investigation, difficulty: 3}
          - {kind: show, page: A black-edged card}
          - {kind: show, page: Mr. Pell}
          - {kind: table, table: Scraps of Mr. Pell}

      - title: Gentlemen in gray mufflers
        read_aloud: |
          Chairs scrape. The men in gray mufflers stand up all together, like a choir.

          “The long gentleman is coming with us,” says the widest, and he picks up a table to show that he means it. The landlady sighs, and takes down the mirror.

          “No shooting!” she calls. “I've just had the ceiling done!”
        notes: |
          **What is going on.** They are hired to give a fright, and lose. They fight with fists, to subdue, so no hero can die here. A man who is shot is only winged, but the landlady bars whoever did it.

          1. At the foot of this scene, press the first **Fight** if the party spotted them, or else the second. The numbers fit your party.
          2. Each player taps **Declare** to throw a punch, or **Choose** for another move. The bruises are counted apart from life.
          3. Tap **Lock the round** if you are asked. Players tap **Roll** in turn. The enemies roll by themselves.
          4. Repeat until one side is down, then tap **End the fight**.

          > **New rule: a fight.** Everyone declares, then all act at once. A human is hit on a 5, and damage is successes times the weapon. To go first, tap **Raise**: that die is harder to hit with. ([[Fights]], [[Edge]])

          **Color for a hit:** the dartboard, the pickled eggs, the piano, Mr. Pell saying “Oh, well struck.”

          **If they win, or scare the men off** (they run after three rounds: tap **Manage**, then **End this fight now**), they find:
          - a brass token in every pocket: **ONE SCUTTLE, T. ROADS COAL CO.** Any pilot knows Toliman Roads, at Alpha Centauri.
          - that the mufflers are hand-knitted, each with one violet thread.
          - that the men know little: “A big chauffeur paid us. Said to rough you up and not to hurt the Martian.”

          **If they lose,** police whistles send the men running, without Mr. Pell. One drops his token, and another his muffler. Bruises clear when the fight ends.

          **Next:** *A friend to sailors*.
        buttons:
          - {kind: fight, enemies: [{id: gray-muffler, per: 1}, {id: gray-muffler, per: 2}], surprise: party, non_lethal: true}
          - {kind: fight, enemies: [{id: gray-muffler, per: 1}, {id: gray-muffler, per: 2}], non_lethal: true}

      - title: A friend to sailors
        read_aloud: |
          The police arrive in time to arrest the wrong people. The sergeant has his notebook out when a Rolls-Royce draws up, and a tiny old lady comes in on the arm of an enormous chauffeur. She is knitting. Every sailor in the room takes off his cap.

          “These are friends of mine, Sergeant,” she says, and the notebook goes away. She pops a lozenge into her mouth, and looks up at Mr. Pell. “You poor creature. Out of an airlock, and all alone! Somebody must get to the bottom of it. Do let me pay.”
        notes: |
          **What is going on.** This is the villain. Play her as the nicest person in the world. She wants them to take Mr. Pell to where he died. Her chauffeur, Mudge, leaves his newspaper on the bar.

          1. Press **Show Lady Strake**, then **Show The Evening Comet**.
          2. Press **Start Time lost**. Say: “Something bad is on its way. This clock counts your delays.”
          3. Let them talk, then press **Call for Conversation**.

          **Each hero who succeeds** notices one thing, in this order. **If all fail,** Mr. Pell shivers as she leaves, and says, “Violets.”
          - Her lozenges smell of violets.
          - Her wool is gray, with one violet thread.
          - Nobody had told her about an airlock. Even Mr. Pell did not know.

          **If challenged,** she twinkles: “I knit for four thousand sailors, dear, and some are naughty.” Or: “A door with stars behind it? What else could it be?” A mind reader hears only stitches being counted, very hard. Six policemen adore her, so nobody can lay a hand on her tonight.

          **Mudge** says only, “That's my Elsie, in the paper. She's a stewardess.” Her ladyship does not hear.

          **The choice.** She offers $100 each, and a hamper for the voyage.
          - **They accept:** press **Pay 100 dollars each**. The hamper hides a wireless beacon. Remember that they have it.
          - **They refuse:** “How proud. I do like that.” They have no hamper, and must pay their own way.

          **Next:** *Where does a Martian go to die?*
        buttons:
          - {kind: show, page: Lady Strake}
          - {kind: show, page: The Evening Comet}
          - {kind: clock, name: Time lost, by: 0, segments: 6}
          - {kind: call, roll: skill.conversation, difficulty: 4}
          - {kind: pay, amount: 100, reason: "From the Widows' Fund"}

      - title: Where does a Martian go to die?
        read_aloud: |
          Morning, and the mail rockets are going up through the fog. Mr. Pell turns out his pockets on the breakfast table.

          “I have two ideas,” he says. “Somebody has posted my old overcoat to the Lost Property Office. And the Golden Dawn has a medium, who is willing to call up my ghost. She has never done it with the deceased in the room. Which shall we try?”
        notes: |
          **What is going on.** Both leads, like the coal token, point to [[Toliman Roads]]. They may try either, or both. Each gives its clue whatever the dice say, and success gives more.

          > **New rule: psyche.** Before you roll, add up to two purple or blue dice in the tray. They do not come back until next session, and spending many may leave you rattled. ([[Psyche]])

          **Lost Property.** Mr. Gudgeon, the clerk, has eleven thousand umbrellas and no index. Press **Call for Investigation**.
          - *Always:* the coat has a laundry mark, **TANSY, TOLIMAN RDS**, and a note: “Left on a hatch. Washed it. So sorry.”
          - *Success:* the left cuff is worn through, as by a shackle. He was a prisoner.
          - *Failure:* the search takes two days. Press **Time lost +1**.

          **The séance,** at [[The Golden Dawn]], across from Scotland Yard. Miss Oddie, the medium, eats toffee throughout. Everyone holds hands: press **Call for Will**. With no skill, you roll a die for each point of the stat.
          - *Always:* all see two suns, and washing hung between dead ships. Miss Oddie knows it: “Toliman Roads.”
          - *Success:* they feel what he felt at the end. It was not fear. It was **triumph**.
          - *Failure:* the table hits the ceiling, and comes down on those who failed. Tap their names under **Hurt by 1**.

          A psi who reads the coat's past feels that same triumph, and sees a washerwoman crying.

          **If they go straight to the ship** on the strength of the token, good for them: skip this scene.

          **Next:** *Tuesday's Child*.
        buttons:
          - {kind: call, roll: skill.investigation, difficulty: 4}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: call, roll: stat.will, difficulty: 4}
          - {kind: hurt, points: 1, harm: damage}

      - title: Tuesday's Child
        read_aloud: |
          Hangar Nine smells of hot oil and old oranges. In it stands a tramp freighter with two gun turrets, a dent for every port, and a geranium in the pilot's window. Her name is *Tuesday's Child*.

          “I bought her for my retirement,” says Mr. Pell. “She is yours, since I am dead.”

          There is a chain around her landing leg. At the other end, on a camp stool, sits a small man with a receipt book.
        notes: |
          **Mr. Crimp, the bailiff,** wants a year's hangar rent: $60 for each hero. He holds that the will is void, “the deceased being present”. He longs to be thought important. Offer three ways:
          - **Pay.** Each player taps **Cash** on their sheet, and spends $60. One may pay for another. It needs no roll, only the money.
          - **Bluff,** as inspectors or undertakers. Press **Call for Deception**. *Success:* he salutes, and unlocks it.
          - **Steal her** at his tea break. Press **Call for Stealth**. *Success:* he comes back to a chain.

          *If either fails,* they spend two days before a magistrate, who finds Mr. Pell legally dead and gives them the ship. Press **Time lost +1**.

          **Then go aboard.**
          1. Press **All aboard Tuesday's Child**. It seats each hero by their skills. A sixth flies her escort, a Hurricane that was under a tarpaulin, and comes aboard to sleep.
          2. Each player taps the **Ship** tab, to see their own panel. It is quiet until there is something to shoot at, next time.
          3. Ask each what their station looks like, and what they find left in it.

          > **New rule: the ship.** Each seat has a pool of dice to place on its panel, where they stay until moved. Anyone aboard may work an empty seat. **Take seat** swaps places. ([[Ships and panels]])

          If they took her money, Lady Strake's hamper is in the galley. Anyone who thinks to empty it finds a ticking wireless beacon in the pork pie.

          **Next,** when the pilot says “Go”: *The fourth note*.
        buttons:
          - {kind: call, roll: skill.deception, difficulty: 4}
          - {kind: call, roll: skill.stealth, difficulty: 4}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: ship, name: "Tuesday's Child", packet: other-woman, place: earth, escort: hurricane}

      - title: The fourth note
        read_aloud: |
          She goes up like a brick with a grudge. The fog turns pink, then blue, then black, and there is all England behind you, small enough to post.

          That night, in the middle watch, you wake to the sound of humming. Three notes, rising. Then a fourth. Mr. Pell's bunk is empty.

          You find him through the little round window of the airlock. He is on the wrong side of it, in his nightshirt, fast asleep. He is smiling. And his hand is closing on the lever that opens the outer door.
        notes: |
          **Stop here.** Whatever they shout, say: “Next week!” The ship's log still has her at Earth, which is right: she sets her course next time.

          1. Press **Title card: To be continued**. It shows on the television, if you have one.
          2. Tap **End session**, at the top of your screen, and leave everyone marked as having survived. To play on tonight, choose **Go straight on** there.

          > **New rule: the end of the night.** Each survivor earns a point, and three points make level 2. Anyone who spent psyche dice rolls, by themselves, and may start next time with a complication. ([[Levels and serials]])

          **Note for next time** whether the hamper's beacon is still aboard. Your screen has **Scratch notes** for that (on a phone, under **Desk**).

          **Next:** episode 2, which will be waiting on this screen.
        buttons:
          - {kind: title, heading: To be continued, line: "Will Mr. Pell die twice in one month? See Three Hundred Hulks!"}
