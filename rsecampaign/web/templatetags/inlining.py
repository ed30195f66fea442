"""Static files written into a page, for one that must work away from the server."""

import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.utils.safestring import SafeString, mark_safe
from rcssmin import cssmin  # type: ignore[import-untyped]

from ..files import data_url

register = template.Library()


@register.simple_tag
@cache
def inline_stylesheet(name: str) -> SafeString:
    """A `style` element that holds a stylesheet and its fonts."""
    path = Path(str(finders.find(name)))

    def font(found: re.Match[str]) -> str:
        return f'url("{data_url((path.parent / found[1]).read_bytes(), "font/woff2")}")'

    css = re.sub(r'url\("([^"]+\.woff2)"\)', font, cssmin(path.read_text(encoding="utf-8")))
    return mark_safe(f"<style>{css}</style>")
