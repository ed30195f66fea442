"""Erasing for good. Deleting a campaign only hides it, and is in `people`."""

from django.db import transaction

from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal

from . import log_index
from .models import Campaign, EntryQuerySet, PackRevision, SeenBy


@transaction.atomic
def erase_campaign(campaign_id: int) -> None:
    """Erase a deleted campaign, with all that it holds. One that is gone already is no fault."""
    if campaign := Campaign.objects.select_for_update().filter(pk=campaign_id).first():
        if not campaign.deleted_at:
            raise Refusal("Only a deleted campaign can be erased, and that one is in play.")
        log_index.forget(campaign.pk)
        campaign.delete()
        erase_unused_homebrew()


def erase_words(words: EntryQuerySet) -> None:
    """Blank these lines and notes. Their rows stay, to keep the log's numbers."""
    for campaign_id, number in words.values_list("campaign", "number"):
        log_index.forget(campaign_id, number)
    words.update(seen_by=SeenBy.NOBODY, text="", speaker="", starred_by=None)


def erase_unused_homebrew() -> None:
    """Revisions are shared by digest and belong to no campaign, so no cascade reaches them."""
    built_in = [rules.built_in_pack().digest for rules in RULES.values()]
    homebrew = PackRevision.objects.exclude(pk__in=built_in)
    unused = homebrew.exclude(pk__in=_revisions_in_use()).order_by("pk")
    locked = set(unused.select_for_update().values_list("pk", flat=True))
    # Asked again, since waiting for a lock may have meant waiting for an adoption.
    PackRevision.objects.filter(pk__in=locked - _revisions_in_use()).delete()


def _revisions_in_use() -> set[str]:
    lists = Campaign.objects.values_list("pack_revisions", flat=True)
    return {digest for digests in lists for digest in digests}
