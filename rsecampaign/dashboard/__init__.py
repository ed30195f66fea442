"""The home page, the party, the referee's screen, game sessions and the television."""
