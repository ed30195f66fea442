# An event that would give a secret away names that secret.
timeline:
  - id: the-first-keel
    name: The first keel leaves the water
    source: house
    year: 2210
    text: >-
      An Orrowyn fishing boat, built rather too well, fails to come down from a wave.
  - id: the-last-victory
    name: A war is won
    source: house
    year: 2300
    when: Long ago
    revealed_with: what-the-armor-wants
    text: >-
      A people beyond the last lighthouse spend all that they are on it. Their armor marches home.
  - id: the-crown-claims
    name: The Crown claims the sky
    source: house
    year: 2455
    text: >-
      [[The Crown and the Fleet|The Fleet]] is founded to tell everybody.
  - id: the-first-articles
    name: The first Renegades
    source: house
    year: 2456
    text: >-
      One of its ships does not come back, and sends a rude note.
  - id: the-freeport
    name: The Freeport is lashed together
    source: house
    year: 2580
    text: >-
      Forty wrecks and a distillery declare that they belong to nobody.
  - id: the-lights-go-out
    name: The far lights go out
    source: house
    year: 2688
    text: >-
      [[The Hollow]] take their first world. Ten more follow.
  - id: the-paper
    name: A paper is signed
    source: house
    year: 2698
    revealed_with: the-admiraltys-bargain
    text: >-
      The Admiralty sells Earth, and has a good lunch.
  - id: now
    name: You weigh anchor
    source: house
    year: 2700
    text: >-
      You are short of fuel, money and friends, and have no intention of saving anybody.
