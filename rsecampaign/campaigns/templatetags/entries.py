from django import template

from ..models import Entry, Telling

register = template.Library()


@register.filter
def told_to(entry: Entry, referee: object) -> Telling:
    return entry.told_to(referee=bool(referee))
