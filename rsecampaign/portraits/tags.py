"""Template filters that every template may use."""

from django import template

from rsecampaign.rules.portraits import Parts

from .models import Portrayed, portrait_url, style_of

register = template.Library()


@register.filter
def face(who: Portrayed | Parts, game: str) -> str:
    """The address of someone's picture or drawn portrait: `{{ character|face:campaign.game }}`."""
    return portrait_url(who, style_of(game)) if isinstance(who, Parts) else who.face_url(game)
