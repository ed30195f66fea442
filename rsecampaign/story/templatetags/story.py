from django import template

from ..markdown import to_html, to_words

register = template.Library()
register.filter("markdown", to_html)
register.filter("words", to_words)
