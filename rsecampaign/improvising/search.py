"""The counters and tables, for the search."""

from collections.abc import Iterator

from django.urls import reverse

from rsecampaign.campaigns.models import Member

from .counters import counters_of
from .tables import tables_of


def passages(member: Member) -> Iterator[tuple[str, str, str, str, bool]]:
    """The title, address, label, text and privacy of each counter and table that they may see."""
    campaign = member.campaign
    party = reverse("party", args=[campaign.pk])
    for counter in counters_of(campaign, referee=member.is_referee):
        label = "Clock" if counter.segments else "Counter"
        yield counter.name, f"{party}#counter-{counter.pk}", label, counter.reading, counter.hidden
    for table in tables_of(campaign) if member.is_referee else ():
        rows = " · ".join(row for column in table.columns for row in column)
        address = reverse("random-table", args=[campaign.pk, table.key])
        yield table.name, address, "Random table", rows, True
