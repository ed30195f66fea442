from django import template

from ..models import SPAN
from ..previously import shown_previously
from ..shown import shown_in

register = template.Library()
register.filter("shown", shown_in)
register.filter("previously", shown_previously)


@register.filter
def along(distance: int) -> str:
    """One coordinate of a spot on a picture, as SVG takes it."""
    return f"{distance / SPAN:.1%}"


@register.filter
def anchor(x: int) -> str:
    """The `text-anchor` that keeps a spot's name inside its picture."""
    return "start" if x < 0.2 * SPAN else "end" if x > 0.8 * SPAN else "middle"
