characters:
  - id: lord-dragon
    name: Lord Dragon
    source: published
    text: A Calderian who lives for glory and will not lose face.
    culture: calderian
    cultural_virtues: [Honor, Duty, Tradition]
    personal_virtues: [Glory, Face]
    weapons: [large-pistol]
  - id: molly-farthing
    name: Molly Farthing
    source: house
    text: Has stolen the same ship three times, and swears that it asks her to.
    culture: freeporter
    cultural_virtues: [Freedom, Fortune, Cunning]
    personal_virtues: [Panache, Courage]
    flaws: [Greed]
    weapons: [large-blade, small-pistol]
  - id: brother-ansel-quill
    name: Brother Ansel Quill
    source: house
    text: A ship's surgeon who was promised a vision, and is running out of places to look.
    culture: veshti
    cultural_virtues: [Faith, Mysticism, Wisdom]
    personal_virtues: [Mercy, Knowledge]
    flaws: [Pride]
    weapons: [large-club]
  - id: yeva-ironwake
    name: Yeva Ironwake
    source: house
    text: Harpooned a thing the size of a cathedral. It got away with her husband.
    culture: karsk
    cultural_virtues: [Strength, Survival, Vengeance]
    personal_virtues: [Humor, Family]
    flaws: [Rage]
    weapons: [large-pistol, small-blade]
    armor: leather
