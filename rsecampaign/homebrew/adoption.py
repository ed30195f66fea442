"""Bringing the drafts to the table, once a referee has seen what that would change."""

import hashlib
from collections.abc import Collection
from functools import cached_property

from rsecampaign.campaigns.models import Campaign, Kind, UndoBy
from rsecampaign.campaigns.packs import any_book_of, install, load
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import listed
from ships.games import layers_of

from .differences import Change, changes
from .drafts import REMNANT, DraftPacks, with_entries
from .names import shelf


class Proposal:
    """The packs that the table would play by, if the drafts were adopted now."""

    def __init__(self, bench: DraftPacks) -> None:
        self.bench, self.campaign = bench, bench.campaign
        self._drafted = bench.book()
        built_in, *homebrew = bench.stack()
        self.packs = [built_in, *self._remnants(), *homebrew]
        self.book = bench.rules.book(self.packs, self.campaign.options)

    def _remnants(self) -> list[Pack]:
        """An adopted entry never leaves the book, since some sheet, ship or fight may name it."""
        adopted, remnants = any_book_of(self.campaign), list[Pack]()
        blank = self.bench.blank_pack("Retired").but(id=REMNANT)
        for kind in blank.lists():
            for key, entry in shelf(adopted, kind).items():
                if key not in shelf(self._drafted, kind):
                    retired = [entry.model_copy(update={"retired": True})]
                    try:
                        remnants[-1] = with_entries(remnants[-1], kind, retired)
                    except (IndexError, Refusal):
                        # Two classes that share a shtick's id cannot be in one pack.
                        remnants.append(with_entries(blank, kind, retired))
        return remnants

    @cached_property
    def faults(self) -> list[str]:
        return self._drafted.faults()

    @cached_property
    def changes(self) -> list[Change]:
        return list(changes(self.campaign.game, any_book_of(self.campaign), self.book))

    @property
    def only_adds(self) -> bool:
        return all(change.verb == "new" for change in self.changes)

    @property
    def seal(self) -> str:
        """Sent back with the adoption, to show that this is what the referee saw."""
        digests = [*self.campaign.pack_revisions, *(pack.digest for pack in self.packs)]
        return hashlib.sha256(" ".join(digests).encode()).hexdigest()


def adopt(tap: Tap, *, seal: str) -> None:
    campaign = tap.campaign
    proposal = Proposal(DraftPacks(campaign))
    if seal != proposal.seal:
        raise Refusal("The packs have changed since this page was drawn. Reload it and look again.")
    refuse_any(proposal.faults)
    if not proposal.changes:
        raise Refusal("The table already plays by these packs.")
    campaign.pack_revisions = [install(pack) for pack in proposal.packs]
    campaign.save(update_fields=["pack_revisions"])
    if not proposal.only_adds:
        for layer in layers_of(campaign.game):
            layer.refit(campaign)
        # Earlier values may not fit the new rules, such as damage to a system that is gone.
        campaign.entries.exclude(undo_by=UndoBy.NOBODY).update(undo_by=UndoBy.NOBODY, earlier=[])
    public = [change for change in proposal.changes if not change.secret]
    tap.log(Kind.RULING, _announcement(public), referee_text=_announcement(proposal.changes))


def _announcement(made: list[Change]) -> str:
    if not made:
        return "The referee adopts some homebrew"
    named = [f"{change.name} ({change.verb})" for change in made[:5]]
    return f"The rules change: {listed(named + [f'{len(made) - 5} more'] * (len(made) > 5))}"


def with_option(campaign: Campaign, option: str, *, on: bool) -> list[str]:
    return sorted({*campaign.options, option} if on else set(campaign.options) - {option})


def book_with(campaign: Campaign, options: Collection[str]) -> Book:
    return RULES[campaign.game].book([load(one) for one in campaign.pack_revisions], options)


def set_option(tap: Tap, *, option: str, on: bool) -> None:
    campaign = tap.campaign
    if on != (option in campaign.options):
        campaign.options = with_option(campaign, option, on=on)
        campaign.save(update_fields=["options"])
        words = RULES[campaign.game].options[option]
        tap.log(Kind.RULING, f"An option is switched {'on' if on else 'off'}: {words}")
