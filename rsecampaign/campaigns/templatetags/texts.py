from django import template

from ..texts import version_of

register = template.Library()
register.filter("version", version_of)
