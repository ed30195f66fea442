bogies: []
