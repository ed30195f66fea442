episodes:
  - title: The False Light
    notes: |
      Tap **Start session**, and read the first scene.

      **So far.** [[Lady Strake]] has the tune, or enough of it, and is turning [[Toliman Light]]. The *Concordia* is in mid-jump with 900 aboard, and nothing can warn her. The heroes are locked in a hulk that is falling into the sun. Their own ship is safe at the Roads, far behind.

      **Tonight teaches** a foreign panel, and pays off the clock: the less **Time lost**, the more tries they get to save the liner. If it is full already, they still get one. The party succeeds if at least half of the heroes do.

      | they should learn | from |
      |---|---|
      | there are fighters in the hold | the pub's talk of crates, Mr. Pell's memory, the stencils on the hatch |
      | Mudge's daughter is on the *Concordia* | the newspaper, his boast in the bar, the postcard |
      | the Reich means to kill her ladyship too | the orders in the cockpit, Kranz on the wireless, the bomb on the landing stage |

      **Nobody need die.** A hero at 0 life is only down, and every lost fight has a way on. If a sheet says that one is dying, Mr. Pell has a healing spray: give them life with **Hurt or heal**.
    scenes:
      - title: Ninety in the shade
        read_aloud: |
          When we left our heroes, they were bound for the sun in a locked hulk, by courtesy of a dear old lady!

          That was two days ago. The bridge is welded shut, the wireless is dead, and the paint has begun to bubble. Then, with a bang, the heat splits the paneling in the corridor. Behind it is a steel hatch, stenciled VORSICHT: FLUGZEUGE.

          “I used to hear them rolling things in there,” says Mr. Pell. “Things with wings.”
        notes: |
          **What is going on.** The stencil says “Caution: aircraft”. [[Major Kranz]], of [[The Reich]], rents the hold. Lady Strake does not know what he keeps there: the fighters with which he means to be rid of her. His pilots were ashore, in the pub. If anyone is still hurt, press **Heal everyone by 2** for the two days.

          The engines cannot be stopped. There are three ways into the hold:
          - **The password.** The hatch has a speaking grille. “Knit one” opens it, with no roll.
          - **Take the hatch apart,** or blow it. Press **Call for Ship Repair**. *Success:* it falls in. *Failure:* it takes hours. Press **Time lost +1**.
          - **Walk around outside,** in the guards' suits, by Mr. Pell's airlock. It is quick, whatever happens. Press **Call for Space Suit**. Each who *fails* is scorched: tap their name under **Hurt by 2**.

          Tell them the stakes before they choose: the hatch risks time, and the walk risks skin.

          **Mr. Pell** is wretched. “I went to such trouble to forget it, and then I hired you to remind me.” Let someone cheer him up. It matters later.

          **Next:** *Nothing is in English*.
        buttons:
          - {kind: heal, points: 2}
          - {kind: call, roll: skill.ship-repair, difficulty: 4}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: call, roll: skill.space-suit, difficulty: 4}
          - {kind: hurt, points: 2, harm: damage}

      - title: Nothing is in English
        read_aloud: |
          They stand in a row under the work lamps, like sharks on a slab: brand-new 109s, the fastest fighters in space. There is one for each of you. Mr. Pell folds himself in behind a seat, in three places.

          You pull down the canopy, and find forty knobs. One says *Bordwaffen*. One says *Täuschkörper*. One of them is presumably the engine.

          Ahead of you, the hold doors are beginning to glow.
        notes: |
          1. Press **All aboard Magpie**. Each hero gets a fighter of their own.
          2. Everyone taps the **Ship** tab. Whoever cannot read German sees only lettering, and knobs marked **Try**.
          3. Go around the table three times. Each player taps one **Try**, and tells everyone what happened.

          > **New rule: a foreign panel.** You cannot use a control until you know what it is. Trying it teaches you, and also works it, so mind the guns. ([[Foreign panels]])

          A hero who reads German can talk the others through it: open a friend's panel from the hangar, and tap **Teach a control**. You can too.

          **To get out,** somebody must shoot off the doors. The gun is *Bordwaffen*.
          - *Somebody finds it* in the three rounds, or is told: the doors spin away, and out they go.
          - *Nobody does:* the doors melt by themselves, eventually. Press **Time lost +1**.

          **Before the next scene,** Mr. Pell finds a phrase book under the seat. Do not skip this: a pilot who cannot read the panel cannot hold a damaged fighter together. For each fighter, open **More**, **Hangar**, her name and **Pilot**, then tap **Teach a control** and **Teach them all**.

          **In the map pocket** are sealed orders, with a drawing that needs no German: the Light, a bomb, and a little old lady crossed out. They are signed *Kranz*. Tap a name under **Give Kranz's orders**.

          **Next:** *The picket line*.
        buttons:
          - {kind: ship, name: Magpie, packet: me-109, place: alpha-centauri, escort: me-109}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: loot, name: "Kranz's orders"}

      - title: The picket line
        read_aloud: |
          Behind you, the *Patience* makes one small spark on the face of the sun. Ahead stands Toliman Light, and its beam has turned the color of a bad tooth. It is pointing straight down into the fire.

          Patrol boats are circling the tower, with their markings painted out. A dry voice comes over the wireless, first in German, then in English.

          “This is Major Kranz. You are early. Are you the flight that is to dispose of the old woman? Report.”
        notes: |
          Press **Show Major Kranz**. He is a long way off, in a fast ship, and takes them for his own men. **The choice:**

          **Bluff.** Ask what they say, then press **Call for Deception**. If a hero answers in German, one success from anybody is enough.
          - *Success:* “Proceed. The charge is on the landing stage. Leave no witnesses.” They land unopposed.
          - *Failure:* “That is not the accent of Hamburg.” Fight.

          **Fight.** Press **Dogfight**. Now everyone is a pilot and a gunner: **Set my dice**, **Fly a card** if they like, then **Fire**. A 109 is hard to hit, but has only six full bursts.
          - *They win, or last five turns:* a win ends the dogfight by itself. Otherwise tap **Manage**, then **End the dogfight**. Kranz clicks his stopwatch, says, “Noted,” and leaves for home.
          - *They are all shot down:* the dogfight ends by itself. They crash onto the landing stage, in pieces. Press **Time lost +1**.

          **Dive straight through,** without a shot. There is no roll and no delay, but the pickets rake them as they land. Tap every name under **Hurt by 3**.

          A hero who is shot down bails out, and a friend scoops them up on a wing.

          **Next:** *Tea in the lamp room*.
        buttons:
          - {kind: show, page: Major Kranz}
          - {kind: call, roll: skill.deception, difficulty: 5}
          - {kind: dogfight, bogies: [{id: reich-picket, per: 1}]}
          - {kind: clock, name: Time lost, segments: 6}
          - {kind: hurt, points: 3, harm: damage}

      - title: Tea in the lamp room
        read_aloud: |
          On the landing stage is a crate marked *Biscuits*, ticking. Above it are a thousand stairs.

          At the top, seven prisms as tall as houses stand around a flame that makes no sound. Lady Strake has had a rocking chair brought up. Mudge is holding the wool, and men in Reich gray are holding rifles.

          “You do keep turning up,” she says. “Like Mr. Pell. Now, the boat is due in ten minutes, and I have just got to the heel. Would you rather be rich, or shot?”
        notes: |
          **The crate** is Kranz's bomb, set for an hour from now. Anyone can tip it off the edge. On the way up, Mr. Pell opens the medicine chest in his parlor: if anyone is hurt, press **Heal everyone by 4**. Then press **Show Mudge**.

          **Her offer** is $10,000 each, to sit down for ten minutes. If anyone accepts, she has the troopers take aim anyway: “One does not stay rich by paying.”

          **Words can win this.** Neither of these needs a roll:
          - **Tell Mudge which ship it is.** He was told that it is a pirate. “*Concordia*? My Elsie's on that.” He puts down the wool. Press **Reveal the truth about Mudge**. If nobody thinks of it, he asks, “What's she called, this pirate?” after the first round of fighting: tap him, open **Life, cover and other rulings**, and tap **Change sides**.
          - **Show her Kranz's orders,** or tell her of the bomb. “After all I have done for that horrid little country.” She sits out the fight. She still will not turn the Light back.

          The troopers always fight. At the foot of this scene, press the first **Fight** if Mudge is still hers, or the second if he has turned. If she is sitting out, tap her in the fight, and then **Leaves**, among the same rulings.

          **They win:** Lady Strake finishes her row, and holds out her wrists.

          **They lose:** end the fight. The liner's name comes over the wireless. Mudge rises, from the floor if need be, and throws the troopers down the stairs. Mr. Pell brings the heroes around. Press **Heal everyone by 10** and **Time lost +1**. Her ladyship has slipped away to her yacht.

          **Next:** *Seven prisms*.
        buttons:
          - {kind: heal, points: 4}
          - {kind: show, page: Mudge}
          - {kind: reveal, page: Mudge}
          - {kind: fight, cast: [Lady Strake, Mudge], enemies: [{id: trooper, per: 2}, {id: trooper, number: 2, per: 3}, {id: trooper, per: 5}]}
          - {kind: fight, cast: [Lady Strake], allied_cast: [Mudge], enemies: [{id: trooper, per: 1}, {id: trooper, per: 2}]}
          - {kind: heal, points: 10}
          - {kind: clock, name: Time lost, segments: 6}

      - title: Seven prisms
        read_aloud: |
          Mr. Pell sings seven notes, and nothing moves. There is a knitting needle jammed in the works. There are knitting needles jammed in *all* the works.

          Far down the beam, in the gray of the jump, a spark appears. It has three funnels. Very faintly, over the wireless, you can hear a dance band.

          “We shall have to turn them by hand,” says Mr. Pell. “They weigh nine tons each. Do hurry.”
        notes: |
          **Tell them the terms.** They need **three successes for each hero**, added up over all their tries. The clock gives the tries:

          | Time lost | tries |
          |---|---|
          | 0 to 2 | three |
          | 3 or 4 | two |
          | 5 or 6 | one |

          If Mudge is on their side, he is worth two successes. For each try, the table chooses brains or backs. To free the works, press **Call for Ship Repair**. To heave on the prisms, press **Call for Strength**. This is what psyche dice were saved for. Between tries the spark grows: they can see portholes, and then faces.

          **If they make it,** read:

          > The last prism groans home, and the beam turns white. Forty thousand tons of liner burst out of nowhere, with the paint smoking on her keel. The band does not miss a beat.

          **If they fall short,** there is one way left. Somebody can step into the flame, and hold the beam true by hand. Mr. Pell takes off his hat. “I have had practice,” he says. “But I shall not remember you. I am sorry about that. It has been quite my favorite life.” **The choice:**
          - **Let him.** The liner is saved, and there is only a hat.
          - **Go in together,** and share the fire. The liner is saved, and so is he. Tap each hero who goes, under **Hurt by 8**. It takes at least two. Those who drop wake in the liner's sick bay, with white hair.

          **Next:** *Wednesday*.
        buttons:
          - {kind: call, roll: skill.ship-repair, difficulty: 4}
          - {kind: call, roll: stat.strength, difficulty: 4}
          - {kind: hurt, points: 8, harm: damage}

      - title: Wednesday
        read_aloud: |
          The treaty is signed at New Albion, by six powers who do not trust each other an inch, and there is no war this year.

          You miss the speeches. You are at Toliman Roads, in the Cat and Boiler, where Ma Tansy has hung out every flag that she ever washed. Outside the window, *Tuesday's Child* has been given a new coat of paint, and somebody has watered the geranium.

          At eight o'clock the door opens, and a very tall person ducks under it.
        notes: |
          **If Mr. Pell lived,** he says: “It is Wednesday. I have not seen one properly in ages.”

          **If he went into the flame,** this is some weeks later, and he is new. “I am told that we were friends. I have only one scrap, this time.” It is the kindest thing that any hero said to him. Ask the players what that was.

          **Settle up.**
          1. Press **All aboard Tuesday's Child**, and **Tow to Toliman Roads** if she needs mending. The Navy wants the 109s: delete them in the hangar, or let the heroes “lose” one.
          2. Press **Pay 500 dollars each**, from a grateful League, and **Heal everyone by 20** if anyone is hurt.
          3. Mr. Pell has a present for whoever was kindest. Tap their name under **Give Clone-vat jelly**.

          **The last choice.** The heroes now know seven notes that can wreck any ship at Alpha Centauri. A man from the League asks for them, “for safe keeping”. If they tell, the League owes them a favor, and has a leak. If not, they are watched.

          **Lady Strake,** if caught, gets twenty years, and is running the prison by Christmas. If not, she is at large. Either way, each hero gets a gray muffler in the post, with a card: *Wrap up warm.*

          **Finish.** Press **Title card: The End**, and tap **End session**.

          > **New rule: a level.** Three sessions survived make level 2. Each player taps **Choose** at the foot of their screen, and picks four skills and a psyche die. For anyone who missed a night, tap **survived** on their sheet, and add one.

          Then tap **Conclude the serial** on [[The Martian Who Died on Tuesday|its page]], to roll the credits. Its loose ends have two hooks for a serial of your own.
        buttons:
          - {kind: ship, name: "Tuesday's Child", packet: other-woman, place: toliman-roads, escort: hurricane}
          - {kind: course, place: toliman-roads, towed: true}
          - {kind: pay, amount: 500, reason: The thanks of the League}
          - {kind: heal, points: 20}
          - {kind: loot, name: Clone-vat jelly}
          - {kind: title, heading: The End, line: "Our heroes will return!"}
