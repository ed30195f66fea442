"""Importing a campaign file as a new campaign.

SQLite has one writer, so a long transaction would hold up every table's taps. Rows therefore go
in by short batches, under a campaign that nobody can reach until the last step. A failed import
erases them, and so does the next start after one was killed.
"""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock

from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Max, Model

from rsecampaign.accounts.models import User
from rsecampaign.campaigns import packs
from rsecampaign.campaigns.erasing import erase_unused_homebrew
from rsecampaign.campaigns.export_spec import Renumber, Row
from rsecampaign.campaigns.models import Campaign, Entry, Invitation, Kind, Member
from rsecampaign.campaigns.rewind import IMPORTS
from rsecampaign.campaigns.taps import AlreadyDone, tapping
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.queues import in_turn
from ships.games import games_of

from .archives import MB, batch_size
from .campaign_files import CampaignFile
from .tables import Table, path_to_campaign, tables_of

BATCH_BYTES = 4 * MB
# Reading is pure Python, so two at once would be no quicker, and would slow taps further.
_reading = Lock()


def check_campaign(file: CampaignFile) -> None:
    with in_turn(_reading):
        file.check()


def import_campaign(file: CampaignFile, *, user: User, key: str) -> Member:
    """Create a campaign from a file. `user` takes the exporter's place; others are unclaimed."""
    by_batches = connection.vendor == "sqlite"
    with in_turn(_reading), nullcontext() if by_batches else transaction.atomic():
        if not by_batches:
            # A retry that reaches another worker waits here for the first try.
            User.objects.select_for_update(no_key=True).get(pk=user.pk)
        theirs = user.memberships.values("campaign")
        if done := Entry.objects.filter(campaign__in=theirs, key=key).first():
            raise AlreadyDone(done)
        campaign = _begin(file)
        try:
            return _finish(campaign, _fill(campaign, file), user, key)
        except Exception:
            if by_batches:
                _erase(campaign)
            raise


def erase_unfinished_imports() -> None:
    """For the server's start, when no import is running. Postgres never shows one."""
    for campaign in Campaign.objects.filter(is_being_imported=True):
        _erase(campaign)


def _begin(file: CampaignFile) -> Campaign:
    manifest = file.manifest
    return Campaign.objects.create(
        name=manifest.name,
        game=manifest.game,
        options=sorted(set(manifest.options)),
        auto_advance=manifest.auto_advance,
        players_write=manifest.players_write,
        pack_revisions=[pack.digest for pack in file.packs],
        created_at=manifest.created_at,
        is_being_imported=True,
    )


def _fill(campaign: Campaign, file: CampaignFile) -> Member:
    """Write the file's rows, and return the exporter's."""
    with _refusing("packs"):
        for pack in file.packs:
            packs.install(pack)
    ids = {model: array("q") for model in file.tables}

    def id_of(model: type[Model], line: int) -> int:
        return ids[model][line - 1] if 0 < line <= len(ids[model]) else 0

    for model, table in file.tables.items():
        for batch in _batches(file.rows(model), table):
            rows = [_instance(table, campaign, table.relinked(row, id_of)) for row in batch]
            with _refusing(table.label), transaction.atomic():
                ids[model].extend(row.pk for row in model._base_manager.bulk_create(rows))
    # Only now, since an id inside JSON may be of a row that comes later.
    for table in file.tables.values():
        with _refusing(table.label):
            _renumber_within(table, campaign, id_of)
    with _refusing("The campaign"):
        # Build every card, to catch rows that are valid alone but inconsistent together.
        for layer in games_of(campaign.game):
            layer.cards(campaign)
    return campaign.members.get(pk=id_of(Member, file.manifest.exported_by))


@transaction.atomic
def _finish(campaign: Campaign, referee: Member, user: User, key: str) -> Member:
    campaign.last_number = campaign.entries.aggregate(last=Max("number", default=0))["last"]
    campaign.is_being_imported = False
    campaign.save(update_fields=["last_number", "is_being_imported"])
    Invitation.objects.create(campaign=campaign)
    referee.user, referee.is_referee, referee.left_at = user, True, None
    referee.save()
    with _refusing("The campaign"), tapping(referee, key) as tap:
        tap.log(Kind.PEOPLE, user.name + IMPORTS)
    return referee


def _erase(campaign: Campaign) -> None:
    for model in reversed(tables_of(campaign.game)):
        rows = model._base_manager.filter(**{path_to_campaign(model): campaign})
        while batch := list(rows.values_list("pk", flat=True)[: batch_size(model)]):
            model._base_manager.filter(pk__in=batch).delete()
    with transaction.atomic():
        campaign.delete()
        erase_unused_homebrew()


def _instance(table: Table, campaign: Campaign, row: Row) -> Model:
    values = {table.columns[name].attname: value for name, value in row.items()}
    values |= {field.attname: campaign.pk for field in table.to_campaign}
    return table.model(**values, **{name: make() for name, make in table.spec.fresh.items()})


def _batches(rows: Iterator[Row], table: Table) -> Iterator[list[Row]]:
    batch, size, most = [], 0, batch_size(table.model)
    for row in rows:
        batch.append(row)
        size += sum(len(one if isinstance(one, str | bytes) else str(one)) for one in row.values())
        if len(batch) == most or size > BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _renumber_within(table: Table, campaign: Campaign, id_of: Renumber) -> None:
    if not (renumber := table.spec.renumber):
        return
    rows, size = table.model._base_manager, batch_size(table.model)
    ids = list(table.rows(campaign).values_list("pk", flat=True))
    for first in range(0, len(ids), size):
        for row in rows.filter(pk__in=ids[first : first + size]).values("pk", *table.columns):
            changed = {k: value for k, value in renumber(row, id_of).items() if value != row[k]}
            if changed:
                rows.filter(pk=row["pk"]).update(**changed)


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
