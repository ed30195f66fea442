# In these files each paragraph is one line, since the story shows line breaks as they are typed.
format: rsecampaign-adventure/1
game: rocketship-empires
title: The Martian Who Died on Tuesday
credit: House content. A first serial in three episodes, for two to six new heroes.
tagline: He would like to know who did it, and he has left you his ship
text: |
  Croydon Rocketport, 1936. A lighthouse keeper has been dead for three weeks, and he has asked you out for a drink.

  He is a Martian, so this is less unusual than it sounds. [[The Martians]] come back, in a new body, with scraps of the life before. But this one has come back frightened, with a tune in his head that he cannot finish, and he does not know where he died or why.
secret: |
  **The whole story.** Ships that jump to Alpha Centauri steer by [[Toliman Light]]. Seven sung notes unlock its lamp, and only its keeper, [[Mr. Pell]], knew them.

  [[Lady Strake]], the sailors' benefactress, secretly owns half the gun factories in Europe. She means to turn the Light, and drop the League's peace ship *Concordia* into a sun. Every power will blame another, and she will sell to them all. [[The Reich]] is paying her to start the war early.

  She kept Mr. Pell in a hulk at [[Toliman Roads]] for a year, and he would not sing. So she sent for a mind reader. On the day before he was due, Mr. Pell walked out of an airlock, and woke on Mars without the tune. **It was not a murder. It was a jailbreak.**

  Now she needs him to remember, and nothing jogs the memory like the scene of the crime. All she lacks is some kind fools to take him there.

  **Episode 1** takes the heroes from a bar to their own ship. **Episode 2** takes them to the hulk, and the truth. **Episode 3** takes them to the Light. Each lasts one evening, and whoever survives all three reaches level 2. Every scene says what to read, press and rule.

  **Before you play:** the plot turns on a Martian who gives up one body, knowing that he will wake in the next. If that would sit badly at your table, say that he tried to jump to the next hulk without a suit, and missed.
villain: Lady Strake
loose_ends:
  - {text: "Who killed Mr. Pell, and where?", hidden: false}
  - {text: "Major Kranz got away, and the Reich has the heroes' names."}
  - {text: "There are eleven other Lights. Two keepers have stopped answering their mail."}

cast:
  - title: Mr. Pell
    picture: mr-pell
    tagline: Keeper of Toliman Light, lately deceased
    stats: {kind: martian, life: 8, stat: 2, attacks: [{name: Umbrella, ranks: 1, tag: melee}]}
    text: |
      Pell'adrin of the Lamplighters' Sept is eight feet tall, three weeks old, and wearing a dead man's bowler hat. He has kept [[Toliman Light]] for nine hundred lives, and apologizes to furniture.

      Of his last life he has three scraps: **a smell of violets**, **a door with stars behind it**, and **the start of a tune**.
    secret: |
      Nobody murdered him. He was held prisoner for a year, for the seven notes that unlock the Light. When he could keep them no longer he left by the airlock, so as to wake on Mars without them. He was rather proud of the idea.
  - title: Lady Strake
    portrait_parts: {face: round, skin: pale, hair: bun, hair_color: white, eyes: lashes, nose: small, expression: smile, marks: lined, eyewear: half-moons, collar: evening, colors: plum, backdrop: sun}
    tagline: Patroness of the Mariners' Widows' Fund
    stats: {life: 6, stat: 3, edge: 1, attacks: [{name: Pistol in the knitting bag, ranks: 2, multiplier: 2, tag: small-arms}, {name: Number nine needle, ranks: 2, tag: melee}]}
    text: |
      Honoria Strake is seventy, five feet tall, and loved in every port. She knits as she talks, without looking down. Four thousand sailors wear her mufflers.

      > “You will catch your death, dear. Let me see to it.”
    secret: |
      Through nine lawyers, she owns Amalgamated Ordnance. The Great War made her fortune, and she has never forgiven the Martians for landing and spoiling the sequel. She means to turn [[Toliman Light]], wreck the *Concordia*, and sell guns to the mourners. The Reich has paid in advance.

      Her concern for widows is sincere. She would like there to be more of them.
  - title: Mudge
    portrait_parts: {face: broad, skin: fair, hair: bald, hair_color: brown, nose: wide, whiskers: handlebar, hat: captain, collar: uniform, colors: slate, backdrop: skyline}
    tagline: Her ladyship's chauffeur
    stats: {life: 10, stat: 3, attacks: [{name: Fists like hams, ranks: 3, multiplier: 2}, {name: Starting handle, ranks: 2, multiplier: 2, tag: melee}]}
    text: |
      He used to lift ponies in a circus. Now he holds the wool. He has one subject of conversation, which is his daughter Elsie, who has just gone to space as a stewardess.
    secret: |
      He does whatever [[Lady Strake]] says, because she paid for Elsie's schooling. She has told him that the Light is to wreck a pirate. He has never been told which ship is really coming.
  - title: Ma Tansy
    portrait_parts: {face: round, skin: brown, hair: bun, hair_color: gray, eyes: lashes, nose: wide, expression: wry, marks: lined, hat: headscarf, collar: overalls, colors: teal, backdrop: planet}
    tagline: Washerwoman, and the government of Toliman Roads
    text: |
      Born in a boiler, married in a coal lighter, and never once on a planet. She knows everybody by their shirts, and calls them all “my duck”.
    secret: She saw Mr. Pell go, and has not slept well since.
  - title: Dickie Sprott
    portrait_parts: {face: oval, skin: fair, hair: tousled, hair_color: ginger, eyes: wide, nose: small, expression: startled, marks: freckles, hat: space-helmet, collar: spacesuit, colors: rust, backdrop: rocket}
    tagline: A wrecker, aged nineteen
    stats: dock-thug
    text: He answered an advertisement for boys who like engines. He would very much like to go home to the Roads.
    secret: He is paid by the Widows' Fund, and knows the wreckers' password, which is "Knit one".
  - title: Major Kranz
    portrait_parts: {face: long, skin: pale, hair: slick, hair_color: gray, eyes: hooded, expression: stern, marks: lined, eyewear: spectacles, collar: trench-coat, colors: slate, backdrop: lightning}
    tagline: The Reich's buyer
    text: |
      A gray man with a stopwatch, who has filled three prison camps and remembers only the figures. He is careful never to be where the shooting is.
    secret: He has paid Lady Strake to start the war, and has orders to leave no witnesses, including her.

places:
  - title: Toliman Roads
    tagline: Three hundred hulks, lashed together in the sky
    picture: toliman-roads
    text: |
      Dead ships, chained into a town. People are born, married and buried here without touching a planet. Coal is dear, so every hulk is furred with frost, inside and out.

      The chart names the oldest seven, at the heart of the raft: *Faith*, *Hope*, *Charity*, *Prudence*, *Temperance*, *Patience* and *Mercy*. All seven are listed as empty.
    secret: The *Patience* has no frost on her. Somebody is paying to keep her warm enough for a Martian.
    pins:
      - {x: 170, y: 830, label: Your berth}
      - {x: 200, y: 290, label: The wash-house}
      - {x: 810, y: 290, label: The Cat and Boiler}
      - {x: 820, y: 810, label: The coal office}
      - {x: 610, y: 610, page: The Patience}
  - title: The Patience
    tagline: Empty since 1929, and as warm as toast
    text: |
      Rust outside, and fresh paint within. She has a guardroom, a cell nine feet high, an airlock, and a sealed hold.
    secret: Her engines work. Her hold is let to Major Kranz, who says that it is full of sausage. It is full of fighters.
  - title: Toliman Light
    tagline: Every ship for Alpha Centauri steers by it
    picture: toliman-light
    text: |
      A Martian tower a mile high, standing on nothing, just clear of the flames. Its beam reaches down into the jump, and shows a ship where to come out. It has not needed adjusting in forty thousand years.

      From the landing stage, a stair winds up to the keeper's parlor and the lamp room, where seven prisms turn around the flame.
    secret: Seven sung notes unlock the prisms. Turn them a hair, and a ship comes out inside the sun.
    pins:
      - {x: 640, y: 770, label: Landing stage}
      - {x: 500, y: 470, label: "Keeper's parlor"}
      - {x: 500, y: 300, label: Lamp room}

handouts:
  - title: A black-edged card
    tagline: It came by the second post
    picture: black-edged-card
    text: |
      **Mr. Pell** regrets to announce his death, which took place on a Tuesday.

      He would be glad of your company to discuss it.

      The Mooring Mast, Croydon Rocketport. Eight o'clock.

      *No flowers. You are mentioned in the will.*
  - title: The Evening Comet
    tagline: Late edition, one penny
    picture: evening-comet
    text: |
      **PEACE SHIP SAILS**

      **Six powers to sign at Alpha Centauri**

      The League liner *Concordia* left today on a tour of the planets, with 900 aboard. She will then jump for New Albion, steering by the famous Toliman Light.

      “I have never been farther than Margate,” said stewardess Elsie Mudge, 19.

      **GUN SHARES SLUMP.** One unknown buyer takes the lot.
  - title: The writing on the wall
    tagline: Scratched with a spoon, in English
    picture: writing-on-the-wall
    text: |
      TO MY NEXT SELF

      You were not murdered. You ESCAPED.

      She wants the seven notes. A mind reader comes on Wednesday, so I am leaving on Tuesday.

      Do not come back here. DO NOT FINISH THE TUNE.

      Yours, and I mean that, Pell

tables:
  - name: Scraps of Mr. Pell
    rows:
      - He was once married to a comet surveyor, for six lives running, and cannot think of her name.
      - He sold a pyramid to somebody. He is almost sure that it was his to sell.
      - He has died of soup, twice.
      - He owes a Red Martian eleven pebbles, and the interest is now a small moon.
      - He can play the bassoon, but only with an older set of fingers.
      - He has met one hero's great-grandmother. She cheated at cards, and he admired it.
      - He spent one whole life waiting for a parcel. It came the week after.
      - He once let the Light go out for four seconds, and still wakes up about it.

homebrew:
  enemies:
    - id: gray-muffler
      name: Gray Muffler
      source: house
      text: A large man in beautiful knitwear, who is paid to fall over.
      life: 2
      stat: 2
      attacks:
        - {name: Fists, ranks: 2, multiplier: 1, tag: unarmed}
    - id: clockwork-warder
      name: Clockwork Warder
      source: house
      text: It brings the meals, turns the key and breaks the arms.
      kind: vehicle
      model: 4
      life: 11
      stat: 3
      attacks:
        - {name: Iron grip, ranks: 3, multiplier: 2, tag: unarmed}
  bogies:
    - id: wrecker
      name: Wrecker
      source: house
      text: A scrapyard fighter, painted with soot.
      to_hit: 4
      structure: 20
      armor: 6
      hardness: 1
      weapons: [{id: guns, name: Guns, value: 4, rounds: 99}]
      stat: 3
      gunnery: 3
      burst: 3
      aim: 1
      cards: [jink, steady-run]
      parts:
        - {name: Fuel pump, fitting: Whitworth}
        - {name: Gravity lens, fitting: Martian}
    - id: reich-picket
      name: Picket
      source: house
      text: A Reich patrol boat with its markings painted out, and none too well.
      to_hit: 4
      structure: 22
      armor: 6
      hardness: 1
      weapons: [{id: guns, name: Guns, value: 4, rounds: 99}]
      stat: 4
      gunnery: 4
      burst: 3
      aim: 3
      cards: [jink, split-s]
