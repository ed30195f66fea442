talents: []
