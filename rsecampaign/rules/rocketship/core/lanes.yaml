# A lane joins any two stars at most 9.5 light-years apart, and needs no entry.
# List one to name it, to close or hide it, or to join stars that are farther apart.
lanes:
  - id: dog-star-run
    name: The Dog Star Run
    source: house
    stars: [sol, sirius]
    text: The Blue Riband of space. Liners race it for the newspapers, and freighters for the rent.
  - id: tea-road
    name: The Tea Road
    source: house
    stars: [barnards-star, ross-154]
    text: The first ship in with the new season's leaf names her own price, if she is not followed.
