from django import template

from ..addresses import other_links

register = template.Library()
register.filter(other_links)
