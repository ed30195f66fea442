"""The campaign's story, in any game: its people, places, serials and handouts."""
