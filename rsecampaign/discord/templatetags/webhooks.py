from typing import Any

from django import template

from rsecampaign.campaigns.models import Campaign

from ..webhooks import webhook_of

register = template.Library()


@register.inclusion_tag("discord/fault.html")
def webhook_fault(campaign: Campaign) -> dict[str, Any]:
    """Says that Discord is switched off, until a referee connects it again or dismisses it."""
    return {"webhook": webhook_of(campaign)}
