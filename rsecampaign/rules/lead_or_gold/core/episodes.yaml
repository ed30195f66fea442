# Prompts for a night's play.
episodes:
  - id: forced-landing
    name: Forced Landing
    source: house
    text: >-
      The mainmast is sprung, and the only timber for a week's sail grows in a sacred grove. Its
      keepers will trade, but not for money. Obstacle: Steep, Tangled, Watched.
  - id: running-dry
    name: Running Dry
    source: house
    text: >-
      The last fuel in the reach belongs to a governor who once sentenced one of the crew to hang.
      She is giving a masked ball tonight. Obstacle: Guarded, Glittering.
  - id: the-strange-beast
    name: The Strange Beast
    source: house
    text: >-
      Something came aboard with the water casks. It is eating the brass, it has doubled in size
      since breakfast, and the ship seems fond of it. Obstacle: Quick, Slippery, Hungry.
  - id: the-galactic-storm
    name: The Galactic Storm
    source: house
    text: >-
      A storm a thousand leagues wide lies across the course, with a treasure galleon becalmed in
      its eye. Her lamps are still lit. Obstacle: Howling, Blinding, Twisting, Vast.
  - id: invasion
    name: Invasion
    source: house
    text: >-
      Hollow ships hang over a fishing port on Earth, and the Fleet has been ordered to look away.
      The town can pay only in herring. Obstacle: Silent, Countless, Armored.
  - id: the-shipwrights-daughter
    name: The Shipwright's Daughter
    source: house
    text: >-
      The family that built the ship wants her back for one night, to stand witness at a wedding.
      The groom means to steal her. Obstacle: Formal, Crowded.
  - id: letters-of-marque
    name: Letters of Marque
    source: house
    text: >-
      An admiral offers a full pardon for one small errand: carry a sealed box to the enemy and do
      not listen to it. Obstacle: Blockaded, Narrow, Dark.
  - id: the-false-renegades
    name: The False Renegades
    source: house
    text: >-
      Another crew is using the heroes' names, and doing rather better with them. Now the invaders
      have put a price on both. Obstacle: Charming, Famous, Slippery.
