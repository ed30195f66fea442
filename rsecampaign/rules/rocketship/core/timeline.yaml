# An event that would give a secret away names that secret.
timeline:
  - id: mars-is-old
    name: Mars is already old
    source: published
    year: -3000000
    when: Millions of years ago
    text: >-
      [[The Martians]] are there long before anything that could be called human.
  - id: the-empire-falls
    name: The slavers fall
    source: published
    year: -600000
    when: "600,000 years ago"
    revealed_with: the-slaver-empire
    text: >-
      The empire of Atlantis ends, and the Hegemony takes over its worlds.
  - id: marooned
    name: Marooned
    source: published
    year: -599999
    when: After Atlantis fell
    revealed_with: the-castaways
    text: >-
      The last few thousand Atlanteans are left on Earth to die, and do not.
  - id: a-day-and-a-night
    name: Fire from orbit
    source: published
    year: -9400
    when: About 9400 BC
    revealed_with: the-sinking-of-atlantis
    text: >-
      Atlantis is nearly ready for the stars. The Martians sink it.
  - id: plato-writes
    name: Plato tells a story
    source: house
    year: -360
    when: About 360 BC
    text: >-
      It concerns a drowned island called [[Atlantis]]. He stops in the middle of a sentence.
  - id: the-first-failure
    name: The first empty vat
    source: published
    year: -64
    when: "2,000 years ago"
    revealed_with: the-failing-lines
    text: >-
      The Martian clone lines begin to fail.
  - id: the-armistice
    name: The Great War ends
    source: house
    year: 1918
    text: >-
      A generation comes home knowing how to fly, shoot and mend engines, with nowhere to do it.
  - id: geneva
    name: A ship over Geneva
    source: published
    year: 1920
    when: "15 November 1920"
    text: >-
      [[The Landing]]. Paxt Pactaxi walks ashore, and asks to join [[The League of Nations|the
      League of Nations]].
  - id: the-treaty
    name: The Treaty of the Lake
    source: house
    year: 1921
    text: >-
      Mars agrees to supply drives to the nations of Earth. The nations agree to use them
      peacefully, and order guns to fit.
  - id: first-jump
    name: The first plunge
    source: house
    year: 1923
    text: >-
      A British crew dives at the Sun, and comes out at [[Alpha Centauri]]. Their first signal asks
      for the cricket scores.
  - id: the-order-chartered
    name: The Order gets a charter
    source: house
    year: 1924
    text: >-
      [[The Golden Dawn]] becomes the League's secret service, and sends its thanks the day before
      it is told.
  - id: the-scramble
    name: The scramble for the stars
    source: house
    year: 1926
    text: >-
      Six powers plant flags as fast as they can sew them. The League calls the results mandates.
  - id: the-ruins
    name: Ruins under other suns
    source: house
    year: 1927
    text: >-
      The photographs reach the Sunday papers. By Christmas, everything is Atlantean.
  - id: the-crash
    name: The Crash
    source: house
    year: 1929
    text: >-
      Shares in planets that nobody has seen turn out to be worth nothing. Millions emigrate, and an
      expedition to [[Prospero]] stops writing home.
  - id: free-ports-open
    name: Sirius goes its own way
    source: house
    year: 1931
    text: >-
      While Geneva is busy failing to get Japan out of Manchuria, the first of [[The Free Ports|the
      Free Ports]] declares itself open.
  - id: the-nazis
    name: The Nazis take Germany
    source: house
    year: 1933
    text: >-
      [[The Reich]] begins to build a war fleet. Those who can get out, do.
  - id: now
    name: Your episode begins
    source: house
    year: 1936
    text: >-
      Every power has starships, and every one is counting the others'. Somebody has just come into
      the bar, looking for a crew.
