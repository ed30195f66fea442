"""What referees prepare: each episode's scenes, and their buttons. No player sees any of it."""
