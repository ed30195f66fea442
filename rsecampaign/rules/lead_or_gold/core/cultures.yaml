cultures:
  - id: calderian
    name: Calderian
    source: published
    virtues: [Honor, Duty, Tradition]
  - id: freeporter
    name: Freeporter
    source: house
    text: >-
      Born on a raft of lashed hulks that belongs to no crown. A Freeporter can price your coat from
      across the room.
    virtues: [Freedom, Fortune, Cunning, Humor, Greed]
  - id: veshti
    name: Veshti
    source: house
    text: Pilgrims who steer by hymn and keep their dead in the rigging, where the view is best.
    virtues: [Faith, Mysticism, Destiny, Peace, Wisdom]
  - id: orrowyn
    name: Orrowyn
    source: house
    text: >-
      Clans of shipwrights and clockmakers, who sign every rivet and remember every unpaid bill.
    virtues: [Craft, Family, Knowledge, Pride, Discipline]
  - id: sarabandine
    name: Sarabandine
    source: house
    text: >-
      Courtiers of a moon where it is always evening. They duel over sonnets, and write sonnets
      about the duels.
    virtues: [Panache, Romance, Beauty, Grace, Fame]
  - id: karsk
    name: Karsk
    source: house
    text: Whalers of the ice rings. They share everything, grudges included.
    virtues: [Strength, Survival, Unity, Vengeance, Courage]
  - id: earthborn
    name: Earthborn
    source: house
    text: From the small blue backwater that everyone keeps having to save.
    virtues: [Ambition, Courage, Justice, Mercy, Truth]
