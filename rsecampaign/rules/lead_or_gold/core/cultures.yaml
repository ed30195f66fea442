cultures:
  - id: calderian
    name: Calderian
    source: published
    emblem: tower
    plays: Keeps a promise, holds the line, and expects the same of you.
    advice: >-
      Calderians have three virtues and you take them all, so your two personal ones say who you
      really are. Give your word early and often: a promise turns any later roll into a matter of
      Honor or Duty.
    virtues: [Honor, Duty, Tradition]
  - id: freeporter
    name: Freeporter
    source: house
    emblem: anchor
    plays: Haggles, jokes and slips the chain, usually at a profit.
    advice: >-
      There is nearly always an angle, and Cunning or Fortune will fit it. Want something in every
      scene, preferably something portable. Greed can be a virtue, if you are good at it.
    text: >-
      Born on a raft of lashed hulks that belongs to no crown. A Freeporter can price your coat from
      across the room.
    virtues: [Freedom, Fortune, Cunning, Humor, Greed]
  - id: veshti
    name: Veshti
    source: house
    emblem: lantern
    plays: Trusts the omen, calms the quarrel, and walks into the storm singing.
    advice: >-
      Your virtues suit the obstacles that no sword can cut: curses, riddles and frightened people.
      Take one worldly personal virtue as well, so that you have a Key for a boarding action.
    text: Pilgrims who steer by hymn and keep their dead in the rigging, where the view is best.
    virtues: [Faith, Mysticism, Destiny, Peace, Wisdom]
  - id: orrowyn
    name: Orrowyn
    source: house
    emblem: cog
    plays: Mends it, knows how it works, and never forgets a debt.
    advice: >-
      Every episode breaks something, and Craft or Knowledge will mend it. Name a relative in each
      port, and Family will never be idle. Treat the ship as kin.
    text: >-
      Clans of shipwrights and clockmakers, who sign every rivet and remember every unpaid bill.
    virtues: [Craft, Family, Knowledge, Pride, Discipline]
  - id: sarabandine
    name: Sarabandine
    source: house
    emblem: quill
    plays: Duels, flirts and swings from the chandelier, with an audience if possible.
    advice: >-
      Describe how splendidly you do a thing, and Panache or Grace will fit it. Go looking for
      rivals and admirers. Choose a flaw that will get you into duels.
    text: >-
      Courtiers of a moon where it is always evening. They duel over sonnets, and write sonnets
      about the duels.
    virtues: [Panache, Romance, Beauty, Grace, Fame]
  - id: karsk
    name: Karsk
    source: house
    emblem: whale
    plays: Hauls, endures, and stands by the crew to the last plank.
    advice: >-
      You are made for beasts, storms and cold. Put yourself between the danger and your shipmates,
      and keep a list of who has wronged them. Unity and Vengeance pull in different directions,
      which is the fun.
    text: Whalers of the ice rings. They share everything, grudges included.
    virtues: [Strength, Survival, Unity, Vengeance, Courage]
  - id: earthborn
    name: Earthborn
    source: house
    emblem: globe
    plays: Underestimated by everyone, and stubborn about what is right.
    advice: >-
      Be the one who says that this is not fair. Justice, Mercy and Truth fit the scenes where the
      crew must choose between the gold and the right thing. It is your home that they keep having
      to save.
    text: From the small blue backwater that everyone keeps having to save.
    virtues: [Ambition, Courage, Justice, Mercy, Truth]
