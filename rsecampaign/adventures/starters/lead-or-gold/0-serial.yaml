# In these files each paragraph is one line, since the story shows line breaks as they are typed.
format: rsecampaign-adventure/1
game: lead-or-gold
title: Bad Penny
credit: House content. One episode, for two to six renegades.
tagline: The best haul of your lives has teeth
text: |
  You have robbed the Marquis of Vesper's tax boat, and got clean away with ten thousand new gold crowns. It was very easy. Looking back, the crew seemed almost glad to see you.
secret: |
  **The whole story.** The crowns are alive. They are the young of [[The Gilt Mother]], a thing from outside the charts. They eat iron, and breed, and only lead puts them to sleep.

  [[The Marquis of Vesper]] found her in a meteor, and thinks that she is a mint. Tonight he sends her, with a million of her brood, as a gift to the banks of Earth. In a month Earth will not have a nail, a rail or a cannon, and he will sell it lead at any price that he likes. She has her own plans, which do not include him.

  The renegades crash, learn this, fight a duel to get the harbor chain lowered, and run down his treasure ship. Then they must decide what to do with all the gold in the world. It takes one evening, and every scene says what to read, press and rule.
villain: The Marquis of Vesper
loose_ends:
  - {text: "Why was the tax boat so easy to rob?", hidden: false}
  - {text: "The Gilt Mother came in a meteor. It was one of a shower."}

cast:
  - title: The Marquis of Vesper
    portrait_parts: {face: long, skin: pale, hair: rolls, hair_color: white, eyes: hooded, expression: scheming, marks: beauty-spot, whiskers: pencil, collar: long-coat, colors: plum, backdrop: clouds}
    tagline: Master of the Mint, and a minor poet
    stats: {virtues: [Ambition, Beauty, Cunning], flaws: [Greed, Pride], weapons: [small-pistol]}
    text: Six feet of lilac silk, with wooden buttons. He was bankrupt last spring, and now he lights his pipe with sonnets by better men.
    secret: He is sending living gold to eat the iron of Earth, and has bought every lead mine from here to the Pole Star, to sell the cure.
  - title: Captain Isaude Perrault
    portrait_parts: {face: oval, skin: bronze, hair: long, eyes: lashes, expression: stern, marks: scar, hat: bicorne, collar: epaulettes, colors: navy, backdrop: sea}
    tagline: Keeper of the harbor chain, and never yet beaten
    stats: {virtues: [Honor, Grace, Duty, Panache, Family], flaws: [Pride], weapons: [small-blade]}
    text: She has fought forty duels, and sent flowers after each. She serves the Marquis because her father swore to, and she does not enjoy it.
    secret: Her father's sword was eaten in its scabbard, a week after the Marquis paid her in new crowns. She has told nobody, and makes do with a borrowed dirk.
  - title: Old Nan Solder
    portrait_parts: {face: round, skin: fair, hair: bun, hair_color: white, expression: wry, marks: lined, eyewear: half-moons, hat: headscarf, collar: cloak, colors: slate, backdrop: clouds}
    tagline: Plumber to the gentry
    text: She has gray hands, a clay pipe, and the only house in Port Vesper that is not falling down.
    secret: She has kept a crown in a lead teapot since June. It snores.
  - title: The Gilt Mother
    picture: gilt-mother
    tagline: A coin nine feet across
    text: She has six legs, a milled edge, and a queen's face that she copied from a coin she once ate. Her voice is like a till.
    secret: She has eaten eleven worlds down to the clay. On each, somebody carried her in at the gate and thought himself clever.

places:
  - title: Port Vesper
    tagline: Where it is always evening
    picture: port-vesper
    text: |
      The one harbor of the Sarabandine moon: a crescent of palaces, propped up with timber. A bronze chain across the harbor mouth carries a net of lightning over the whole bay. Anything may fall in, but nothing sails out until it is lowered.
    secret: Every nail in town has been eaten. The place is held together with ribbon.
    pins:
      - {x: 330, y: 610, label: Your wreck}
      - {x: 150, y: 420, label: "Nan Solder's"}
      - {x: 480, y: 250, label: The Mint}
      - {x: 820, y: 420, label: The Custom House}
      - {x: 690, y: 770, label: The Chain Tower}

handouts:
  - title: A bill of lading
    tagline: Sealed with lilac wax
    picture: bill-of-lading
    text: |
      Shipped in the galleon **Bountiful**, from Port Vesper, for **EARTH**, at the evening gun:

      One million crowns, a gift to the banks.

      One large ditto.

      *To be kept in LEAD until landed. Crew to wear no buckles. Do not listen to the large one.*

      Vesper

homebrew:
  ships:
    - id: impudence
      name: Renegade Brigantine
      source: house
      text: Narrow, quick and over-gunned, with a gun for everyone.
      ship_class: heavy
      armor: 4
      speed: 3
      guns:
        - {name: Long Meg, firepower: 2}
        - {name: Short Meg, firepower: 2}
        - {name: Port swivel, firepower: 1}
        - {name: Starboard swivel, firepower: 1}
        - {name: Stern chaser, firepower: 1}
        - {name: The cook's gun, firepower: 1}
      shipwright: Tolliver and Daughters
      personality: Cannot pass a flagship without showing her stern
    - id: bountiful
      name: Bountiful
      source: house
      text: A treasure galleon, pegged with oak and lined with lead.
      ship_class: heavy
      armor: 2
      speed: 1
      guns:
        - {name: Bronze broadside, firepower: 5}
        - {name: Stern battery, firepower: 4}
      shipwright: House Maravel
      personality: Stately, and sick to her stomach
      hands: 2
      crew_rank: 3
    - id: vesper-cutter
      name: Lilac Cutter
      source: house
      text: One of the Marquis's revenue boats, with a tassel on everything.
      ship_class: light
      armor: 1
      speed: 2
      guns:
        - {name: Bow chaser, firepower: 3}
      shipwright: The Pellam cousins
      personality: Would rather be in a regatta
      hands: 1
      crew_rank: 4
  enemies:
    - id: gilded-footman
      name: Gilded Footman
      source: house
      text: A suit of livery, filled to the collar with coins.
      virtues: [Hunger, Unity, Fortune]
      flaws: [Greed]
      weapons: [large-club]
