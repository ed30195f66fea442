# A lane joins any two stars at most 9.5 light-years apart. List one only to add, close or hide it:
#   - {id: long-haul, name: The Long Haul, stars: [sol, altair], days: 12}
lanes: []
