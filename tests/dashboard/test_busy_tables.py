"""What one tap redraws, with five phones, the referee's screen and the television open."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates
from tests.bench import fights
from tests.support.streams import Stream

pytestmark = pytest.mark.django_db


def redrawn(scene):
    """Each screen's own regions that were rendered after a tap, and the queries that it took."""
    party = scene.party
    pages = [Stream(*screen).subscription for screen in scene.screens]
    updates = render_updates(party.campaign.pk, dict.fromkeys(pages, StreamPosition(0)))
    had = {page: StreamPosition(one.number, one.versions) for page, one in updates.items()}
    path, fields = next(scene.taps)
    party.players[0].taps(path, **fields)
    with CaptureQueriesContext(connection) as queries:
        updates = render_updates(party.campaign.pk, had)
    names = [
        {one[1] for one in updates[page].regions if not isinstance(one, str)} for page in pages
    ]
    return names, len(queries)


def test_an_ammo_mark_redraws_one_sheet_and_its_cards():
    (own, *others, referee, television), queries = redrawn(fights.ammo_marks())
    assert (own, others) == ({"vitals", "arms", "gear"}, [set()] * 4)
    assert (referee, television, queries) == ({"card"}, {"card", "latest"}, 9)


def test_a_die_redraws_one_panel():
    (own, *others, referee, television), queries = redrawn(fights.dogfight())
    assert (own, others) == ({"dock", "warnings", "board"}, [set()] * 4)
    assert (referee, television, queries) == ({"ships"}, {"scene", "latest"}, 10)


@pytest.mark.parametrize("enemies", [4, 36])
def test_a_declaration_redraws_only_the_sides_however_many_are_fighting(enemies):
    (*phones, referee, _), queries = redrawn(fights.ground_fight(enemies))
    assert (phones, referee, queries) == ([{"sides"}] * 5, {"sides"}, 11)


@pytest.mark.parametrize("squads", [1, 3])
def test_a_renegades_tap_redraws_one_card_and_the_sides(squads):
    (*phones, referee, _), queries = redrawn(fights.renegades(squads))
    assert (phones, referee, queries) == ([{"sides", "card"}] * 5, {"sides", "card"}, 9)
