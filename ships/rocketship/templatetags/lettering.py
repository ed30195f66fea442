from collections.abc import Mapping

from django import template

register = template.Library()


@register.filter
def lettered(name: str, glossary: Mapping[str, str] | None) -> str:
    """A control's name as its reader knows it. With no glossary, that is its English name."""
    return (glossary or {}).get(name, name)
