packets: []
