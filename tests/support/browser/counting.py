"""Counting taps. The page counts for itself, so that no press or choice can go uncounted."""

# When a redraw moves a button from under a click, Playwright stops that press at the window and
# clicks again. Only the press that reaches the document is a tap.
COUNTER = """document.addEventListener("pointerdown", () => {
    sessionStorage.pressed = Number(sessionStorage.pressed ?? 0) + 1;
}, true);"""


def taps_of(page):
    return page.evaluate("Number(sessionStorage.pressed ?? 0)")
