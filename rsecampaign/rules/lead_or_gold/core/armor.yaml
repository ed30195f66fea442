armor:
  - id: leather
    name: Leather
    source: published
    resist: 1
    penalty: 1
  - id: beast-hide
    name: Beast hide
    source: published
    resist: 2
    penalty: 2
  - id: chainmail
    name: Chainmail
    source: published
    resist: 3
    penalty: 3
  - id: breastplate
    name: Breastplate
    source: published
    resist: 4
    penalty: 4
  - id: platemail
    name: Platemail
    source: published
    resist: 5
    penalty: 5
