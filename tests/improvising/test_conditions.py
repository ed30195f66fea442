import pytest

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.improvising.conditions import bearers_of
from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.conditions import MOST_CONDITIONS
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.fights import Move
from sheets.rocketship.fights.moves import dice_for
from tests.support.fights import Brawl, villain
from tests.support.queries import queries
from tests.support.renegades import SLOOP, Crew, refused
from tests.support.ships import Flight
from tests.support.table import Table
from tests.support.transfer import download, import_campaign

FEWER = {"effect": "add-dice", "amount": -1}


@pytest.fixture
def crew(db):
    return Crew(Table(lead_or_gold.GAME))


def impose(table, who, name="Dazed", until="fight", **fields):
    table.referee.taps("impose-condition", who=who, name=name, until=until, **fields)


def in_force(table, campaign=None):
    bearers = bearers_of(campaign or table.campaign)
    return {one.name: [c.label for c in one.conditions] for one in bearers if one.conditions}


def test_a_condition_shows_wherever_its_hero_does_and_ends_with_the_session(each_table):
    table, joe = each_table, f"character.{each_table.joe}"
    table.referee.taps("start-session", 1)
    impose(table, [joe, f"character.{table.sam}"], "<Dazed>", "session", **FEWER)
    assert table.last.text.startswith("Joe and Sam: <Dazed>, until the session ends. −1 ")
    for page in (("party",), ("sheet", table.joe), ("print-sheet", table.joe)):
        assert "&lt;Dazed&gt;</bdi>" in table.bob.reads(*page), page
    table.referee.taps("end-session", 1)
    assert table.last.text.endswith(". <Dazed> ends for Joe and Sam")
    assert in_force(table) == {}
    table.referee.taps("undo", table.number)
    table.referee.taps("lift-condition", who=joe, name="<DAZED> ")
    assert in_force(table) == {"Sam": ["<Dazed>"]}


def test_a_condition_ends_on_its_day(each_table):
    table, today = each_table, clock_of(each_table.campaign).day
    route = "set_date" if table.campaign.game == lead_or_gold.GAME else "set_clock"
    ill = {"who": f"character.{table.joe}", "name": "Ill", "until": "date"}
    assert "later day" in refused(table.referee, "impose-condition", day=today, **ill)
    impose(table, day="2901-01-02", **ill)
    table.referee.taps(route, day="2901-01-01", hour=23)
    assert in_force(table) == {"Joe": ["Ill"]}
    table.referee.taps(route, day="2901-01-02", hour=0)
    assert in_force(table) == {}
    table.referee.taps("rewind", table.number)
    assert in_force(table) == {"Joe": ["Ill"]}


def test_an_effect_is_among_a_rolls_sources_and_costs_no_query(table):
    def roll():
        return table.ann.post("roll", table.joe, roll="skill.brawl")

    plain, dice = queries(roll), len(table.last.rolls[0]["dice"])
    life, joe = table.hero(table.joe).health.life, f"character.{table.joe}"
    impose(table, joe, "Fired up", effect="add-dice", amount=2, scope="combat")
    impose(table, joe, "Deaf", scope="stat.perception", **FEWER)
    impose(table, joe, "Frail", effect="life", amount=-3)
    assert queries(roll) == plain
    assert len(table.last.rolls[0]["dice"]) == dice + 2
    assert table.last.text == "Joe rolls Brawl (Dicey, Fired up)"
    tray = table.ann.get("roll_tray", table.joe, roll="skill.brawl")
    assert tray.context["plan"].influences == ["Fired up: +2 white dice"]
    assert table.hero(table.joe).health.life == life - 3
    assert "Frail" in table.ann.reads("life_tray", table.joe)


def test_a_fight_counts_rounds_for_heroes_and_enemies(table):
    brawl = Brawl(table, 1, cast=villain(table.campaign, hidden=True))
    thug, stranger = (f"enemy.{brawl[name].id}" for name in ("Thug", "Zhang"))

    def targets():
        pool = dice_for(brawl["Thug"], Move("attack", "0"), brawl["Joe"], 0)
        return [die.target for die in pool[1:]]

    impose(table, [thug, stranger], until="rounds", rounds=1, **FEWER)
    impose(table, thug, "Blind", effect="shift-target", amount=3, scope="combat")
    impose(table, f"character.{table.joe}", until="rounds", rounds=3)
    impose(table, f"character.{table.sam}", "Ill", "lifted")
    assert targets() == [6]
    assert "Dazed · 1" in table.bob.reads("rocketship:fight")
    brawl.next_round()
    assert table.last.text.endswith("Dazed ends for A stranger and Dock Thug")
    assert "Zhang" not in table.bob.reads("log")
    assert (targets(), in_force(table)["Joe"]) == ([6, 6], ["Dazed · 2"])
    table.referee.taps("undo", table.number)
    assert (targets(), in_force(table)["Joe"]) == ([6], ["Dazed · 3"])
    table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)
    assert in_force(table) == {"Sam": ["Ill"]}


def test_what_cannot_work_is_refused(table):
    thug, joe = f"enemy.{Brawl(table, 1)['Thug'].id}", f"character.{table.joe}"
    for cause, who, fields in [
        ("nothing to Dock Thug", [joe, thug], {"effect": "life", "amount": 1}),
        ("nothing to Dock Thug", thug, {"scope": "skill.brawl", **FEWER}),
        ("cannot be limited", joe, {"effect": "life", "amount": 1, "scope": "combat"}),
        ("only be added", joe, {"effect": "reroll", "amount": -1}),
        ("Rounds", joe, {"until": "rounds"}),
        ("Choose who", [], {}),
    ]:
        form = {"who": who, "name": "Odd", "until": "fight"} | fields
        assert cause in refused(table.referee, "impose-condition", **form)
    for number in [*range(MOST_CONDITIONS), 0]:
        impose(table, joe, number)
    assert "Lift one" in refused(table.referee, "impose-condition", who=joe, name=9, until="fight")


def test_a_dogfight_counts_turns_for_ships_crews_and_bogies(table, monkeypatch):
    flight = Flight(table).meets("regular")
    pool, ship = flight.post().seat.pool.value, f"ship.{flight.pk}"
    impose(table, ship, "Smoke", effect="ship-pool", amount=-2)
    impose(table, ["bogie.b1", f"character.{table.joe}"], until="rounds", rounds=1, **FEWER)
    assert flight.post().seat.pool.value == pool - 2
    for page in (("dogfight",), ("panel", flight, "pilot"), ("print-other", "ship", flight)):
        assert "Smoke" in table.ann.reads(*page), page
    assert "Dazed · 1" in table.ann.reads("dogfight")
    copy = import_campaign(table.outsider, download(table.referee, "export-campaign"))
    assert in_force(table, copy) == in_force(table)
    bogie = flight.fleet.open_fight.bogies[0]
    assert len(bogie.roll_control(4, system_dice)) == 1 + bogie.pilot.gunnery - 1
    monkeypatch.setattr("secrets.randbelow", lambda sides: 0)
    for _ in range(3):
        flight.step()
    assert in_force(table) == {"Lark": ["Smoke"]}
    table.referee.taps("finish_dogfight")
    assert in_force(table) == {}


def test_in_lead_or_gold_an_effect_is_dice_and_a_round_is_everyones_turn(crew):
    table, foe = crew.table, crew.foe()
    crew.fight(crew.joe, foe)
    impose(table, f"character.{table.joe}", until="rounds", rounds=1, scope="acting", **FEWER)
    impose(table, f"enemy.{foe}", "Braced", effect="add-dice", amount=2, scope="resisting")
    assert crew.dice(crew.joe, against=foe) == (4, 5)
    assert crew.dice(foe, against=crew.joe) == (3, 5)
    assert "Dazed" in crew.ann.reads("gold:roll_tray", crew.joe, against=foe)
    crew.ann.taps("gold:pass_turn", crew.joe)
    assert "Joe" in in_force(table)
    crew.referee.taps("gold:pass_turn", foe)
    assert crew.said.endswith("Round 2: Joe is up. Dazed ends for Joe")
    crew.referee.taps("gold:end")
    assert in_force(table) == {}


def test_a_battle_counts_rounds_for_ships(crew):
    table, ships = crew.table, [crew.launch(name, SLOOP, hands=2, crew_rank=2) for name in "AB"]
    guns = crew.deck(ships[0]).hull.pool(2, 2).dice
    crew.referee.taps("crafts:start", who=ships)
    impose(table, f"ship.{ships[0]}", until="rounds", rounds=2, scope="acting", **FEWER)
    assert crew.deck(ships[0]).hull.pool(2, 2).dice == guns - 1
    assert "Dazed" in crew.ann.reads("crafts:hangar")
    for _ in ships:
        crew.referee.taps("crafts:pass_turn", crew.deck(ships[0]).battle.order.current)
    assert in_force(table) == {"A": ["Dazed · 1"]}
    crew.referee.taps("crafts:end")
    assert in_force(table) == {}
