"""A campaign with some history, played through the same actions as any other."""

from django.db import transaction

from rsecampaign.campaigns.models import Campaign, Member

from .homebrew import brew
from .party import Party
from .renegades import Renegades
from .secrecy import whisper
from .ships import fly


@transaction.atomic
def demo_members() -> list[Member]:
    """Builds the campaign the first time. Real people who have joined it are never listed."""
    if not Campaign.objects.filter(is_demo=True).exists():
        party = Party()
        brew(party)
        party.play()
        fly(party)
        whisper(party)
        Renegades().play()
    members = Member.objects.present().filter(campaign__is_demo=True, user__is_demo=True)
    return list(members.select_related("user").order_by("pk"))
