"""Links through renames, and the order of names."""

import re

import pytest

from rsecampaign.rules.lead_or_gold import GAME
from tests.support.renegades import SLOOP, Crew
from tests.support.ships import Flight
from tests.support.story import retype
from tests.support.transfer import download, import_campaign

CAST = ["Abe", "de Vries", "Émile", "Zed"]


@pytest.fixture
def table(each_table):
    return each_table


def leads(table, person, name):
    """Where a link to `name` takes this reader, if anywhere."""
    page = table.write_page(f"Diary {table.number}", text=f"[[{name}|the link]]")
    found = re.search(r'<a href="([^"]+)"[^>]*>the link', person.reads("page", page))
    return found and found[1]


def rename(table, page, *names):
    page.refresh_from_db()
    retype(table.referee, "save-page-text", page, "title", was=page.title, now=names)


def test_a_link_follows_a_hero_through_every_name(table):
    sheet = leads(table, table.bob, "Joe")
    retype(table.ann, "save-text", table.joe, "name", was="Joe", now=["Joey", "Joey Two", "Max"])
    assert sheet
    assert [leads(table, table.bob, name) for name in ("joe", "Joey", "Max")] == [sheet] * 3


def test_a_link_follows_a_ship(table):
    if table.campaign.game == GAME:
        ship = Crew(table).launch("Lark", SLOOP)
        table.referee.taps("refit", ship, name="Gale", **SLOOP)
    else:
        table.referee.taps("rename_ship", ship := Flight(table).pk, name="Gale")
    assert leads(table, table.ann, "Lark").endswith(f"#ship-{ship}")


def test_a_link_follows_a_session(table):
    retype(table.referee, "save-recap", 1, "title", was="", now=["Zev Did It", "A Death"])
    table.play_session()
    retype(table.referee, "save-recap", 1, "title", was="A Death", now="Two Deaths")
    address = table.ann.url("session", 1)
    assert leads(table, table.ann, "A Death") == address
    assert leads(table, table.referee, "Zev Did It") == address
    assert leads(table, table.ann, "Zev Did It") is None


def test_a_name_that_a_page_had_only_while_hidden_serves_only_referees(table):
    page = table.write_page("zqx-Zev", hidden=True)
    rename(table, page, "The Mask")
    assert leads(table, table.referee, "zqx-Zev") == page.get_absolute_url()
    table.referee.taps("set-page-hidden", page, on="no")
    rename(table, page, "The Iron Mask")
    assert leads(table, table.referee, "zqx-Zev") == page.get_absolute_url()
    assert leads(table, table.ann, "zqx-Zev") is None
    assert leads(table, table.ann, "The Mask") == page.get_absolute_url()
    assert "Diary" in table.referee.reads("page", page)
    assert len(table.ann.get("page", page).context["mentions"]) == 1
    for route in (("page", page), ("log",), ("cast",)):
        assert "zqx" not in table.ann.reads(*route)


def test_a_name_that_the_table_knew_outlasts_a_spell_in_hiding(table):
    page = table.write_page("Lil")
    table.referee.taps("set-page-hidden", page, on="yes")
    rename(table, page, "Queen Lil")
    assert leads(table, table.ann, "Lil") is None
    table.referee.taps("set-page-hidden", page, on="no")
    assert leads(table, table.ann, "Lil") == page.get_absolute_url()


def test_a_present_name_wins_over_a_former_one(table):
    retype(table.ann, "save-text", table.joe, "name", was="Joe", now="Max")
    page = table.write_page("Joe")
    assert leads(table, table.bob, "Joe") == page.get_absolute_url()


def test_a_name_typed_with_pauses_is_one_line_in_the_log(table):
    rename(table, table.write_page("Lil"), "D", "Dutch", "Dutch Lil")
    said = [entry.text for entry in table.bob.get("log").context["entries"]]
    assert [line for line in said if "now called" in line] == ["Lil is now called Dutch Lil"]


def test_former_names_move_house(table):
    retype(table.ann, "save-text", table.joe, "name", was="Joe", now="Max")
    rename(table, table.write_page("Zev", hidden=True), "The Mask")
    copy = import_campaign(table.referee, download(table.referee, "export-campaign"))
    assert copy.characters.get(name="Max").former_names == ["Joe"]
    assert copy.pages.get().hidden_titles == ["Zev"]


def in_order(html):
    return sorted(CAST, key=lambda name: html.index(f"{name}!"))


def test_every_list_of_the_cast_is_alphabetical(table):
    for name in CAST[::-1]:
        table.write_page(f"{name}!")
    serial = table.write_page("Mutiny", "serial")
    muster = "gold:foe_tray" if table.campaign.game == GAME else "muster_tray"
    for route in (("cast",), ("plan-tray", serial), (muster,)):
        assert in_order(table.referee.reads(*route).split("<aside")[0]) == CAST, route


def test_every_picker_of_people_is_alphabetical(table):
    for name in CAST[::-1]:
        table.seat(f"{name}!")
    for route in (("log",), ("manage-character", table.joe)):
        assert in_order("".join(re.findall("<option.*", table.referee.reads(*route)))) == CAST
    assert in_order(table.owner.reads("server")) == CAST
