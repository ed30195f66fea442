"""The refusals that an offered button may meet, since its page could not have known better."""

import re

# Marks by hand are never disabled: taps queue offline, so the page's count may be behind.
AT_THE_END_OF_A_COUNTER = [
    r"is already (full\.|at 0)",
    "Every die is placed",
    "goes no further",
    "is empty. Reload",
    r"No \w+ dice are left",
]
# These depend on what was typed or ticked after the page was drawn.
OF_WHAT_WAS_ENTERED = [
    "^Choose (a ship|at least|someone who|who)",
    "Describe the obstacle",
    "Take off exactly",
    "That is more than full life",
    "That would leave",
    "already holds",
    "should be a sum of money",
    "There is already a",
    "has no secret yet",
    "A battle takes at least two ships",
    "None of them (is hurt|needs rest)",
    "so that is too much",
    "^(Dice|Name|Page|Rows): This field is required",
    "has a credit of only",
    "has no listed price",
]
FAIR = re.compile("|".join([*AT_THE_END_OF_A_COUNTER, *OF_WHAT_WAS_ENTERED]))
# These sit among the marks by hand. Out of turn, a reload or a remedy says so and spends nothing.
ALWAYS_LIVE = re.compile(r"POST ('Heal 1'|.*/(reload|treat)/)")


# The tray has only this to say, or the button's own caption says it.
SAID_FIRST = re.compile("Nothing has happened in this fight yet|Reveal them first")


def is_fair(request, response):
    said = response.text
    return ALWAYS_LIVE.match(request) or FAIR.search(said) or SAID_FIRST.search(said)
