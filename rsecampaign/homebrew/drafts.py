"""A campaign's homebrew, as it is being written. Nothing here changes the game at the table."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import cached_property
from itertools import chain, count

from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.packs import load
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.files import check, read_document
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Entry, Pack
from rsecampaign.rules.refusal import Overridable, Refusal, refuse_any
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.web.errors import NotFound

from .faults import Wording, split, without_hint
from .models import Draft, PackPicture
from .names import new_id
from .pack_files import check_size, compact_json, document_of, pictures_named

MOST_PACKS = 20
KEEP_BOTH = "both"
RETIRED_ID = "retired--entries"
"""The id of the packs in which adoption keeps whatever has been taken out of the others."""
# A picture is uploaded before the entry that names it is saved.
PICTURE_GRACE = timedelta(days=2)


class DraftPacks:
    """A campaign's draft packs in order, each layered on those before it."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.rules = campaign, RULES[campaign.game]
        rows = Draft.objects.filter(campaign=campaign).order_by("pk")
        self.drafts = {draft.key: draft for draft in rows}
        self.packs = {
            key: self.rules.pack.model_validate(json.loads(draft.document))
            for key, draft in self.drafts.items()
        }

    def pack(self, key: str) -> Pack:
        if key not in self.packs:
            raise NotFound("This campaign has no such pack. It may have been deleted.")
        return self.packs[key]

    def blank_pack(self, name: str) -> Pack:
        key = new_id(name, "pack", {*self.packs, *self.adopted, self.rules.built_in_pack().id})
        head = {"format": "rsecampaign-pack/1", "game": self.campaign.game}
        return check(self.rules.pack, head | {"id": key, "name": name})

    @cached_property
    def adopted(self) -> dict[str, Pack]:
        packs = map(load, self.campaign.pack_revisions[1:])
        return {pack.id: pack for pack in packs if pack.id != RETIRED_ID}

    @cached_property
    def built_in(self) -> Book:
        return self.rules.book([self.rules.built_in_pack()], ())

    def stack(self, trying: Pack | None = None) -> list[Pack]:
        """The built-in pack and the drafts that are on. `trying` replaces or joins them."""
        tried = {trying.id: trying} if trying else {}
        packs = (self.packs | tried).items()
        chosen = [pack for key, pack in packs if key in tried or self.drafts[key].switched_on]
        return [self.rules.built_in_pack(), *chosen]

    def book(self, trying: Pack | None = None) -> Book:
        return self.rules.book(self.stack(trying), self.campaign.options)

    @cached_property
    def everything(self) -> Book:
        """Every entry that the campaign has had, including retired and switched-off ones."""
        adopted = map(load, self.campaign.pack_revisions)
        off = [pack for key, pack in self.packs.items() if not self.drafts[key].switched_on]
        built_in, *on = self.stack()
        return self.rules.book([built_in, *adopted, *off, *on], ())

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.campaign.game, self.everything)

    def new_faults(self, pack: Pack) -> list[str]:
        """The faults that saving `pack` would add. Existing ones must not block an edit."""
        before = set(map(without_hint, self.book(self.packs.get(pack.id)).faults()))
        return [fault for fault in self.book(pack).faults() if without_hint(fault) not in before]


def entry_in(pack: Pack, kind: str, key: str) -> Entry | None:
    return next((entry for entry in getattr(pack, kind) if entry.id == key), None)


def with_entries(pack: Pack, kind: str, entries: Iterable[Entry]) -> Pack:
    merged = {entry.id: entry for entry in (*getattr(pack, kind), *entries)}
    return pack.but(**{kind: tuple(merged.values())})


def save(tap: Tap, store: DraftPacks, pack: Pack) -> None:
    if pack.id not in store.packs and len(store.packs) >= MOST_PACKS:
        raise Refusal(f"A campaign has at most {MOST_PACKS} packs. Delete one first.")
    named = pictures_named(pack)
    stored = PackPicture.objects.filter(campaign=tap.campaign, digest__in=named)
    if stored.count() < len(named):
        raise Refusal("A picture was left unsaved for too long. Upload it again.")
    check_size(pack, picture_bytes=stored.aggregate(size=Sum(Length("data")))["size"] or 0)
    document = compact_json(document_of(pack))
    Draft.objects.update_or_create(
        campaign=tap.campaign, key=pack.id, defaults={"document": document}
    )
    _log(tap, f"{pack.name} is saved")


def upload(tap: Tap, *, pack: Pack, pictures: Mapping[str, bytes], keep_both: bool = False) -> None:
    store = DraftPacks(tap.campaign)
    old = store.packs.get(pack.id)
    clashes = old and document_of(old) != document_of(pack)
    if clashes and keep_both:
        pack = _beside(store, pack)
    elif old and clashes and not tap.overriding:
        raise Overridable(
            f"“{pack.name}” has the same id as your pack “{old.name}”. "
            "Replacing yours loses any edits made to it here.",
            answers={"Keep both": KEEP_BOTH, "Replace mine": "yes"},
        )
    refuse_any(store.new_faults(pack))
    for name, data in pictures.items():
        keep_picture(store, data, name)
    save(tap, store, pack)


def _beside(store: DraftPacks, pack: Pack) -> Pack:
    """The pack with an id and a name that no other has."""
    taken = {other.name for other in store.packs.values()}
    names = chain([pack.name], (f"{pack.name[: NAME_LIMIT - 5]} ({n})" for n in count(2)))
    name = next(name for name in names if name not in taken)
    return pack.but(id=store.blank_pack(name).id, name=name)


def add_example(tap: Tap, *, number: int) -> None:
    rules = RULES[tap.campaign.game]
    pack = check(rules.pack, read_document(rules.examples[number]))
    upload(tap, pack=pack, pictures={}, keep_both=not tap.overriding)


def remove_entry(tap: Tap, *, pack_id: str, kind: str, key: str) -> None:
    store = DraftPacks(tap.campaign)
    pack = store.pack(pack_id)
    if not (entry := entry_in(pack, kind, key)):
        raise NotFound("That is no longer in the pack.")
    others = tuple(one for one in getattr(pack, kind) if one is not entry)
    smaller = pack.but(**{kind: others})
    if places := [store.wording.place(split(fault)[0]) for fault in store.new_faults(smaller)]:
        raise Refusal(
            f"{entry.name} is named by {', '.join(dict.fromkeys(places))}. "
            f"Take it out there first, or edit it and mark it retired."
        )
    save(tap, store, smaller)


def switch(tap: Tap, *, pack_id: str, on: bool) -> None:
    pack = DraftPacks(tap.campaign).pack(pack_id)
    Draft.objects.filter(campaign=tap.campaign, key=pack.id).update(switched_on=on)
    _log(tap, f"{pack.name} is switched {'on' if on else 'off'}")


def delete(tap: Tap, *, pack_id: str) -> None:
    pack = DraftPacks(tap.campaign).pack(pack_id)
    Draft.objects.filter(campaign=tap.campaign, key=pack.id).delete()
    _log(tap, f"{pack.name} is deleted")


def revert(tap: Tap, *, pack_id: str) -> None:
    """Reset a draft to its adopted revision, even if the draft was deleted."""
    store = DraftPacks(tap.campaign)
    if pack_id not in store.adopted:
        raise NotFound("That pack has not been adopted, so there is nothing to go back to.")
    save(tap, store, store.adopted[pack_id])


def keep_picture(store: DraftPacks, data: bytes, name: str = "") -> str:
    """Store a picture and return its name. Also deletes abandoned pictures."""
    name = name or hashlib.sha256(data).hexdigest()
    pictures, now = PackPicture.objects.filter(campaign=store.campaign), timezone.now()
    packs = (*store.packs.values(), *map(load, store.campaign.pack_revisions))
    wanted = {name, *(named for pack in packs for named in pictures_named(pack))}
    pictures.filter(created_at__lt=now - PICTURE_GRACE).exclude(digest__in=wanted).delete()
    pictures.update_or_create(
        campaign=store.campaign,
        digest=name,
        defaults={"created_at": now},
        create_defaults={"data": data},
    )
    return name


def _log(tap: Tap, text: str) -> None:
    """Log a hidden entry, which records the tap's key so that a retry does nothing."""
    tap.log(Kind.TEXT, text, seen_by=SeenBy.NOBODY)
