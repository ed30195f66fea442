"""Counting taps. The page counts for itself, so that no press or choice can go uncounted."""

COUNTER = """addEventListener("pointerdown", () => {
    sessionStorage.pressed = Number(sessionStorage.pressed ?? 0) + 1;
}, true);"""


def taps_of(page):
    return page.evaluate("Number(sessionStorage.pressed ?? 0)")
