# Pyrokinesis and the names of its rungs are published. Every range, figure and other ladder is house.
# A psi has little life and a ladder stops at four successes, so the top rungs hit hard.
talents:
  - id: telepathy
    name: Telepathy
    source: house
    text: Other minds are rooms with the doors ajar. You may knock, listen, or kick them in.
    against_a_creature: true
    durations: [a round, a minute, ten minutes, an hour]
    rungs:
      - name: Whisper
        text: Trade silent words with someone in sight, or sting them with one for 2 damage.
        damage: 2
      - name: Eavesdrop
        text: Hear the passing thoughts of someone within 30 feet, or shout them down for 5 damage.
        damage: 5
      - name: Deep Sounding
        text: Draw one memory from someone within 30 feet, or tear it out for 8 damage.
        damage: 8
      - name: Brainstorm
        text: >-
          Open your mind to anyone you know on the same world, or pour all of it into someone in
          sight for 12 damage.
        damage: 12
  - id: mind-control
    name: Mind Control
    source: house
    text: It seemed like their own idea at the time. The subject must be within 30 feet and in sight.
    against_a_creature: true
    durations: [a round, a minute, an hour, a day]
    rungs:
      - name: Nudge
        text: The subject feels a mood of your choosing, such as boredom, trust or unease.
      - name: Command
        text: The subject obeys one word, such as "drop", "run" or "kneel", in place of their action.
      - name: Mesmerize
        text: The subject carries out one sentence of orders, short of harming themselves or a friend.
      - name: Marionette
        text: You choose all of the subject's actions, and they remember nothing of it afterward.
  - id: illusion
    name: Illusion
    source: house
    text: You paint on the inside of the eye. Cameras and machines see only what is there.
    durations: [a round, a minute, ten minutes, an hour]
    rungs:
      - name: Trick of the Light
        text: Make a sound, a smell or a still image no larger than a hat, within 30 feet.
      - name: False Face
        text: Make one person within 30 feet look and sound like another, or like part of the wall.
      - name: Phantom
        text: Make a moving, speaking figure up to the size of a truck, within 100 feet.
      - name: Grand Mirage
        text: Remake all that is seen, heard and felt in a hall or a street, for everybody in it.
  - id: empathic-healing
    name: Empathic Healing
    source: house
    text: Lay on your hands and remind the flesh how it used to be. It works once a day on each patient.
    once_a_day: true
    durations: [for good]
    rungs:
      - name: Soothe
        text: Pain fades and bleeding stops. The patient heals 2 life.
        heals: 2
      - name: Knit
        text: Cuts close and burns cool. The patient heals 4 life.
        heals: 4
      - name: Purge
        text: The patient heals 7 life, and sweats out one poison or drug.
        heals: 7
      - name: Call Back
        text: The patient heals 12 life, and is rid of one disease or broken bone.
        heals: 12
  - id: precognition
    name: Precognition
    source: house
    text: Tomorrow leaks. The referee tells you truly what will happen if nobody interferes.
    durations: [a minute ahead, an hour ahead, a day ahead, a week ahead]
    rungs:
      - name: Pricking Thumbs
        text: Learn whether danger is coming to the place where you stand.
      - name: Omen
        text: Name a course of action, and learn whether it ends well, badly or both.
      - name: Glimpse
        text: See a few seconds of the next danger to someone you touch. It cannot take them by surprise.
      - name: Tomorrow's Headlines
        text: Watch a coming event anywhere in the star system, and ask three questions about it.
  - id: retrocognition
    name: Retrocognition
    source: house
    text: Walls and pocket watches forget nothing. Touch one, and it tells you.
    durations: [a day back, a year back, a century back, back to Atlantis]
    rungs:
      - name: Stain
        text: Feel the strongest emotion that has been felt near the object or in the room.
      - name: Last Hand
        text: See the face of whoever last held the object or left the room.
      - name: Newsreel
        text: Watch one minute of the past, of your choosing, without sound.
      - name: Walk the Past
        text: Step into a whole past scene, hear every word, and read the papers on the desk.

  - id: pyrokinesis
    name: Pyrokinesis
    source: published
    text: You think of fire, and there it is. The ranges and the damage are house rules.
    against_a_creature: true
    durations: [a round, a minute, ten minutes, an hour]
    rungs:
      - name: Sparks and Candle
        text: Float a small light within 10 feet, or spit sparks that far for 2 damage.
        damage: 2
      - name: Ball Flame
        text: Hold a ball of fire in your hands. It does 5 damage to whatever you press it against.
        damage: 5
      - name: Flare
        text: A jet of flame reaches 60 feet and does 9 damage to one target.
        damage: 9
      - name: Flame Burst
        text: Fire does 13 damage to everyone within 15 feet, friend or foe. You and your gear are spared.
        damage: 13
  - id: telekinesis
    name: Telekinesis
    source: house
    text: An unseen hand with a reach of 60 feet. What it can lift, it can throw.
    durations: [a round, a minute, ten minutes, an hour]
    rungs:
      - name: Poltergeist
        text: Move up to 5 pounds, enough for a key, a lever or a trigger.
      - name: Long Arm
        text: Lift up to 50 pounds, or hurl it for 4 damage.
        damage: 4
      - name: Levitation
        text: Lift up to 500 pounds, yourself included, or hurl it for 7 damage.
        damage: 7
      - name: Titan's Fist
        text: Lift an automobile, wrench a hatch from its frame, or drop either on someone for 11 damage.
        damage: 11
  - id: psiportation
    name: Psiportation
    source: house
    text: Here and there are a matter of opinion. Spare successes hold the way open for a return trip.
    durations: [one way, return within a round, return within a minute, return within an hour]
    rungs:
      - name: Fetch
        text: A loose object of up to 5 pounds, in sight and within 30 feet, appears in your hand.
      - name: Blink
        text: You appear at a spot that you can see within 100 feet.
      - name: Through the Wall
        text: You and one passenger appear up to 300 feet away, whatever lies between.
      - name: The Long Step
        text: You and five passengers appear somewhere you have been, as far off as low orbit.
  - id: psionic-shield
    name: Psionic Shield
    source: house
    text: Pure stubbornness, shimmering like the air over a hot road.
    durations: [a round, three rounds, a minute, ten minutes]
    rungs:
      - name: Buckler
        text: You count as being in cover, against psi as well as weapons.
      - name: Second Skin
        text: Each attack on you loses one success, and vacuum does you no harm.
      - name: Rampart
        text: Raise a wall 15 feet wide within 30 feet. Each attack through it loses two successes.
      - name: Bell Jar
        text: Seal everyone within 10 feet in an airtight dome. Nothing less than a ship's gun gets in or out.
  - id: galvanism
    name: Galvanism
    source: house
    text: Your hair stands on end, and every dynamo in the district knows your name.
    durations: [a round, a minute, ten minutes, an hour]
    rungs:
      - name: Static
        text: Light a bulb, blow a fuse or drown a radio in crackle, within 30 feet.
      - name: Live Wire
        text: Power a small machine by touch, or give a jolt of 4 damage.
        damage: 4
      - name: Arc
        text: Lightning leaps 100 feet to stall an engine or a robot, or to do 7 damage.
        damage: 7
      - name: Blackout
        text: Stop every electrical device within 300 feet, or run one offline system of a ship yourself.
  - id: dread
    name: Dread
    source: house
    text: You let them glimpse something very old at the back of your mind, looking out.
    against_a_creature: true
    durations: [a round, three rounds, a minute, an hour]
    rungs:
      - name: Cold Sweat
        text: One creature within 30 feet will not come a step closer to you.
      - name: Rout
        text: One creature within 30 feet drops what it holds and runs.
      - name: Stampede
        text: Every minion and beast within 60 feet runs. Anyone else you choose loses their next action.
      - name: Face of Atlantis
        text: One creature within 30 feet takes 8 damage, and can do nothing but cower and answer questions.
        damage: 8
