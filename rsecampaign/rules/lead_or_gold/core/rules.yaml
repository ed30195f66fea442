# What the reference says of the game itself. A published rule and our additions are kept apart.
rules:
  - id: virtues-and-rank
    name: Virtues and Rank
    source: published
    text: >-
      A character has values in place of stats, skills and levels. Up to five are virtues: three
      from their culture and two of their own. Any word may be a virtue. Rank is the number of
      virtues.
  - id: flaws
    name: Flaws
    source: published
    text: >-
      A value may be held as a flaw instead. It adds nothing to Rank, but it can be the Key or be
      expended. Each flaw that your opponent also has adds a die, even when it is the Key as well.
  - id: more-on-flaws
    name: More on flaws
    source: house
    text: >-
      A character starts with two flaws at most, and the referee gives more. A shared flaw helps
      both sides, even when crossed off. Someone who holds the same word as a virtue does not share
      it.
  - id: rolling
    name: Rolling
    source: published
    text: >-
      Both sides roll their Rank in dice, cards or coins, and count successes. A simple action, such
      as hitting someone or docking a fighter, needs 1 more than the opponent has. A complex one,
      such as disarming them, needs 2 more. A highly complex one, such as felling them with one
      blow, needs 3 more.
  - id: obstacles-and-successes
    name: Obstacles and successes
    source: house
    text: >-
      An obstacle's Rank is the number of words that describe it: Difficult, Twisting and Narrow
      make 3. A die succeeds on 4 to 6, a card when it is red, and a coin on heads.
  - id: the-key
    name: The Key
    source: published
    text: >-
      One virtue or flaw that bears on the roll adds one die. There is one Key to a roll, however
      many would fit, and a value that is crossed off cannot be it.
  - id: expending
    name: Expending
    source: published
    text: >-
      Cross off any number of virtues or flaws, for one automatic success each. Rank does not
      change. They all return at the next session.
  - id: when-to-expend
    name: When to expend
    source: house
    text: >-
      Each side may expend once, after seeing the roll, the defender last. The referee answers a
      secret roll for the defender. Whoever rolls blind cannot expend, or begin a combo.
  - id: combos
    name: Combos
    source: published
    text: >-
      After a success, either let it stand and carry the successes beyond those needed, or sacrifice
      its result and carry the whole margin. The carried dice all go on the next roll, which must be
      related and at least one level harder. A failure or an unrelated action loses them.
  - id: the-end-of-a-combo
    name: The end of a combo
    source: house
    text: >-
      Nothing follows a highly complex action. Carried dice do not last into the next session.
  - id: order-in-a-fight
    name: Order in a fight
    source: published
    text: >-
      Higher Rank acts first. You may wait, and interrupt someone later: an opposed Rank roll
      settles who goes first, and the other follows at once.
  - id: more-on-order
    name: More on order
    source: house
    text: >-
      Armor's penalty comes off Rank for the order, and an opposed Rank roll breaks ties. An
      interrupt must win outright to go first. A held action lapses at your next turn. A latecomer
      first acts in the next round.
  - id: attacks
    name: Attacks
    source: published
    text: >-
      Roll Rank and the weapon's dice, with any modifier for the situation, against the defender's
      Rank and armor. The margin is called X, and at 0 or less nothing happens. Armor resists any
      physical harm, and takes as much from speed and agility. A blaster pistol holds three shots,
      and is slow to reload.
  - id: dodging
    name: Dodging
    source: published
    text: >-
      A dodge needs no roll, and costs your next action even if you have already acted. It works if
      your Rank less your armor's penalty is at least the attacker's successes, and always if it is
      above their Rank.
  - id: damage
    name: Damage
    source: published
    text: |-
      A hit leaves two penalties, which take dice away.

      - Fists and clubs: temporary X; lasting 2, or 1 if X is 1.
      - Pistols and swords: temporary X; lasting X + 1.
      - Rifles and crossbows: temporary 3X; lasting 2X + 1.
      - Special, non-lethal: temporary X + the damage's Rank; lasting X.
      - Special, lethal: temporary 2X; lasting X + the damage's Rank.
  - id: penalties-and-healing
    name: Penalties and healing
    source: published
    text: >-
      A temporary penalty applies to the next action only. A lasting one stays until a healer rolls
      their Rank, when each success removes one.
  - id: acting-at-0-dice
    name: Acting at 0 dice
    source: published
    text: >-
      Name a number up to your full Rank, and roll your full, unmodified Rank against that many
      dice. With more successes, you have that many dice for your next action.
  - id: more-on-fighting
    name: More on fighting
    source: house
    text: >-
      A dodge is declared after the attack roll, and only one action may be owed. Reloading a pistol
      takes two actions. Penalties never take a pool below 0, and a lasting one also applies to
      resisting and dodging. A patient can be healed once in a scene. Someone felled, or with
      lasting penalties of twice their Rank, is out of the fight. The felled get up when healed or
      when the fight ends. Failing to find dice at 0 costs the action.
  - id: ship-classes
    name: Ships
    source: published
    text: |-
      Every ship but a skiff is handmade by a shipwright family, and has a personality. Its Structure is divided among Armor, Speed and Firepower, which may be split among weapons.

      - Ultra-light, 3: skiffs.
      - Light, 6: fighters and scouts.
      - Medium, 10: medium fighters and light freighters.
      - Heavy, 15: heavy fighters, freighters and liners.
      - Super-heavy, 30: frigates.
      - Ultra-heavy, 50: battleships.
      - Mega-heavy, 100: dreadnoughts.
  - id: ship-combat
    name: Ship combat
    source: published
    text: >-
      The pilot adds their Rank to Speed for initiative and evasion, to a weapon's Firepower to
      attack, and to Armor to resist. Each point of damage takes a point of Structure, and a point
      from an area that fits the attack. At 0 Structure the ship is disabled or destroyed.
  - id: capital-ships
    name: Capital ships
    source: published
    text: >-
      A frigate, battleship or dreadnought uses its Structure in place of a pilot's Rank. When only
      capital ships fight, their Structures may be cut to 3, 5 and 10.
  - id: more-on-ships
    name: More on ships
    source: house
    text: >-
      Each crew member fires one weapon a turn, with their own Rank, and each weapon fires once.
      Damage is X, and the defender chooses the areas. To evade, roll Speed and Rank after the
      attack: matching its successes escapes it, and either way the ship's next turn is spent. A
      capital ship uses its current Structure. At the reduced scale each area is a tenth, rounded
      up, and a point lost is ten at full scale. Repair works like healing: each success mends a
      point of Structure and a point of an area, once for each ship in a scene.
