"""Template tags and filters that every template may use."""

import unicodedata
from functools import cache, lru_cache

import segno
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rsecampaign.rules import numbers, words

from .. import addresses

register = template.Library()
register.filter("dollars", numbers.dollars)
register.filter("percent", words.percent)
register.filter("signed", words.signed)
register.filter("is_local", addresses.is_local)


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
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.simple_tag
@cache
def die(kind: str, face: int | str | None = None, state: str = "") -> SafeString:
    """A die's picture. Its shape tells its kind as well as its color does."""
    return format_html(
        '<svg class="die {0} {2}" viewBox="0 0 40 40" aria-hidden="true">'
        '<use href="#d-{0}"/><use class="pips" href="#p-{1}"/></svg>',
        kind,
        face or kind,
        state,
    )


@register.filter
@lru_cache(maxsize=256)
def qr_code(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, dark="#14213d", light="#fff", svgclass="qr", title="QR code")
    )


@register.filter
def initial(name: str) -> str:
    return next((m.upper() for m in name if unicodedata.category(m)[0] in "LN"), "★")
