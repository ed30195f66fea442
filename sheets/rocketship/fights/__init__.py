"""Fights on the ground. The rules are in `rules.rocketship.fights`."""
