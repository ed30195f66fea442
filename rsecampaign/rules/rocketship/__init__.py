"""Rocketship Empires 1936, by Edward M Kann, with house rules where his draft is silent."""

from datetime import date

GAME = "rocketship-empires"
TITLE = "Rocketship Empires 1936"
FIRST_DAY = date(1936, 1, 1)
