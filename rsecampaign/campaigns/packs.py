"""Storing any game's packs as rows, and loading a campaign's rulebook from them."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
from threading import Lock
from typing import Any, ClassVar, TypeVar

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import models, transaction

from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Entry, Pack
from rsecampaign.rules.words import fold
from rsecampaign.web.errors import NotFound

from .models import Campaign, PackRevision, Veil
from .taps import Tap

B = TypeVar("B", bound=Book)


class PackRow(models.Model):
    """A pack entry, stored once for each revision. Its columns match the pack's keys."""

    game: ClassVar[str]
    holds: ClassVar[str] = ""
    """The name of the pack's list that this table keeps."""

    revision = models.ForeignKey(PackRevision, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=60)
    name = models.CharField(max_length=60)
    source = models.CharField(max_length=10)
    text = models.TextField(blank=True)
    retired = models.BooleanField()

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["revision", "key"], name="%(app_label)s_%(class)s_once")
        ]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def store(cls, revision: PackRevision, entries: Iterable[Any]) -> None:
        cls._default_manager.bulk_create(cls(revision=revision, **columns(one)) for one in entries)

    @classmethod
    def fetch(cls, digest: str) -> list[dict[str, Any]]:
        rows = cls._default_manager.filter(revision=digest).order_by("pk").values()
        return [as_entry(row) for row in rows]


def columns(entry: Entry, *leave_out: str) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude={"id", *leave_out}) | {"key": entry.id}


def as_entry(row: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in row.items() if key not in ("key", "revision_id")}
    return kept | {"id": row["key"]}


def _tables(game: str) -> list[type[PackRow]]:
    rows = (model for model in apps.get_models() if issubclass(model, PackRow))
    tables = [row for row in rows if row.holds and row.game == game]
    if lacking := set(RULES[game].pack.lists()) - {table.holds for table in tables}:
        raise ImproperlyConfigured(f"No PackRow of {game} holds {sorted(lacking)}.")
    return tables


@transaction.atomic
def install(pack: Pack) -> str:
    """Store a pack revision if it is new, and return its digest."""
    # The lock keeps `erasing` from taking homebrew that a campaign is just about to use.
    built_in = pack.digest == RULES[pack.game].built_in_pack().digest
    revisions = PackRevision.objects.all() if built_in else PackRevision.objects.select_for_update()
    revision, new = revisions.get_or_create(
        digest=pack.digest, defaults={"game": pack.game, "pack_id": pack.id, "name": pack.name}
    )
    if new:
        for table in _tables(pack.game):
            table.store(revision, getattr(pack, table.holds))
    return revision.digest


def load(digest: str) -> Pack:
    # After a restart every phone asks at once, and each would build a copy of its own.
    with _lock_for(digest):
        return _load(digest)


@lru_cache(maxsize=256)
def _lock_for(digest: str) -> Lock:
    return Lock()


@lru_cache(maxsize=256)
def _load(digest: str) -> Pack:
    revision = PackRevision.objects.get(digest=digest)
    head = {"format": "rsecampaign-pack/1", "game": revision.game, "id": revision.pack_id}
    lists = {table.holds: table.fetch(digest) for table in _tables(revision.game)}
    return RULES[revision.game].pack.model_validate(head | {"name": revision.name} | lists)


def with_trial_book(campaign: Campaign, book: Book) -> Campaign:
    """A copy of the campaign that uses another rulebook, to preview adopting it."""
    trial = copy(campaign)
    vars(trial)["trial_book"] = book
    return trial


def any_book_of(campaign: Campaign) -> Book:
    trial: Book | None = vars(campaign).get("trial_book")
    if trial:
        return trial
    return _book(campaign.game, tuple(campaign.pack_revisions), frozenset(campaign.options))


def hidden_in(campaign: Campaign, book: Book | None = None) -> frozenset[str]:
    """The entries that players must not know of, as `list:id`."""
    book, hidden = book or any_book_of(campaign), RULES[campaign.game].hidden
    if not ((held := _held_back(campaign.game, book)) or hidden):
        return frozenset()
    veil = getattr(campaign, "veil", None)
    rulings = veil.hidden if veil else {}
    still_held = frozenset(key for key in held if rulings.get(key, True))
    return still_held | hidden(book, rulings) if hidden else still_held


def set_hidden_entry(tap: Tap, key: str, *, hidden: bool) -> None:
    """Hide something of the packs from players, or reveal it. The caller logs."""
    if not (veil := getattr(tap.campaign, "veil", None)):
        veil = tap.create(Veil(campaign=tap.campaign))
    tap.change(veil, hidden=veil.hidden | {key: hidden})


def reveal_held_back(tap: Tap, words: Iterable[str]) -> None:
    """Let players read any of an adventure's homebrew that these ids or names mean."""
    if held := _held_back(tap.campaign.game, any_book_of(tap.campaign)):
        named, hidden = set(map(fold, words)), hidden_in(tap.campaign)
        for key, entry in held.items():
            if key in hidden and named & {entry.id, fold(entry.name)}:
                set_hidden_entry(tap, key, hidden=False)


@lru_cache(maxsize=64)
def _held_back(game: str, book: Book) -> dict[str, Entry]:
    """By `list:id`, the entries that came with adventures, less those that are secret anyway."""
    shelves = ((kind, getattr(book, kind)) for kind in RULES[game].pack.lists())
    return {
        f"{kind}:{entry.id}": entry
        for kind, shelf in shelves
        for entry in shelf.values()
        if not (entry.secret or shelf.is_open(entry.id))
    }


def book_of(campaign: Campaign, kind: type[B]) -> B:
    """The campaign's rulebook, or a 404 if it is not a `kind`, and so is another game's."""
    if not isinstance(book := any_book_of(campaign), kind):
        raise NotFound("That page belongs to another game.")
    return book


@lru_cache(maxsize=256)
def _book(game: str, digests: tuple[str, ...], options: frozenset[str]) -> Book:
    """The rulebook for these revisions. They never change, so the cache is never stale."""
    return RULES[game].book([load(digest) for digest in digests], options)
