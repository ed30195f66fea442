"""A campaign with some history, played through the same actions as any other."""

from django.db import transaction

from rsecampaign.campaigns.models import Campaign, Member

from .fight import brawl
from .party import Party
from .secrecy import whisper
from .ships import fly


@transaction.atomic
def demo_members() -> list[Member]:
    """Builds the campaign the first time. Real people who have joined it are never listed."""
    if not Campaign.objects.filter(is_demo=True).exists():
        party = Party()
        party.play()
        fly(party)
        brawl(party)
        whisper(party)
    members = Member.objects.present().filter(campaign__is_demo=True, user__is_demo=True)
    return list(members.select_related("user").order_by("pk"))
