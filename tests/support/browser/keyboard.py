"""Turns a journey's clicks into key presses."""

from playwright.sync_api import Locator, expect

# Tab stops once in a group of radios, at the chosen one.
FOCUS = """one => (one.type === "radio"
    && [...document.getElementsByName(one.name)].find(other => other.checked) || one).focus()"""
HAS_FOCUS = """one => one === document.activeElement
    || one.type === "radio" && one.name === document.activeElement.name"""
TAGS = " or ".join(f"self::{tag}" for tag in ("a", "button", "input", "summary", "textarea"))
CONTROL = f"xpath=ancestor-or-self::*[{TAGS}][1]"


def tab_to(target):
    """The last step is a real Tab, so a control that Tab passes over is never reached."""
    control = target.locator(CONTROL)
    expect(control).to_be_visible()
    expect(control).to_be_enabled()
    keys = control.page.keyboard
    control.evaluate(FOCUS)
    keys.press("Shift+Tab")
    keys.press("Tab")
    assert control.evaluate(HAS_FOCUS), f"Tab does not reach {target}"
    return control


def click(target):
    tab_to(target).page.keyboard.press("Enter")


def check(target):
    control = tab_to(target)
    key = "ArrowRight" if control.get_attribute("type") == "radio" else "Space"
    for _ in range(12):
        if control.is_checked():
            return
        at_hand = control.evaluate("one => one === document.activeElement")
        control.page.keyboard.press("Space" if at_hand else key)
    raise AssertionError(f"Keys do not choose {target}")


def uncheck(target):
    tab_to(target).page.keyboard.press("Space")


def fill(target, text):
    keys = tab_to(target).page.keyboard
    keys.press("ControlOrMeta+a")
    keys.type(text)


def double_click(target):
    click(target)
    target.page.keyboard.press("Enter")


def put_away_the_mouse(monkeypatch):
    for move in (click, check, uncheck, fill):
        monkeypatch.setattr(Locator, move.__name__, move)
    monkeypatch.setattr(Locator, "dblclick", double_click)
