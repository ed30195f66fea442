"""Seeded bots that play a night through the real views, pressing what their pages offer."""
