"""Adopting the drafts as the campaign's rules, once a referee has reviewed the changes."""

import hashlib
from collections.abc import Collection
from functools import cached_property

from django.db import transaction

from rsecampaign.campaigns.models import Campaign, Kind, UndoBy
from rsecampaign.campaigns.packs import any_book_of, hidden_in, install, load
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import listed

from .differences import Change, Line, changes, consequences, readings
from .drafts import RETIRED_ID, DraftPacks, with_entries
from .names import shelf
from .refitting import refit


class Proposal:
    """The packs that the table would play by, if the drafts were adopted now."""

    def __init__(self, store: DraftPacks) -> None:
        self.store, self.campaign = store, store.campaign
        self._drafted = store.book()
        built_in, *homebrew = store.stack()
        self.packs = [built_in, *self._retired_packs(), *homebrew]
        self.book = store.rules.book(self.packs, self.campaign.options)

    def _retired_packs(self) -> list[Pack]:
        """Packs that keep removed entries as retired, since a sheet or ship may name them."""
        adopted, packs = any_book_of(self.campaign), list[Pack]()
        blank = self.store.blank_pack("Retired").but(id=RETIRED_ID)
        for kind in blank.lists():
            for key, entry in shelf(adopted, kind).items():
                if key not in shelf(self._drafted, kind):
                    retired = [entry.model_copy(update={"retired": True})]
                    try:
                        packs[-1] = with_entries(packs[-1], kind, retired)
                    except (IndexError, Refusal):
                        # Two classes that share a shtick's id cannot be in one pack.
                        packs.append(with_entries(blank, kind, retired))
        return packs

    @cached_property
    def faults(self) -> list[str]:
        return list(map(self.store.wording.fault, self._drafted.faults()))

    @cached_property
    def changes(self) -> list[Change]:
        return list(changes(self.campaign.game, any_book_of(self.campaign), self.book))

    @property
    def only_adds(self) -> bool:
        return all(change.verb == "new" for change in self.changes)

    @transaction.atomic
    def rehearse(self) -> list[tuple[str, list[Line]]]:
        """What adopting would do to each sheet and ship, found by refitting and rolling back."""
        Campaign.objects.select_for_update(no_key=True).get(pk=self.campaign.pk)
        now = readings(self.campaign)
        if not self.only_adds:
            refit(self.campaign, self.book)
        touched = consequences(self.campaign, now, self.book)
        transaction.set_rollback(True)
        return touched

    @property
    def seal(self) -> str:
        """A hash of the proposal, posted back to show that it is what the referee reviewed."""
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
    if not proposal.only_adds:
        refit(campaign, proposal.book)
        # Earlier values may not fit the new rules, such as damage to a system that is gone.
        campaign.entries.exclude(undo_by=UndoBy.NOBODY).update(undo_by=UndoBy.NOBODY, earlier=[])
        campaign.entries.filter(kind=Kind.UNDO).update(earlier=[])
    campaign.pack_revisions = [install(pack) for pack in proposal.packs]
    campaign.save(update_fields=["pack_revisions"])
    hidden = hidden_in(campaign, proposal.book)
    public = [one for one in proposal.changes if not (one.secret or one.key in hidden)]
    tap.log(Kind.RULING, _announcement(public), referee_text=_announcement(proposal.changes))
    if tap.entry and not proposal.only_adds:
        # A rewind stops at an entry that has a subject and no undo.
        tap.entry.subjects = ["rules"]


def _announcement(made: list[Change]) -> str:
    if not made:
        return "The referee adopts some homebrew"
    named = [f"{change.name} ({change.verb})" for change in made[:5]]
    if len(made) > 5:
        named.append(f"{len(made) - 5} more")
    return f"The rules change: {listed(named)}"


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
