"""Live character sheets and a campaign tracker for Rocketship Empires 1936."""
