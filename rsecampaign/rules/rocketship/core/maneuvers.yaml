maneuvers: []
