"""Lead or Gold, by Jared A. Sorensen, with house rules where his text is silent."""

from datetime import date

GAME = "lead-or-gold"
TITLE = "Lead or Gold"
# The game names no year, so the calendar merely starts somewhere.
FIRST_DAY = date(2700, 1, 1)
