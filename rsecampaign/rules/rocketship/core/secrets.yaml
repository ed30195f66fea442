# Kept from players until a referee reveals them. Each must give away none of the others.
secrets:
  - id: the-failing-lines
    name: The failing lines
    source: published
    about: the-martians
    text: >-
      The cloning is going wrong. For two thousand years, one line after another has failed, and
      each that fails is a person gone for good. A hundred thousand Martian cities are emptying.


      That is why they came to Geneva. They have too few hands left for all that they hold, and they
      need ours.
  - id: the-fear-beyond-the-border
    name: The fear beyond the border
    source: published
    about: the-martian-hegemony
    text: >-
      There is something on the far side of the Hegemony, where no human has ever been, and the
      Martians are afraid of it.


      They are millions of years old, they rule thousands of worlds, and they are afraid. Of what,
      they have never said.
  - id: the-slaver-empire
    name: The slaver empire
    source: published
    about: atlantis
    text: >-
      Atlantis was real, and it was no mere island. The Atlanteans ruled thousands of worlds as
      slavers, and nearly every species that met them hates them still.


      Their empire fell some 600,000 years ago. The Martian Hegemony took over its worlds, its ruins
      and the peoples who were freed.
  - id: the-castaways
    name: The castaways
    source: published
    about: humanity
    text: >-
      We did not begin on Earth. We are the Atlanteans.


      The Martians marooned the last few thousand of them here, and expected them to die. They
      subdued the Neanderthals instead, and every human alive is their descendant.
  - id: the-sinking-of-atlantis
    name: The sinking of Atlantis
    source: published
    about: atlantis
    text: >-
      The island in Plato's story existed. Some 9,000 years before he wrote, its people were on the
      point of building starships.


      It was no earthquake that stopped them. The Martians sank Atlantis from orbit, and humanity
      forgot.
