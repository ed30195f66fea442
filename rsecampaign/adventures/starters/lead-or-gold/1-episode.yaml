episodes:
  - title: Bad Penny
    notes: |
      **You need no preparation.** Take the scenes in order. Read the boxed words aloud, follow the numbered steps, and press the buttons that they name. Tick a scene when it is over, and the next opens. If the top of your screen offers **Start session**, tap that first.

      **The secret.** The renegades' gold is alive, and eats iron. Lead puts it to sleep. [[The Marquis of Vesper]] is shipping a million such coins to Earth tonight, with their mother, so that he can sell the cure.

      **Four habits.**
      - A call for a roll goes to every phone. **The crew succeeds if at least half of them do.** Tap **Done** at the foot of your screen once you have read the answers.
      - For an idea that no button covers, say yes, or use **Call for a roll** with three words for what makes it hard.
      - **Show** puts a picture on every phone. Tap **Put away** when they have seen it.
      - Any slip can be undone from the log.

      | they should learn | from |
      |---|---|
      | lead stops the coins | the shot locker, Nan's teapot, the bill of lading |
      | the gold is bound for Earth | Nan's big order, the bill, the Marquis's poem |
      | the Marquis knows what it is | his wooden buttons, the bill's warnings, his lead mines |

      There are four ready-made renegades. A fifth or sixth player can take one from **Make a character**.
    scenes:
      - title: The plunder is hungry
        read_aloud: |
          Ten thousand gold crowns, and not a shot fired! You are an hour out of Vesper in the good ship *Impudence*, counting it for the third time, and it keeps coming to more.

          Then the cabin door falls off. Its hinges are gone. On the table, a coin puts out six little legs, walks over to a fork, and eats it.

          All through the ship you hear a sound like rain. It is the nails going. The deck tilts, the moon swings up to meet you, and somebody had better do something.
        notes: |
          *New to this? Open Plans and secrets, above this scene. It takes a minute to read.*

          1. Press **Call for Falling, Nailless, Infested**. A tray opens on each phone. Each player says what they do to save the ship, taps **Roll**, and then **Let it stand** or, if it failed, **Accept it**.
          2. Press **All aboard Impudence**. She is theirs, and is now on the **Ship** tab.
          3. Ask each player who they are, and what they had meant to buy.

          > **New rule: a roll.** You roll a die for each virtue, and the obstacle rolls one for each of its words. Every 4, 5 or 6 is a success, and you need more than it gets. ([[Rolling for it]])

          **Success:** she comes down in Vesper harbor like a swan with a hangover. **Failure:** she comes down through the fish market. Tap the name of each who failed under **Hurt by 1**.

          **Either way,** the coins pour over the side and swim for town. A few are left, in the shot locker, among the **lead** balls. Those are fast asleep.

          The coins bite, but do not care for flesh. They have not yet got to anyone's weapons. The harbor's carpenters can peg her together by the evening gun, but the harbor chain is up, and nothing sails until it is lowered.

          **Next:** *Always evening*.
        buttons:
          - {kind: call, words: "Falling, Nailless, Infested"}
          - {kind: ship, name: Impudence, plan: impudence}
          - {kind: hurt, points: 1, harm: club}

      - title: Always evening
        read_aloud: |
          On Vesper the sun has been setting for nine hundred years, and the people have never got over it. Everyone is rich. Beggars are tipping each other. And every palace on the waterfront is propped up with poles, and tied together with ribbon.

          A herald goes by, on a horse with no shoes. “The galleon *Bountiful* sails at the evening gun!” he cries. “The Marquis will recite! Attendance is compulsory!”
        notes: |
          Press **Show Port Vesper**, and ask where they go. There is time for Nan Solder's, the Custom House and the Mint. At the Chain Tower, a sentry says to come back for the ceremony. Each of the three gives its first clue whatever the dice say. Townsfolk blame the damp, and point the way.

          > **New rule: the Key.** If one of your virtues or flaws bears on a roll, say how, and tap it in the tray for one more die. ([[Keys and flaws]])

          **Nan Solder's,** the plumber's, is the one sound house. Press **Show Old Nan Solder** and **Call for Deaf, Suspicious, Busy**.
          - “Lead sends 'em to sleep, dearie. I lined a whole galleon with it, for his lordship. Going to Earth, she is.”
          - *Success:* she gives them a lead teapot, for keeping one in. Tap a name under **Give Lead teapot**. “He's bought every lead mine going. Now why?”
          - *Failure:* she talks about drains for an hour, and that is all.

          **The Custom House** has the galleon's papers, and one clerk, composing an ode. Press **Call for Locked, Guarded, Creaking**, then **Show A bill of lading** either way.
          - *Success:* they also find a complaint from Captain Perrault, who keeps the chain, never sent. Her father's sword has been eaten. That will be worth a great deal in a duel.
          - *Failure:* the floor gives way as they leave. Tap each who failed under **Hurt by 1**.

          **The Mint** is where their own coins were heading. That is the next scene.

          **Next:** *What the Mint was making* or, if they stay clear of it, *An insult in fourteen lines*.
        buttons:
          - {kind: show, page: Port Vesper}
          - {kind: show, page: Old Nan Solder}
          - {kind: call, words: "Deaf, Suspicious, Busy"}
          - {kind: loot, name: Lead teapot}
          - {kind: call, words: "Locked, Guarded, Creaking"}
          - {kind: show, page: A bill of lading}
          - {kind: hurt, points: 1, harm: club}

      - title: What the Mint was making
        read_aloud: |
          The Mint has no furnace, and no press. It has a heap of old anchors, half chewed, and a nest of velvet with a dent in it nine feet across. Drag marks lead to the quay.

          Some footmen are standing along the wall. They bow, and they clink as they do it. One's wig slips, and there is no head under it: only coins, crawling over each other to make a smile.

          “Deposit,” they say, looking at your swords.
        notes: |
          **What is going on.** The mother has been taken aboard the *Bountiful*. These are her leavings, and they want the steel.

          **Lead ends it.** Anyone who throws shot, roofing or the teapot at them has the right idea. Press **Call for Swarming, Quick, Hungry**. *Success:* they slump into heaps, snoring. *Failure:* they fight.

          1. Press **Fight**. The numbers fit your crew.
          2. On their turn, a player taps **Attack**, rolls, and taps the big red button to settle it. You do the same for each footman. Whoever is hit taps **Take it**. Footmen never expend.
          3. When one side is beaten, tap **End the fight**.

          > **New rule: a fight.** The highest Rank goes first. You roll Rank and weapon against their Rank and armor, and the margin becomes wounds, which take away dice. ([[Blades and blasters]])

          > **New rule: following up.** Win by more than you need, and you carry the spare successes as dice. Your next attack uses them by itself, but must win by 2, to disarm, and the one after by 3, to fell. Untick **Follow up** for a plain blow. ([[One thing after another]])

          **They win:** on the desk is the Marquis's arithmetic. *Earth's iron, all gone in 30 days. Price of lead, times 1,000.* Press **Reveal the truth about The Marquis of Vesper**.

          **They lose:** the footmen eat their buckles, and throw them in the street, with that paper stuck to somebody's boot. Reveal it anyway. They will have to hold up their breeches at the ceremony.

          Either way, Nan has a poultice. If anyone is hurt, press **Heal everyone by 10**.

          **Next:** *An insult in fourteen lines*.
        buttons:
          - {kind: call, words: "Swarming, Quick, Hungry"}
          - {kind: fight, enemies: [{id: gilded-footman, per: 1}]}
          - {kind: reveal, page: The Marquis of Vesper}
          - {kind: heal, points: 10}

      - title: An insult in fourteen lines
        read_aloud: |
          The evening gun! The chain dips, the *Bountiful* spreads her sails and climbs into the sunset, and the chain comes up again behind her.

          On the steps of the Chain Tower, a man in lilac, with wooden buttons, is finishing a poem. “*So go, my gold, and be to Earth a friend; I'll name my price for saving her, at end.*” He sees you. “Ah, my thieves! Thank you for testing the merchandise. Captain, kill one of them.”

          A tall woman sighs, and draws a dirk, since her scabbard is empty. “Which?” she asks you, politely.
        notes: |
          Press **Show The Marquis of Vesper** and, once they have admired him, **Show Captain Isaude Perrault**. By Vesper's law, whoever beats the keeper of the chain may pass it. She says so, rather pointedly. The crew picks a champion.

          1. Tap the champion's name under **Duel with Captain Isaude Perrault**. Take turns to **Attack**, as in any fight.
          2. The duel is to **the second wound**. When either has been hit twice, stop it: under *The action*, tap **Manage**, **End this fight now** and **Yes**. If one is already out, just tap **End the fight**. If she is still on stage, tap **Adjust** beside her, and **Send off**.
          3. Before each exchange, let a friend shout one line of advice, or of verse.

          > **New rule: expending.** After a roll, cross off a virtue or a flaw for one more success each, until next session. Say how it drives you. She never expends for this master: tap **Take it** for her. ([[Spending yourself]])

          **Her heart is not in it.** If anyone tells her what ate her father's sword, or shows her a live coin, press **Reveal the truth about Captain Isaude Perrault**. She then yields at the first wound.

          **The champion wins:** she lowers the chain, arrests the Marquis for his scansion, and lends them her surgeon. Press **Heal everyone by 10**.

          **The champion loses:** she binds the wounds herself. Press **Heal everyone by 10**. “I am ordered to keep the chain up. I am not ordered to watch it.” They must winch it down under fire: press **Call for Massive, Crackling, Guarded**, and tap each who fails under **Hurt by 1**. It comes down regardless, but the Marquis escapes. The same goes for a crew that will not duel, or that goes for the Marquis instead: he is behind a locked door at once.

          **Next:** *The richest ship in the sky*.
        buttons:
          - {kind: show, page: The Marquis of Vesper}
          - {kind: show, page: Captain Isaude Perrault}
          - {kind: duel, rival: Captain Isaude Perrault}
          - {kind: reveal, page: Captain Isaude Perrault}
          - {kind: heal, points: 10}
          - {kind: call, words: "Massive, Crackling, Guarded"}
          - {kind: hurt, points: 1, harm: club}

      - title: The richest ship in the sky
        read_aloud: |
          The *Impudence* goes up out of the harbor, held together with pegs, tar and spite. You run all night before the solar wind.

          At dawn, there is Earth, blue as a vein. And there is the *Bountiful*, wallowing toward it, so heavy that the stars bend around her. Her gun ports open, one after another, like a row of yawns.

          Run out the guns!
        notes: |
          1. If anyone is ashore, press **All aboard Impudence**. Then press **Battle**. The galleon has one cutter for every three renegades. A latecomer boards from their **Ship** tab, under **Crew**.
          2. On their ship's turn, each player taps **Fire**, picks a target, and rolls. There is a gun for everyone.
          3. On an enemy's turn, you tap **Fire**, and aim at the *Impudence*. If she has no gun left, tap **End the turn**.
          4. When a ship is hit, her side taps **Take it** if asked, then **Take the damage**, as it is suggested. When one side is beaten, tap **End the battle**.

          > **New rule: a battle.** You roll Rank and Firepower against their Armor and pilot. Each point of margin costs a point of Structure, and at 0 a ship is disabled. **Evade** costs her next turn. ([[Ships and broadsides]])

          **Tell them** that any cutters are paid by the hour, and will go home once the *Bountiful* is disabled. To let them go, tap **Manage**, **End this battle now** and **Yes**.

          **Color:** a hit on the galleon sprays coins, which swim back toward the *Impudence* with their mouths open.

          **They win:** her crew take to the boats, gratefully, and shout, “Don't listen to it!”

          **They lose:** with her last breath, the *Impudence* rams. Everyone is flung onto the galleon's deck, and her crew, who have had enough, leave. Tap every name under **Hurt by 1**. The *Impudence* can be mended afterward.

          **Next:** *Lead or gold*.
        buttons:
          - {kind: ship, name: Impudence, plan: impudence}
          - {kind: battle, enemies: [{id: bountiful}, {id: vesper-cutter, per: 3}]}
          - {kind: hurt, points: 1, harm: club}

      - title: Lead or gold
        read_aloud: |
          The hold is lined with lead, and shot has torn it open. A million crowns are waking up. On top of them lies a coin nine feet across, and the face on it turns to look at you.

          “Pirates,” it says, warmly. “At last, people who understand me. That planet has never done a thing for you. Let me fall on it, and I will make each of you a little purse that is never empty. What was it that you wanted to buy?”

          The galleon is drifting down toward Earth. The sun is off to port. There is a roll of lead sheet by the door.
        notes: |
          Press **Show The Gilt Mother**. She offers each renegade what they named in the first scene. Asked about other worlds, she boasts: press **Reveal the truth about The Gilt Mother**. Then they must choose.

          **Steer her into the sun.** Press **Call for Golden, Pleading, Heavy**. This is the time to expend everything.
          - *Success:* for one minute, all Earth has a golden sunset, and never knows why.
          - *Failure:* the same, but one coin gets away in the boot of whoever rolled worst. Tap their name under **Give A bad penny**.

          **Wrap her in lead, and keep her.** Press **Call for Thrashing, Enormous, Sly**, which must be won by 2.
          - *Success:* they have a sleeping doomsday for ballast, and every power in the sky will want it.
          - *Failure:* she bursts out, and it must be the sun after all. Tap each who failed under **Hurt by 1**.

          **Take her offer.** She pays in her own children, who start on the *Impudence* at once. Let them choose again. If they still let her fall, the next episode is the saving of Earth, with Nan Solder as admiral.

          **The reward** is the lining: forty tons of lead, just when the Marquis has driven up the price. Press **Pay 300 gold each**. It is old gold, and lies quite still. They will bite it anyway.

          **Finish.** Press **Title card: The End**, and tap **End session**. Whatever was crossed off comes back when the next one starts. For that one, **More → Fight** draws ideas for episodes.
        buttons:
          - {kind: show, page: The Gilt Mother}
          - {kind: reveal, page: The Gilt Mother}
          - {kind: call, words: "Golden, Pleading, Heavy"}
          - {kind: loot, name: A bad penny}
          - {kind: call, words: "Thrashing, Enormous, Sly", complexity: 2}
          - {kind: hurt, points: 1, harm: club}
          - {kind: pay, amount: 300, reason: Forty tons of lead}
          - {kind: title, heading: The End, line: "A bad penny always turns up."}
