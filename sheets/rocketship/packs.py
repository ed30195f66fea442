"""Packs into rows, and rows back into a rulebook."""

from functools import lru_cache
from typing import Any

from django.apps import apps
from django.db import transaction
from django.db.models import Model

from rsecampaign.campaigns.models import Campaign, PackRevision
from rsecampaign.rules.packs import Entry
from rsecampaign.rules.rocketship.pack import Pack, built_in_pack
from rsecampaign.rules.rocketship.rulebook import Rulebook

from .models import ClassRow, PackRow, ShtickRow


def _plain_rows() -> dict[str, type[Model]]:
    return {row.holds: row for row in apps.get_models() if issubclass(row, PackRow) and row.holds}


def install_built_in() -> str:
    return install(built_in_pack())


@transaction.atomic
def install(pack: Pack) -> str:
    revision, new = PackRevision.objects.get_or_create(
        digest=pack.digest, defaults={"game": pack.game, "pack_id": pack.id, "name": pack.name}
    )
    if new:
        for kind, row in _plain_rows().items():
            rows = (row(revision=revision, **_columns(entry)) for entry in getattr(pack, kind))
            row._default_manager.bulk_create(rows)
        for one in pack.classes:
            class_row = ClassRow.objects.create(revision=revision, **_columns(one))
            ShtickRow.objects.bulk_create(
                ShtickRow(revision=revision, character_class=class_row, **_columns(shtick))
                for shtick in one.shticks
            )
    return revision.digest


@lru_cache(maxsize=256)
def load(digest: str) -> Pack:
    def rows(model: type[Model]) -> list[dict[str, Any]]:
        return list(model._default_manager.filter(revision=digest).order_by("pk").values())

    revision, shticks = PackRevision.objects.get(digest=digest), rows(ShtickRow)
    classes = [
        _entry(row)
        | {"shticks": [_entry(s) for s in shticks if s["character_class_id"] == row["id"]]}
        for row in rows(ClassRow)
    ]
    head = {"format": "rsecampaign-pack/1", "game": revision.game, "id": revision.pack_id}
    plain = {kind: list(map(_entry, rows(model))) for kind, model in _plain_rows().items()}
    return Pack.model_validate(head | {"name": revision.name, "classes": classes} | plain)


def rulebook_of(campaign: Campaign) -> Rulebook:
    return _rulebook(tuple(campaign.pack_revisions), frozenset(campaign.options))


@lru_cache(maxsize=256)
def _rulebook(digests: tuple[str, ...], options: frozenset[str]) -> Rulebook:
    """A revision never changes, so this is never stale."""
    return Rulebook([load(digest) for digest in digests], options)


def _columns(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", exclude={"id", "shticks"}) | {"key": entry.id}


def _entry(row: dict[str, Any]) -> dict[str, Any]:
    bookkeeping = ("id", "key", "revision_id", "character_class_id")
    return {key: value for key, value in row.items() if key not in bookkeeping} | {"id": row["key"]}
