"""Things that people do and look at, by role and label."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from rsecampaign.campaigns.taps import new_key


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).first.click()


def follow(scope, name):
    scope.get_by_role("link", name=name).first.click()


def tab(page, name):
    tabs = page.get_by_role("navigation", name="Campaign")
    link = tabs.get_by_role("link", name=name)
    if not link.is_visible():
        tabs.get_by_text("More").click()
    if not link.is_visible():
        folded = page.get_by_role("link", name=name, include_hidden=True)
        tabs.locator("details details").filter(has=folded).locator("summary").click()
    with page.expect_navigation():
        link.click()


def go(page, path):
    page.goto(re.match(r"http://[^/]+", page.url)[0] + path)


def tray(page):
    return page.get_by_role("dialog")


def card(page, name):
    return page.get_by_role("article", name=name)


def notices(page):
    return page.get_by_role("region", name="Notices")


def latest(page):
    return (
        page.get_by_role("complementary", name="Latest at the table").get_by_role("listitem").first
    )


def gauge(scope, name):
    """Life, Aggression or Logic."""
    return scope.get_by_role("button", name=re.compile(rf"^{name}\b.* of \d+$", re.IGNORECASE))


def shows(scope, **values):
    for name, value in values.items():
        expect(gauge(scope, name)).to_contain_text(re.compile(rf"(?<![\d-]){value} of"))


def weapon(page, name):
    page.get_by_role("button", name=re.compile(rf"^{name}.* di(c)?e · ×")).click()


def connected(page):
    expect(page.locator("body")).to_have_attribute("data-link", "up")


def roll_real_dice(page, successes=None):
    """In an open roll tray. With no number, every die that can succeed does."""
    counts = tray(page).get_by_role("button", name=re.compile(r"^\d+ success"))
    expect(tray(page).get_by_text("I roll real dice")).to_be_visible()
    if not counts.first.is_visible():
        tray(page).get_by_text("I roll real dice").click()
    (counts.last if successes is None else counts.nth(successes)).click()
    expect(tray(page).locator(".result")).to_be_visible()


def next_up(page):
    return page.get_by_role("region", name="What is next")


def does(page, label):
    """Presses a button at the foot of the screen."""
    next_up(page).get_by_role("button", name=starting(label)).first.click()


SEND = """async ([path, fields]) => {
    const token = document.cookie.match(/csrftoken=([^;]+)/)[1];
    const headers = {"X-CSRFToken": token, "HX-Request": "true"};
    const reply = await fetch(path, {method: "POST", headers, body: new URLSearchParams(fields)});
    return [reply.ok, await reply.text()];
}"""


def sends(page, route, *args, **data):
    """A tap in the first campaign that only sets the stage, and so skips the screens."""
    fields = [
        [name, str(value)]
        for name, values in (data | {"key": new_key()}).items()
        for value in (values if isinstance(values, list) else [values])
    ]
    succeeded, text = page.evaluate(SEND, [reverse(route, args=[1, *args]), fields])
    assert succeeded, text
