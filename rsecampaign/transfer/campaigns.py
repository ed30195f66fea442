"""Exporting a whole campaign to a file."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Model
from django.utils import timezone

from rsecampaign.campaigns import packs
from rsecampaign.campaigns.export_spec import Renumber
from rsecampaign.campaigns.models import Campaign, Member

from .archives import Contents, consistent_snapshot, streamed, write_rows
from .campaign_files import CAMPAIGN, Manifest, member_for_pack
from .tables import Table, tables_of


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
            players_write=campaign.players_write,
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
        row = table.relinked(dict(zip(table.columns, values, strict=True)), line_of)
        if table.spec.renumber:
            row |= table.spec.renumber(row, line_of)
        yield row.values()
