"""The refusals that an offered button may meet, since its page could not have known better."""

import re

# Marks by hand are never disabled: taps queue offline, so the page's count may be behind.
AT_THE_END_OF_A_COUNTER = ["is already (full\\.|at 0)", "Every die is placed"]
# These depend on what was typed or ticked after the page was drawn.
OF_WHAT_WAS_ENTERED = [
    "That is more than full life",
    "That would leave",
    "Describe the obstacle",
    "already holds",
]
FAIR = re.compile("|".join([*AT_THE_END_OF_A_COUNTER, *OF_WHAT_WAS_ENTERED]))


def is_fair(request, response):
    return request.startswith("POST 'Heal 1'") or FAIR.search(response.text)
