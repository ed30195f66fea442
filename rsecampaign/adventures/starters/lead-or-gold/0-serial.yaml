format: rsecampaign-adventure/1
game: lead-or-gold
title: The Harbor Dues
credit: House content
tagline: The harbor master wants paying twice.
cast:
  - {title: The Harbor Master, secret: He keeps two sets of books., stats: {virtues: [Greed, Order]}}
heroes:
  - name: Mad Meg
    pitch: Owes money in every port.
    culture: freeporter
    cultural_virtues: [Freedom, Fortune, Cunning]
    personal_virtues: [Panache, Courage]
    flaws: [Greed]
episodes:
  - title: Low Tide
    scenes:
      - title: The quay
        read_aloud: A chain has been run across the harbor mouth.
        buttons:
          - {kind: call, words: Rusty}
          - {kind: reveal, page: The Harbor Master}
