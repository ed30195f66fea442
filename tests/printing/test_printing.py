"""Paper keeps the same secrets as the screen."""

import pytest

from rsecampaign.campaigns.texts import version_of
from tests.support.ships import FOREIGN, Flight
from tests.support.story import Plot


def test_only_a_sheets_keepers_print_its_notes(table):
    table.ann.taps("save-text", table.joe, "notes", text="zqx", version=version_of(""))
    people = (table.ann, table.referee, table.bob)
    assert ["zqx" in one.reads("print-sheet", table.joe) for one in people] == [True, True, False]


def test_the_tables_chronicle_has_no_secret_whoever_prints_it(table):
    Plot(table)
    for person in (table.ann, table.bob, table.referee):
        assert "Lil" in person.reads("print-chronicle")
        assert "zqx" not in person.reads("print-chronicle")
    own = table.referee.reads("print-chronicle", secrets="yes")
    assert all(f"zqx-{word}" in own for word in ("villain", "face", "plans", "end", "handout"))


@pytest.mark.parametrize("packet", FOREIGN)
def test_a_foreign_panel_is_printed_as_its_crew_reads_it(table, packet):
    ship = Flight(table, packet)
    meaning = "This turn's card"
    for person in (table.ann, table.referee):
        assert meaning not in person.reads("print-other", "ship", ship)
        assert meaning not in person.reads("print-other", "packet", packet)
    assert meaning in table.referee.reads("print-other", "ship", ship, secrets="yes")
    table.referee.taps("reveal", ship, "pilot", every="on")
    assert meaning in table.ann.reads("print-other", "ship", ship)
