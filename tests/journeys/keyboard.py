"""Turns a journey's clicks into key presses."""

from playwright.sync_api import Locator, expect

HAS_FOCUS = """one => one === document.activeElement
    || one.type === "radio" && one.name === document.activeElement.name"""
CONTROL = "xpath=ancestor-or-self::*[self::a or self::button or self::input or self::summary][1]"


def tab_to(target):
    """The last step is a real Tab, so a control that Tab passes over is never reached."""
    control = target.locator(CONTROL)
    expect(control).to_be_visible()
    expect(control).to_be_enabled()
    keys = control.page.keyboard
    control.focus()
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
