"""Templates that are rendered from a few values and nothing else, so their HTML can be reused."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


@lru_cache(maxsize=3000, typed=True)
def fragment(template: str, **values: Hashable) -> SafeString:
    """The values must be immutable and compare by content, as named tuples do and rows do not."""
    return render_to_string(template, values)
