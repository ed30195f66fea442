"""Rocketship Empires 1936, by Edward M Kann, with house rules where his draft is silent."""

GAME = "rocketship-empires"
TITLE = "Rocketship Empires 1936"
