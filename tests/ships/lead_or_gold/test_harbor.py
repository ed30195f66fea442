"""Lead or Gold's ships and battles, as requests."""

import pytest

from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.rules.lead_or_gold.ships import CLASSES
from tests.support.renegades import FRIGATE, PAPERS, SLOOP, STRIKER, Crew, refused
from tests.support.table import Table


@pytest.fixture
def crew(db):
    return Crew(Table(GAME))


@pytest.fixture
def ships(crew):
    """Joe flies the Gull, with Sam aboard, and it is their turn."""
    ours = crew.launch("Gull", SLOOP)
    theirs = crew.launch("Striker", STRIKER, hostile="on", hands=1, crew_rank=3)
    crew.boards(crew.joe, ours, "pilot")
    crew.boards(crew.sam, ours, "crew")
    crew.referee.taps("crafts:start", who=[theirs, ours])
    return ours, theirs


def test_every_class_can_be_built_up_to_its_structure(crew):
    for name, (structure, *_) in CLASSES.items():
        design = {"ship_class": name, "armor": structure - 2, "gun2-firepower": 2, **PAPERS}
        assert "1 more than" in refused(crew.ann, "build", name=name, speed=1, **design)
        crew.ann.taps("build", name=name, **design)
        ship = crew.table.campaign.ships.latest("pk").pk
        assert crew.areas(ship) == (structure, [structure - 2, 0, 2])


def test_only_a_skiff_has_no_shipwright_or_personality(crew):
    crew.ann.taps("build", name="Cork", ship_class="ultra-light", speed=3)
    reason = refused(crew.ann, "build", name="Cork", ship_class="light", speed=3)
    assert "shipwright" in reason
    assert "personality" in reason


def test_the_referee_may_allow_an_overspent_ship(crew):
    assert "Overspent" in crew.ann.reads("crafts:builder", plan="fleet-striker")
    assert "add up to 11" in refused(crew.ann, "build", name="Mine", override="yes", **STRIKER)
    assert "X-Overridable" in crew.referee.post("build", name="Ours", **STRIKER)
    ship = crew.launch("Ours", STRIKER)
    assert crew.said.endswith("(the referee allows it)")
    crew.ann.taps("refit", ship, name="Renamed", **STRIKER)
    assert crew.said == "Ours is refitted, and is now called Renamed"


def test_each_of_the_crew_fires_one_weapon_a_turn(crew, ships):
    ours, theirs = ships
    tray = crew.ann.get("crafts:roll_tray", ours, deed="gunnery", area=2).context["plan"]
    assert (tray.ours.dice, tray.theirs.dice) == (5 + 3, 3 + 2)
    assert "not Striker's turn" in refused(
        crew.referee, "crafts:roll", theirs, **crew.shot(0, ours)
    )
    crew.fires(crew.joe, ours, theirs, 0, 5)
    assert "one weapon each" in refused(
        crew.ann, "crafts:roll", ours, **crew.shot(crew.joe, theirs, gun=3)
    )
    assert "already fired" in refused(crew.bob, "crafts:roll", ours, **crew.shot(crew.sam, theirs))
    crew.fires(crew.sam, ours, theirs, 0, 5, gun=3)
    assert crew.said.endswith("Striker is up")


def test_the_defender_takes_damage_off_the_areas(crew, ships):
    ours, theirs = ships
    crew.fires(crew.joe, ours, theirs, 4, 1)
    crew.settles()
    assert crew.areas(theirs) == (7, [2, 3, 3, 3])
    crew.ann.taps("crafts:pass_turn", ours)
    assert "take the last damage" in refused(
        crew.referee, "crafts:roll", theirs, **crew.shot(0, ours)
    )
    assert "exactly 3 points, not 2" in refused(crew.referee, "place", theirs, area0=2)
    assert "Armor has only 2" in refused(crew.referee, "place", theirs, area0=3)
    crew.referee.taps("place", theirs, area2=3)
    assert crew.areas(theirs) == (7, [2, 3, 0, 3])
    assert "no Firepower" in refused(crew.referee, "crafts:roll", theirs, **crew.shot(0, ours))


def test_evading_is_a_roll_that_costs_the_next_turn(crew, ships):
    ours, theirs = ships
    crew.ann.taps("crafts:pass_turn", ours)
    crew.fires(0, theirs, ours, 4)
    crew.answers(choice="escape", ours=4)
    assert crew.said == "Gull evades. Gull's turn pays for the evasion. Round 2: Striker is up"
    crew.fires(0, theirs, ours, 4, 3)
    crew.answers(choice="escape", ours=3)
    assert crew.said.startswith("Gull fails to evade. Gull takes 1 damage")


def test_the_pilot_may_expend_for_the_ship(crew, ships):
    ours, theirs = ships
    crew.ann.taps("crafts:pass_turn", ours)
    crew.fires(0, theirs, ours, 2)
    crew.answers(expend=["Honor", "Duty"])
    assert (crew.areas(ours)[0], crew[crew.joe].crossed) == (10, ["Honor", "Duty"])


def test_a_disabled_ship_is_out_until_it_is_repaired(crew, ships):
    ours, _ = ships
    crew.referee.taps("crafts:harm", ours, x=12)
    assert crew.said == "Gull takes 12 damage, and is disabled. Striker has won"
    repair = {"deed": "repair", "who": crew.sam, "area": 1}
    crew.bob.taps("crafts:roll", ours, ours=3, **repair)
    crew.settles("")
    assert crew.areas(ours) == (3, [1, 2, 0, 0])
    assert "already been worked on" in refused(crew.bob, "crafts:roll", ours, **repair)


def test_capital_ships_and_their_reduced_scale(crew):
    first = crew.launch("First", FRIGATE, hands=1)
    second = crew.launch("Second", FRIGATE, armor=7, speed=11, hands=1)
    sloop = crew.launch("Gull", SLOOP)

    def dice():
        plan = crew.referee.get("crafts:roll_tray", second, **crew.shot(0, first)).context["plan"]
        return plan.ours.dice, plan.theirs.dice

    assert dice() == (30 + 12, 30 + 12)
    mixed = {"who": [first, second, sloop], "reduced": "on"}
    assert "Gull is not one" in refused(crew.referee, "crafts:start", **mixed)
    crew.referee.taps("crafts:start", who=[first, second], reduced="on")
    assert dice() == (3 + 2, 3 + 2)
    crew.fires(0, second, first, 1)
    crew.settles()
    crew.referee.taps("place", first, area0=1)
    assert crew.areas(first) == (2, [1, 1, 2])
    crew.referee.taps("crafts:join", sloop)
    assert crew.areas(first) == (20, [2, 6, 12])


def test_a_ship_has_one_pilot_and_undo_gives_the_helm_back(crew, ships):
    ours, _ = ships
    crew.boards(crew.sam, ours, "pilot")
    assert crew.deck(ours).pilot.name == "Sam"
    crew.bob.taps("undo", crew.table.number)
    assert crew.deck(ours).pilot.name == "Joe"


def test_each_of_the_crew_is_offered_a_gun_that_the_others_leave_free(crew, ships):
    joes, sams = (player.offered()["Fire"].address for player in (crew.ann, crew.bob))
    assert (joes[-6:], sams[-6:]) == ("area=2", "area=3")
    crew.fires(crew.joe, *ships, 4, 1)
    assert "once the last roll is settled" in crew.bob.cue()
    assert "Your turn" not in crew.bob.cue()


def test_a_gunner_with_a_roll_to_settle_cannot_be_chosen(crew, ships):
    crew.fires(crew.joe, *ships, 4, 1)
    tray = crew.referee.reads("crafts:roll_tray", ships[0], deed="gunnery", area=3, who=crew.sam)
    assert f'<option value="{crew.joe}" disabled>' in tray
