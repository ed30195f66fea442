from django import template

from ..storage import static_version

register = template.Library()
register.simple_tag(static_version)
