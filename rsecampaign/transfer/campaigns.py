"""Exporting a whole campaign to a file, and importing a file as a new campaign."""

from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import IO, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import DataError, IntegrityError, transaction
from django.db.models import Max, Model
from django.utils import timezone

from rsecampaign.accounts.models import User
from rsecampaign.campaigns import packs
from rsecampaign.campaigns.export_spec import Renumber, Row
from rsecampaign.campaigns.models import Campaign, Invitation, Kind, Member
from rsecampaign.campaigns.rewind import IMPORTS
from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.refusal import Refusal
from ships.games import games_of

from .archives import Contents, batch_size, consistent_snapshot, streamed, write_rows
from .campaign_files import CAMPAIGN, CampaignFile, Manifest, member_for_pack
from .tables import Table, tables_of

T = TypeVar("T")


def export_campaign(referee: Member, file: IO[bytes]) -> None:
    """Write a campaign file. Line numbers replace ids, so it reveals nothing of this server."""
    with consistent_snapshot(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        campaign = Campaign.objects.get(pk=referee.campaign_id)
        tables = tables_of(campaign.game)

        @cache
        def lines(model: type[Model]) -> dict[int, int]:
            ids = tables[model].rows(campaign).values_list("pk", flat=True)
            return {key: line for line, key in enumerate(ids, 1)}

        def line_of(model: type[Model], key: int) -> int:
            return lines(model).get(key, 0)

        manifest = Manifest(
            format=CAMPAIGN.name,
            game=campaign.game,
            name=campaign.name,
            created_at=campaign.created_at,
            exported_at=timezone.now(),
            exported_by=line_of(Member, referee.pk),
            options=campaign.options,
            auto_advance=campaign.auto_advance,
            packs=len(campaign.pack_revisions),
            tables={
                table.label: Contents(
                    columns=list(table.columns), rows=table.rows(campaign).count()
                )
                for table in tables.values()
            },
        )
        archive.writestr(CAMPAIGN.manifest, manifest.model_dump_json(indent=1))
        for number, pack in enumerate(map(packs.load, campaign.pack_revisions), 1):
            archive.writestr(member_for_pack(number), pack.model_dump_json(exclude_defaults=True))
        for table in tables.values():
            write_rows(archive, table.label, _written(table, campaign, line_of))


def _written(table: Table, campaign: Campaign, line_of: Renumber) -> Iterator[Iterable[object]]:
    wanted = [table.spec.computed.get(name, name) for name in table.columns]
    for values in streamed(table.rows(campaign).values_list(*wanted)):
        row = _relinked(table, dict(zip(table.columns, values, strict=True)), line_of)
        if table.spec.renumber:
            row |= table.spec.renumber(row, line_of)
        yield row.values()


def _relinked(table: Table, row: Row, renumber: Renumber) -> Row:
    return row | {name: row[name] and renumber(to, row[name]) for name, to in table.links.items()}


@transaction.atomic
def import_campaign(file: CampaignFile, *, user: User, key: str) -> Member:
    """Create a campaign from a file. `user` takes the exporter's place; others are unclaimed."""
    manifest = file.manifest
    with _refusing("packs"):
        revisions = [packs.install(pack) for pack in file.packs]
    campaign = Campaign.objects.create(
        name=manifest.name,
        game=manifest.game,
        options=sorted(set(manifest.options)),
        auto_advance=manifest.auto_advance,
        pack_revisions=revisions,
        created_at=manifest.created_at,
    )
    Invitation.objects.create(campaign=campaign)
    ids = {model: array("q") for model in file.tables}

    def id_of(model: type[Model], line: int) -> int:
        return ids[model][line - 1] if 0 < line <= len(ids[model]) else 0

    for model, table in file.tables.items():
        rows = (
            _instance(table, campaign, _relinked(table, row, id_of)) for row in file.rows(model)
        )
        for batch in _batches(rows, table):
            with _refusing(table.label):
                ids[model].extend(row.pk for row in model._base_manager.bulk_create(batch))
    # Only now, since an id inside JSON may be of a row that comes later.
    for table in file.tables.values():
        with _refusing(table.label):
            _renumber_within(table, campaign, id_of)

    campaign.last_number = campaign.entries.aggregate(last=Max("number", default=0))["last"]
    campaign.save(update_fields=["last_number"])
    referee = campaign.members.get(pk=id_of(Member, manifest.exported_by))
    referee.user, referee.is_referee, referee.left_at = user, True, None
    referee.save()
    with _refusing("The campaign"), tapping(referee, key) as tap:
        _smoke_test(tap.campaign)
        tap.log(Kind.PEOPLE, user.name + IMPORTS)
    return referee


def _instance(table: Table, campaign: Campaign, row: Row) -> Model:
    values = {table.columns[name].attname: value for name, value in row.items()}
    values |= {field.attname: campaign.pk for field in table.to_campaign}
    return table.model(**values, **{name: make() for name, make in table.spec.fresh.items()})


def _batches(rows: Iterator[T], table: Table) -> Iterator[list[T]]:
    while batch := list(islice(rows, batch_size(table.model))):
        yield batch


def _renumber_within(table: Table, campaign: Campaign, id_of: Renumber) -> None:
    if not (renumber := table.spec.renumber):
        return
    ids = iter(table.rows(campaign).values_list("pk", flat=True))
    for batch in _batches(ids, table):
        for row in table.model._base_manager.filter(pk__in=batch).values("pk", *table.columns):
            changed = {k: value for k, value in renumber(row, id_of).items() if value != row[k]}
            if changed:
                table.model._base_manager.filter(pk=row["pk"]).update(**changed)


def _smoke_test(campaign: Campaign) -> None:
    """Build every card, to catch rows that are valid alone but inconsistent together."""
    for layer in games_of(campaign.game):
        layer.cards(campaign)


@contextmanager
def _refusing(place: str) -> Iterator[None]:
    try:
        yield
    except (
        IntegrityError,
        DataError,
        ArithmeticError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        raise Refusal(
            f"{place}: Something does not fit, so nothing was imported: {error!s:.200}"
        ) from error
