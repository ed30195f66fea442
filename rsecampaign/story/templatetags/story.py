from django import template

from ..markdown import to_html

register = template.Library()
register.filter("markdown", to_html)
