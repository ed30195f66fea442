"""The names by which `[[Name]]` reaches the rules."""

from functools import lru_cache

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, hidden_in
from rsecampaign.rules.games import Book
from rsecampaign.rules.words import alphabetical
from rsecampaign.story.links import Target, link_key

from . import reference
from .reference import Listing


class RuleNames:
    """An entry goes by its name and, since names repeat, by `Name (noun)` and `Name (group)`."""

    def __init__(self, listings: list[Listing]) -> None:
        listings = sorted(listings, key=lambda one: one.retired)
        named = [(one.entry.name, one) for one in listings]
        named += [(name, one) for one in listings for name in _spellings(one)]
        # Reversed, so that the first to have a name keeps it.
        self.listings = {link_key(name): one for name, one in reversed(named)}
        own = (self._own_name(one) for one in listings if not one.retired)
        self.offered = sorted(filter(None, own), key=alphabetical)
        """For each entry, the simplest name that leads to it."""

    def _own_name(self, listing: Listing) -> str:
        names = (name for name in _spellings(listing) if self.listings[link_key(name)] is listing)
        return next(names, "")


def _spellings(listing: Listing) -> list[str]:
    qualified = (f"{listing.entry.name} ({word})" for word in (listing.noun, listing.group) if word)
    return [listing.entry.name, *qualified, *listing.entry.spellings()]


def rule_names(campaign: Campaign, *, referee: bool) -> RuleNames:
    hidden = frozenset[str]() if referee else hidden_in(campaign)
    return _names_in(campaign.game, any_book_of(campaign), referee, hidden)


@lru_cache(maxsize=32)
def _names_in(game: str, book: Book, referee: bool, hidden: frozenset[str]) -> RuleNames:
    chapters = reference.chapters_in(game, book, referee, hidden).values()
    return RuleNames([one for chapter in chapters for one in chapter.listings.values()])


def rule_target(campaign: Campaign, name: str, *, referee: bool) -> Target | None:
    if not (listing := rule_names(campaign, referee=referee).listings.get(link_key(name))):
        return None
    place = [campaign.pk, listing.kind, listing.entry.id]
    return Target(reverse("rule", args=place), reverse("rule-tray", args=place))
