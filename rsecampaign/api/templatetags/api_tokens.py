from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from rsecampaign.accounts.models import User

from ..tokens import tokens_of

register = template.Library()


@register.inclusion_tag("api/tokens.html")
def token_section(user: User) -> dict[str, Any]:
    members = user.memberships.with_access()
    campaigns = [member.campaign for member in members.select_related("campaign")]
    return {"tokens": tokens_of(user), "campaigns": campaigns}


@register.filter
def with_code(text: str) -> SafeString:
    """A description from the OpenAPI document, with what is between backticks as code."""
    parts = enumerate(text.split("`"))
    marked = ([format_html("<code>{}</code>", part) if n % 2 else part] for n, part in parts)
    return format_html_join("", "{}", marked)
