from django import template

from ..models import Entry, Wording

register = template.Library()


@register.filter
def wording_for(entry: Entry, referee: object) -> Wording:
    return entry.wording_for(referee=bool(referee))
