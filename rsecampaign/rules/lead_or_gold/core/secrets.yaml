# Kept from players until a referee reveals them. Each must give away none of the others.
secrets:
  - id: what-the-armor-wants
    name: What the armor wants
    source: house
    about: the-hollow
    text: >-
      The Hollow were people once. To win a war, they expended every virtue that they had, and then
      every flaw, and nothing came back in the morning.


      They take what others care about because it warms them for an hour. Earth, where everybody
      cares furiously about everything, looks to them like a lit window.
  - id: the-admiraltys-bargain
    name: The Admiralty's bargain
    source: house
    about: the-crown-and-the-fleet
    text: >-
      The Fleet is not late. The Lords of the Admiralty have signed a paper with the Hollow Regent,
      which gives it Earth in return for leaving Calder until last.


      There is one copy. Most of the Fleet's captains would mutiny if they read it.
