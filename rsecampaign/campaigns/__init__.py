"""What every game shares: members, game sessions, the log, undo and the live stream."""
