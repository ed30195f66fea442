"""Fitting sheets and ships to another rulebook, so that changing back restores them."""

from contextlib import suppress

from django.apps import apps
from django.db import IntegrityError, transaction

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, with_trial_book
from rsecampaign.rules.games import Book
from ships.games import games_of

from .models import Cut


def refit(campaign: Campaign, book: Book) -> None:
    """Call it under the campaign's lock, while the campaign still has its old rulebook."""
    _restore(campaign)
    for layer in games_of(campaign.game):
        for row, after in layer.refit(with_trial_book(campaign, book), any_book_of(campaign)):
            if (before := {field: getattr(row, field) for field in after}) != after:
                type(row)._default_manager.filter(pk=row.pk).update(**after)
                model = row._meta.label_lower
                Cut.objects.create(
                    campaign=campaign, model=model, row_id=row.pk, before=before, after=after
                )


def _restore(campaign: Campaign) -> None:
    """Make good the last adoption's cuts, except where play has since changed those values."""
    cuts = Cut.objects.filter(campaign=campaign)
    for cut in cuts:
        row = apps.get_model(cut.model)._default_manager.filter(pk=cut.row_id)
        if row.values(*cut.after).first() == cut.after:
            # A hero who lost a seat may have taken another.
            with suppress(IntegrityError), transaction.atomic():
                row.update(**cut.before)
    cuts.delete()
