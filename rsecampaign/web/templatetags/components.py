"""Template tags and filters that every template may use."""

import math
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import segno
from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from rsecampaign.rules import numbers, words

from .. import addresses
from ..fragments import fragment

# The outline of each plain die, and the middle of its face. Any other kind is as round as a d100.
_PLAIN_DICE = {
    "d4": ("M20 2 39 36H1z", 25),
    "d6": ("M3 3h34v34H3z", 20),
    "d8": ("M20 1 38 20 20 39 2 20z", 20),
    "d10": ("M20 1 38 17v8L20 39 2 25v-8z", 21),
    "d12": ("M20 1.5 39 15.5 32 38H8L1 15.5z", 22),
    "d20": ("M20 1 37 10.5v19L20 39 3 29.5v-19z", 20),
    "d100": ("M20 1.5a18.5 18.5 0 1 0 .01 0z", 20),
}

register = template.Library()
register.filter("dollars", numbers.dollars)
register.filter("percent", words.percent)
register.filter("signed", words.signed)
register.filter("is_local", addresses.is_local)
register.simple_tag(fragment)


@register.simple_tag
def page_form(action: str = "") -> SafeString:
    """Attributes for an ordinary form, sent by htmx so that a failure leaves it as typed."""
    return format_html(
        'method="post" action="{0}" hx-post="{0}" hx-target="#main" hx-select="#main" '
        'hx-swap="morph" hx-sync="this:drop"',
        action,
    )


@register.simple_tag
def opens_tray(*url_parts: object) -> SafeString:
    """Attributes for a button that fills the tray from an address."""
    return format_html(
        'type="button" hx-get="{}" hx-target="#tray-body" hx-sync="#tray:replace"',
        "".join(map(str, url_parts)),
    )


@register.simple_tag
@cache
def term(rule: str, words: str) -> SafeString:
    """A rules word that opens its entry over the page. `rule` is a rule's id, or `list/id`."""
    return format_html(
        '<button class="term" type="button" data-rule="{}">{}</button>',
        rule if "/" in rule else f"rules/{rule}",
        words,
    )


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
@cache
def die(kind: str, face: int | str | None = None, state: str = "") -> SafeString:
    """A die's picture. Its shape tells its kind as well as its color does."""
    if kind[1:].isdecimal():
        return format_html(
            '<svg class="die plain {}" viewBox="0 0 40 40" aria-hidden="true">'
            '<path d="{}"/><text x="20" y="{}" class="digits-{}">{}</text></svg>',
            state,
            *_PLAIN_DICE.get(kind, _PLAIN_DICE["d100"]),
            len(str(face or "")),
            face or "",
        )
    return format_html(
        '<svg class="die {0} {2}" viewBox="0 0 40 40" aria-hidden="true">'
        '<use href="#d-{0}"/><use class="pips" href="#p-{1}"/></svg>',
        kind,
        face or kind,
        state,
    )


@register.filter
def lamps(lit: Iterable[bool]) -> SafeString:
    """A row of boxes, each on or off."""
    return mark_safe(" ".join('<i class="on"></i>' if on else "<i></i>" for on in lit))


@register.filter
@lru_cache(maxsize=256)
def qr_code(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, dark="#14213d", light="#fff", svgclass="qr", title="QR code")
    )


@register.filter
def by_name(things: Iterable[Any]) -> list[Any]:
    return sorted(things, key=lambda one: words.alphabetical(one.name))


@register.filter
def initial(name: str) -> str:
    return next((m.upper() for m in name if unicodedata.category(m)[0] in "LN"), "★")


@register.simple_tag
def clock_face(filled: list[bool]) -> SafeString:
    """A clock's face, with a wedge for each segment."""
    turn = math.tau / len(filled)
    rim = [
        f"{20 + 17 * math.sin(n * turn):.1f} {20 - 17 * math.cos(n * turn):.1f}"
        for n in range(len(filled) + 1)
    ]
    wedges = format_html_join(
        "",
        '<path class="{}" d="M20 20 {}A17 17 0 0 1 {}z"/>',
        (("on" if on else "off", rim[n], rim[n + 1]) for n, on in enumerate(filled)),
    )
    return format_html(
        '<svg class="clock-face" viewBox="0 0 40 40" aria-hidden="true">'
        '<circle cx="20" cy="20" r="19"/>{}</svg>',
        wedges,
    )
