"""Sticking pins in a map, and moving, hiding and removing them."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.models import Page

from .models import Pin

MOST_PINS = 60


def add_pin(
    tap: Tap,
    *,
    place: Page,
    x: int,
    y: int,
    label: str = "",
    target: Page | None = None,
    hidden: bool = False,
) -> Pin:
    if not place.is_map:
        raise Refusal(f"{place} has no picture to put a pin in. Upload its map first.")
    if not (label or target):
        raise Refusal("Name the pin, or choose a page for it to lead to.")
    if place.pins.filter(removed=False).count() >= MOST_PINS:
        raise Refusal(f"A map holds {MOST_PINS} pins at most. Remove one first.")
    pin = tap.create(Pin(place=place, target=target, label=label, x=x, y=y, hidden=hidden))
    _announce(tap, pin)
    return pin


def move_pin(tap: Tap, *, pin: Pin, x: int, y: int) -> None:
    tap.change(pin, x=x, y=y)
    if tap.has_changes:
        tap.log(Kind.TEXT, f"The pin for {pin} is moved", seen_by=SeenBy.REFEREES)


def set_pin_hidden(tap: Tap, *, pin: Pin, hidden: bool) -> None:
    tap.change(pin, hidden=hidden)
    if tap.has_changes:
        _announce(tap, pin)


def remove_pin(tap: Tap, *, pin: Pin) -> None:
    tap.change(pin, removed=True)
    tap.log(Kind.TEXT, f"The pin for {pin} is removed", seen_by=SeenBy.REFEREES)


def _announce(tap: Tap, pin: Pin) -> None:
    how = "hidden" if pin.is_secret else "marked"
    tap.log(Kind.STORY, f"{pin} is {how} on the map of {pin.place}", seen_by=pin.audience)
    for page in filter(None, [pin.place, pin.target]):
        depends_on(tap, page)
