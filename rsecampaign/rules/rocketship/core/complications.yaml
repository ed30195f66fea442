complications:
  - id: hair-trigger-temper
    name: Hair-Trigger Temper
    source: house
    kind: aggression
    face: 1
    text: Everything sounds like an insult. Conversation, Diplomacy, Dance, Seduction, Acting and Entertainment are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [conversation, diplomacy, dance, seduction, acting, entertainment]}
  - id: the-shakes
    name: The Shakes
    source: house
    kind: aggression
    face: 2
    text: Your hands are still in the last fight. Shooting and throwing lose a white die.
    effects:
      - {effect: add-dice, amount: -1, tags: [small-arms, ranged, gunnery]}
  - id: split-knuckles
    name: Split Knuckles
    source: house
    kind: aggression
    face: 3
    text: You hit something harder than you are. Unarmed and melee rolls lose a white die.
    effects:
      - {effect: add-dice, amount: -1, tags: [unarmed, melee]}
  - id: red-mist
    name: Red Mist
    source: house
    kind: aggression
    face: 4
    text: It is hard to think through the pounding in your ears. Your pool has one logic die fewer.
    effects:
      - {effect: psyche-pool, kind: logic, amount: -1}
  - id: bull-in-a-china-shop
    name: Bull in a China Shop
    source: house
    kind: aggression
    face: 5
    text: You have no patience for delicate work. Stealth, both Crime skills, Medical, Demolitions and Forgery are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [stealth, crime-agility, crime-intelligence, medical, demolitions, forgery]}
  - id: punch-drunk
    name: Punch-Drunk
    source: house
    kind: aggression
    face: 6
    text: You reach for your fury and find half of it. A roll takes one aggression die fewer.
    effects:
      - {effect: psyche-limit, kind: aggression, amount: -1}
  - id: second-thoughts
    name: Second Thoughts
    source: house
    kind: logic
    face: 1
    text: You weigh every blow before you strike it. Attacks lose a white die.
    effects:
      - {effect: add-dice, amount: -1, situation: combat}
  - id: cold-fish
    name: Cold Fish
    source: house
    kind: logic
    face: 2
    text: People have begun to look like arithmetic. Leadership, Conversation, Seduction, Animal Handling and Intimidation are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, skills: [leadership, conversation, seduction, animal-handling, intimidation-will, intimidation-toughness]}
  - id: splitting-headache
    name: Splitting Headache
    source: house
    kind: logic
    face: 3
    text: A riveter is at work behind your eyes. Intelligence and its skills are 1 harder.
    effects:
      - {effect: shift-target, amount: 1, stats: [intelligence]}
  - id: lost-nerve
    name: Lost Nerve
    source: house
    kind: logic
    face: 4
    text: You have worked out the odds, and wish you had not. Your pool has one aggression die fewer.
    effects:
      - {effect: psyche-pool, kind: aggression, amount: -1}
  - id: head-in-the-stars
    name: Head in the Stars
    source: house
    kind: logic
    face: 5
    text: Your mind is light-years away. Perception and its skills lose a white die.
    effects:
      - {effect: add-dice, amount: -1, stats: [perception]}
  - id: tied-in-knots
    name: Tied in Knots
    source: house
    kind: logic
    face: 6
    text: Each answer raises two more questions. A roll takes one logic die fewer.
    effects:
      - {effect: psyche-limit, kind: logic, amount: -1}
