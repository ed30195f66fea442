"""The ledger and the debts, for the search."""

from collections.abc import Iterator

from django.urls import reverse

from rsecampaign.campaigns.models import Member
from sheets.games import game_of

from .debts import debts_of, terms


def passages(member: Member) -> Iterator[tuple[str, str, str, str, bool]]:
    """The title, address, label, text and privacy of each debt and each line of the ledger."""
    campaign = member.campaign
    if not (money := game_of(campaign).party_actions):
        return
    page, words = reverse("purse", args=[campaign.pk]), money.purse
    for debt in debts_of(campaign):
        yield debt.name, f"{page}#debt-{debt.pk}", words.debts, terms(debt), False
    for pk, reason, amount in campaign.ledger.order_by("-pk").values_list("pk", "reason", "amount"):
        moved = f"{words.write(abs(amount))} {'in' if amount > 0 else 'out'}"
        yield reason, f"{page}?before={pk + 1}#ledger", words.ledger, moved, False
