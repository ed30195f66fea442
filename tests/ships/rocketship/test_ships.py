import html
import random
import re

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rsecampaign.campaigns.models import Campaign, UndoBy
from rsecampaign.rules.rocketship.ships.dogfight import INCOMING
from sheets.rocketship.models import Hero
from ships.rocketship.models import Fight
from tests.support.samples import BOOK
from tests.support.ships import FOREIGN, Flight
from tests.support.snapshots import snapshot

GUNS = BOOK.packets["starfighter"].weapon("wing-guns")


@pytest.fixture
def lark(table):
    return Flight(table).meets("regular", "regular")


@pytest.mark.parametrize("packet", BOOK.packets)
def test_every_panel_of_every_packet_opens(table, packet):
    ship = Flight(table, packet).meets("ace")
    assert ship.aboard.packet.name in html.unescape(table.ann.reads("overview", ship))
    for station in ship.aboard.packet.stations:
        assert html.escape(station.name) in table.referee.reads("panel", ship, station.id)


def test_a_burst_is_marked_for_everyone(table, lark):
    table.ann.taps("fire", lark, "pilot", weapon="wing-guns", target="b1", rounds=3, successes=2)
    assert lark.hull.rounds(GUNS) == 21
    assert [(hit.target, hit.successes) for hit in lark.fleet.open_fight.hits] == [("b1", 2)]


def test_a_forbidden_move_changes_nothing_until_the_referee_insists(table, lark):
    shot = {"weapon": "wing-guns", "target": "b1", "rounds": 1}
    table.ann.taps("fire", lark, "pilot", **shot)
    before = snapshot()
    for person in (table.ann, table.referee):
        assert "once a turn" in person.is_refused("fire", lark, "pilot", **shot)
    table.ann.is_refused("fire", lark, "pilot", override="yes", **shot)
    assert snapshot() == before
    table.referee.taps("fire", lark, "pilot", override="yes", **shot)
    assert lark.hull.rounds(GUNS) == 22
    assert table.last.text.endswith("(the referee allows it)")


def test_the_referee_is_told_who_is_not_ready(table, lark):
    table.ann.taps("set_ready", lark, "pilot", on="yes")
    assert "waiting for Sam" in table.referee.is_refused("vessels:step", turn=1, phase="crew")
    table.bob.taps("set_ready", lark, "navigator", on="yes")
    table.referee.taps("vessels:step", turn=1, phase="crew")
    assert "already moved on" in table.referee.is_refused("vessels:step", turn=1, phase="crew")


def test_a_tap_from_an_earlier_turn_is_refused(table, lark):
    while lark.fleet.open_fight.turn == 1:
        lark.step()
    table.ann.is_refused("fire", lark, "pilot", weapon="wing-guns", target="b1", rounds=1, turn=1)
    assert lark.hull.rounds(GUNS) == 24


def test_crewmates_swap_seats_and_the_dice_stay(table, lark):
    table.ann.taps("move_die", lark, "pilot", place="velocity")
    table.bob.taps("take_seat", lark, "pilot", hero=table.sam)
    assert [place.hero.name for place in lark.aboard.places] == ["Sam", "Joe"]
    assert lark.post().on("velocity") == 1


@pytest.mark.parametrize("loss", ["dead", "deleted", "left"])
def test_a_lost_character_leaves_an_empty_seat_that_a_crewmate_runs(table, lark, loss):
    table.ann.taps("move_die", lark, "pilot", place="velocity")
    table.bob.is_refused("move_die", lark, "pilot", place="control", status_code=403)
    if loss == "dead":
        table.referee.taps("set-status", table.joe, status="dead")
    elif loss == "deleted":
        table.ann.taps("set-character-deleted", table.joe, on="yes")
    else:
        table.ann.taps("leave")
    assert lark.aboard.place("pilot").hero is None
    assert "Empty" in table.bob.reads("overview", lark)
    table.bob.taps("move_die", lark, "pilot", place="control")


def test_a_shrunken_pool_sheds_the_last_dice_and_says_so(table, lark):
    pool = lark.post().seat.pool.value
    for place in ["velocity"] * (pool - 1) + ["control"]:
        table.ann.taps("move_die", lark, "pilot", place=place)
    table.referee.taps("set_air", air="turbulent")
    assert (lark.post().on("velocity"), lark.post().on("control")) == (pool - 2, 0)
    assert "2 dice have come off" in table.ann.reads("panel", lark, "pilot")


def test_players_do_not_get_a_bogies_figures(table, lark):
    table.referee.taps("mark_bogie", bogie="b1", structure=29, armor=1)
    figure = re.compile(r">[^<]*\b29\b")
    assert figure.search(table.referee.reads("dogfight"))
    for page in [("dogfight",), ("overview", lark), ("panel", lark, "pilot")]:
        assert not figure.search(re.sub(r"<time.*?</time>", "", table.ann.reads(*page)))


def test_an_incoming_missile_is_offered_countermeasures(table, lark):
    missile = {"attacker": "b1", "target": f"s{lark.pk}", "weapon": "Rocket", "missile": True}
    Fight.objects.update(phase=INCOMING, hits=[missile | {"value": 5, "successes": 1}])
    assert table.bob.url("decoy", lark, "navigator") in table.bob.reads("panel", lark, "navigator")
    table.bob.taps("decoy", lark, "navigator", hit=0, faces="6")
    lark.step()
    assert lark.hull.structure == 60


@pytest.mark.parametrize("packet", FOREIGN)
def test_a_foreign_panels_meaning_is_nowhere_in_the_page(table, packet):
    ship = Flight(table, packet)

    def panel(person):
        page = person.reads("panel", ship, "pilot")
        return html.unescape(page[page.index("<main") : page.index("</main>")]).lower()

    meanings = ["maneuver", "surfaces", "atmo", "countermeasure", "drives"]
    meanings += [weapon.name.lower() for weapon in ship.aboard.packet.weapons]
    meanings = [word for word in meanings if word in panel(table.referee)]
    assert len(meanings) >= 3
    assert [word for word in meanings if word in panel(table.ann)] == []
    table.referee.taps("reveal", ship, "pilot", every="on")
    assert [word for word in meanings if word in panel(table.ann)] == meanings


def test_someone_who_reads_the_language_needs_no_reveal(table):
    ship = Flight(table, "me-109")
    assert 'value="velocity"' not in table.ann.reads("panel", ship, "pilot")
    hero = table.hero(table.joe)
    Hero.objects.filter(pk=hero.pk).update(choices=hero.choices | {"languages": [" GERMAN"]})
    assert 'value="velocity"' in table.ann.reads("panel", ship, "pilot")


def test_a_control_is_learned_by_trying_it(table):
    ship = Flight(table, "me-109")
    table.ann.taps("try_control", ship, "pilot", control=1)
    assert ship.post().on("velocity") == 1
    page = table.ann.reads("panel", ship, "pilot")
    assert 'value="velocity"' in page
    assert 'value="control"' not in page


def test_days_in_transit_heal_the_crew_and_move_the_clock(table):
    ship = Flight(table)
    table.ann.taps("life", table.joe, change="damage", amount=9)
    table.referee.taps("set_clock", day="2036-01-01", hour=0)
    table.ann.taps("maneuver", ship, berth="space")
    table.ann.taps("cruise", ship, au="2", berth="star")
    days = int(2 * ship.aboard.packet.days_an_au)
    assert table.hero(table.joe).damage == 9 - days
    assert f"{1 + days} January 2036" in table.last.text
    assert "recharge" in table.ann.is_refused("cruise", ship, au="1", berth="space")


def test_gear_goes_into_the_hold_and_out_with_its_ammo(table):
    ship, gun = Flight(table), table.item(table.joe, "revolver")
    table.ann.taps("mark", table.joe, item=gun.pk)
    table.ann.taps("stow", ship, hero=table.joe, item=gun.pk, quantity=1)
    lot = ship.aboard.vessel.hold.get()
    table.bob.taps("unload", ship, cargo=lot.pk, quantity=1, hero=table.sam)
    taken = table.hero(table.sam).items.latest("pk")
    assert (taken.equipment_id, taken.loaded, taken.spare) == ("revolver", 5, gun.spare)
    assert table.item(table.joe, "revolver").dropped
    assert not ship.aboard.vessel.hold.get().quantity


PLACES = st.sampled_from(["aim:b1", "aim:b2", "defense:b1", "velocity", "control", "surface:0"])
TARGETS = st.sampled_from(["b1", "b2"])
MOVES = st.one_of(
    st.tuples(st.just("move_die"), st.fixed_dictionaries({"place": PLACES})),
    st.tuples(st.just("move_die"), st.fixed_dictionaries({"lift": PLACES})),
    st.tuples(
        st.just("fire"),
        st.fixed_dictionaries(
            {"weapon": st.just("wing-guns"), "target": TARGETS, "rounds": st.integers(1, 3)}
        ),
    ),
    st.tuples(st.just("fly"), st.fixed_dictionaries({"card": st.just("jink")})),
    st.tuples(
        st.just("set_air"), st.fixed_dictionaries({"air": st.sampled_from(["vacuum", "exotic"])})
    ),
    st.just(("vessels:step", {})),
    st.just(("vessels:step", {})),
)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(moves=st.lists(MOVES, min_size=10, max_size=18))
def test_nothing_is_made_or_lost_and_undo_restores_the_start(table, lark, monkeypatch, moves):
    def rows():
        return snapshot("rocketship", "rocketship_ships", leave_out=["Tally"])

    monkeypatch.setattr("secrets.randbelow", random.Random(str(moves)).randrange)
    with transaction.atomic():
        start, first, rounds, armor = rows(), table.number, 24, 18
        for route, data in moves:
            if not (fight := lark.fleet.fight):
                break
            if route == "vessels:step":
                struck = sum(hit.target == f"s{lark.pk}" for hit in fight.hits)
                armor = max(0, armor - struck * (fight.phase == INCOMING))
                lark.step()
            elif route == "set_air":
                table.referee.taps(route, **data)
            elif table.ann.post(route, lark, "pilot", **data).status_code != 409:
                rounds -= data.get("rounds", 0)
            post = lark.post()
            ship, seat = post.ship, post.seat
            counted = [ship.free(seat), ship.atmo_dice(seat), *ship.placed(seat).values()]
            assert min(counted) >= 0
            assert sum(counted) == seat.pool.value
            assert (ship.hull.rounds(GUNS), ship.armor) == (rounds, armor)
        done = Campaign.objects.get(pk=table.campaign.pk).entries.filter(number__gt=first)
        for entry in list(done.exclude(undo_by=UndoBy.NOBODY).order_by("-number")):
            table.referee.taps("undo", entry.number)
        assert rows() == start
        transaction.set_rollback(True)
