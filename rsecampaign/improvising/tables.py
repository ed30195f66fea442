"""Random tables: writing one, rolling on one, and making something of the result."""

from collections.abc import Sequence

from django.utils.text import Truncator

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.games import RULES
from rsecampaign.rules.random_tables import Table, name_and_note
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import alphabetical, count
from rsecampaign.story.actions import pages
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.web.errors import NotFound
from sheets.games import game_of
from sheets.models import Character

from . import party
from .models import RandomTable, TableResult

MOST_TABLES = 60
NO_TABLE = "There is no such table. It may have been removed."


def own_tables(campaign: Campaign) -> list[Table]:
    rows = campaign.random_tables.filter(removed=False)
    return sorted((row.table for row in rows), key=lambda table: alphabetical(table.name))


def tables_of(campaign: Campaign) -> list[Table]:
    """The referee's tables, whose keys are their ids, then the game's, whose keys are words."""
    return [*own_tables(campaign), *RULES[campaign.game].tables()]


def find_table(campaign: Campaign, key: str) -> Table:
    if table := next((one for one in tables_of(campaign) if one.key == key), None):
        return table
    raise NotFound(NO_TABLE)


def find_own(campaign: Campaign, table_id: int) -> RandomTable:
    if row := campaign.random_tables.filter(pk=table_id, removed=False).first():
        return row
    raise NotFound(NO_TABLE)


def write(
    tap: Tap, *, name: str, yields: str, rows: Sequence[str], table: RandomTable | None = None
) -> RandomTable:
    """Rewrites `table`, or makes a new one. `rows` come from `random_tables.read_rows`."""
    values = {"name": name, "yields": yields, "rows": list(rows)}
    if table:
        tap.change(table, **values)
    elif tap.campaign.random_tables.filter(removed=False).count() >= MOST_TABLES:
        raise Refusal(f"A campaign keeps {MOST_TABLES} tables of its own. Remove one first.")
    else:
        table = tap.create(RandomTable(campaign=tap.campaign, **values))
    if tap.has_changes:
        text = f"The table {name} has {count(len(rows), 'row')}"
        tap.log(Kind.TEXT, text, seen_by=SeenBy.REFEREES)
    return table


def remove(tap: Tap, *, table: RandomTable) -> None:
    tap.change(table, removed=True)
    tap.log(Kind.TEXT, f"The table {table.name} is removed", seen_by=SeenBy.REFEREES)


def roll(tap: Tap, *, table: Table, roller: Roller) -> TableResult:
    """Rolls as secretly as `tap.seen_by`. The route "table-result" then offers what to do next."""
    result = TableResult(
        campaign=tap.campaign, table_name=table.name, yields=table.yields, text=table.roll(roller)
    )
    tap.create(result)
    tap.log(Kind.ROLL, f"The referee rolls on {table.name}", rolls=[ShownRoll((), result.text)])
    return result


def find_result(campaign: Campaign, result_id: int) -> TableResult:
    if result := campaign.table_results.filter(pk=result_id).first():
        return result
    raise NotFound("There is no such result. Its roll may have been undone.")


def add_to_cast(tap: Tap, *, result: TableResult, hidden: bool, template_id: str = "") -> Page:
    name, note = _use(tap, result)
    tagline = Truncator(note).chars(LINE_LIMIT)
    page = pages.new_page(tap, kind=PageKind.PERSON, title=name, tagline=tagline, hidden=hidden)
    game_of(tap.campaign).cast.create_figures(tap, page, template_id)
    pages.announce(tap, page)
    return page


def give(tap: Tap, *, result: TableResult, character: Character) -> None:
    name, note = _use(tap, result)
    if note:
        tap.mention(note[0].upper() + note[1:])
    party.give(tap, characters=[character], name=name)


def _use(tap: Tap, result: TableResult) -> tuple[str, str]:
    if result.used:
        raise Refusal("That result has been used. Roll again for another.")
    tap.change(result, used=True)
    return name_and_note(result.text)
