from django import template
from django.urls import reverse

from ..markdown import to_html, to_words
from ..models import Page, StoryLink

register = template.Library()
register.filter("markdown", to_html)
register.filter("words", to_words)


@register.filter
def picture_at(page: Page, published: StoryLink | None) -> str:
    """The address of a page's picture, for members or for readers of the published story."""
    if not published:
        return page.picture_url
    return reverse("published-picture", args=[published.token, page.picture_id])
