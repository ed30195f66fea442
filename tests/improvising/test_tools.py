from decimal import Decimal

import pytest

from rsecampaign.improvising.counters import MOST_COUNTERS
from rsecampaign.improvising.models import Counter
from rsecampaign.rules import lead_or_gold
from sheets.encounters import Encounter, Group
from sheets.games import game_of
from tests.support.games import DRIVERS
from tests.support.renegades import Crew, refused
from tests.support.snapshots import snapshot
from tests.support.streams import Stream
from tests.support.table import Table


@pytest.fixture
def crew(db):
    return Crew(Table(lead_or_gold.GAME))


def test_a_player_rolls_plain_dice_and_only_a_referee_strikes_them_out(each_table):
    table = each_table
    shown = table.ann.taps("roll-dice", dice=" 2D100 + 1", reason="<b>luck").text
    (roll,), number = table.last.rolls, table.number
    assert table.last.text == "Ann rolls 2d100+1 (<b>luck)"
    assert roll["outcome"] == f"Total {sum(die['face'] for die in roll['dice']) + 1}"
    assert f">{roll['dice'][0]['face']}</text>" in shown
    assert "<b>luck" not in shown
    table.ann.is_refused("undo", number, status_code=403)
    table.referee.taps("undo", number)
    assert "30 dice" in refused(table.ann, "roll-dice", dice="31d6")


def test_a_clock_fills_stops_and_is_undone(table):
    table.referee.taps("start-counter", name="The guards", segments=4)
    clock = Counter.objects.get()
    table.referee.taps("advance-counter", clock, by=9)
    assert table.last.text == "The guards: 4 of 4. Time is up"
    assert table.bob.reads("party").count('<path class="on"') == 4
    assert "no further" in refused(table.referee, "advance-counter", clock, by=1)
    assert "0 to 4" in refused(table.referee, "revise-counter", clock, name="X", value=5)
    assert "already" in refused(table.referee, "start-counter", name=" the  GUARDS")
    table.referee.taps("undo", table.number)
    assert Counter.objects.get().value == 0
    Counter.objects.bulk_create(
        Counter(campaign=table.campaign, name=n) for n in range(MOST_COUNTERS - 1)
    )
    assert "Remove one" in refused(table.referee, "start-counter", name="More")


def test_a_secret_counter_or_table_reaches_no_player_until_it_is_shown(table):
    stream = Stream(table.bob, "party")

    def seen_by(person):
        pages = [person.reads("party"), person.reads("log"), person.reads("search", q="zzy")]
        return "Xyzzy" in "".join(pages)

    table.referee.taps("start-counter", name="Xyzzy", hidden="on")
    table.referee.taps("advance-counter", counter := Counter.objects.get(), by=-2)
    table.referee.taps("undo", table.number)
    table.referee.taps("new-table", name="Xyzzy", yields="idea", rows="Xyzzy\nXyzzy")
    assert (seen_by(table.referee), seen_by(table.bob)) == (True, False)
    assert "Xyzzy" not in (stream.read() or "")
    assert "Random table" in table.referee.reads("search", q="xyzzy")
    table.referee.taps("revise-counter", counter, name="Xyzzy")
    assert "Xyzzy" in stream.read()
    assert "Counter" in table.bob.reads("search", q="xyzzy")


def test_a_rolled_name_joins_the_cast_once(each_table):
    table, referee = each_table, each_table.referee
    built_in = referee.get("tables-tray").context["built_in"]["People"]
    referee.taps("roll-table", table=built_in[0].key, seen="referees")
    result = referee.get("table-result").context["result"]
    assert result.text not in table.ann.reads("log")
    referee.taps("cast-result", result, template=DRIVERS[table.campaign.game].enemy)
    assert table.campaign.pages.get().title == result.text
    assert "has been used" in refused(referee, "cast-result", result)
    referee.taps("undo", table.number)
    assert table.campaign.pages.get().deleted_at
    assert "Add to the cast" in referee.reads("table-result")


def loot(table, row):
    table.referee.taps("new-table", name="Hoard", yields="item", rows=f"{row}\r\n{row}")
    table.referee.taps("roll-table", table=table.campaign.random_tables.latest("pk").pk)
    table.referee.taps("give-result", table.campaign.table_results.latest("pk"), who=table.joe)
    return table.last.text


def test_rolled_loot_brings_its_rules(table):
    assert loot(table, "derringer: still warm") == "Joe gains Derringer. Still warm"
    assert table.item(table.joe, "derringer").loaded


def test_plunder_goes_to_the_purse_and_a_weapon_to_hand(crew):
    loot(crew.table, "rifle")
    loot(crew.table, "Spyglass: cracked")
    crew.ann.taps("plunder", crew.joe, name="Crossbow")
    assert (crew[crew.joe].arms[2].weapon.id, crew[crew.joe].plunder) == (
        "rifle",
        ["Spyglass", "Crossbow"],
    )
    crew.ann.taps("plunder", crew.joe, name="SPYGLASS", drop="on")
    assert crew[crew.joe].plunder == ["Crossbow"]


def test_pay_is_shared_to_the_cent_in_one_entry_or_not_at_all(table):
    who = [table.joe, table.sam, table.recruit(table.ann, "Vet")]
    had, number = table.hero(table.joe).cash, table.number
    table.referee.taps("pay-party", who=who, amount="$100", how="shared", reason="salvage")
    shares = [table.hero(one).cash - had for one in who]
    assert shares == [Decimal("33.34"), Decimal("33.33"), Decimal("33.33")]
    assert table.number == number + 1
    too_much = {"amount": had + shares[0], "how": "charge"}
    assert "Sam has" in refused(table.referee, "pay-party", who=who, **too_much)
    table.referee.taps("undo", table.number)
    assert {table.hero(one).cash for one in who} == {had}


def test_several_are_hurt_and_only_the_hurt_heal_or_rest(table):
    both = [table.joe, table.sam]

    def change(change, amount, who=both):
        table.referee.taps("party-health", who=who, change=change, amount=amount)
        return [table.hero(one).damage for one in both]

    assert "None of them" in refused(
        table.referee, "party-health", who=both, change="heal", amount=1
    )
    assert change("damage", 2) == [2, 2]
    assert change("damage", 5, table.sam) == [2, 7]
    assert change("heal", 2) == [0, 5]
    assert change("rest", 2) == [0, 3]
    assert "Joe" not in table.last.text


def test_a_crew_is_paid_hurt_healed_and_rested(crew):
    both, referee = [crew.table.joe, crew.table.sam], crew.referee
    referee.taps("pay-party", who=both, amount=7, how="shared")
    assert (crew[crew.joe].gold, crew[crew.sam].gold) == (4, 3)
    assert "whole" in refused(referee, "pay-party", who=both, amount="1.5", how="each")
    assert "too much" in refused(crew.bob, "gold:gold", crew.sam, amount=4, direction="spend")
    for change, amount, after in (
        ("sword", 2, (2, 3)),
        ("heal", 4, (1, 0)),
        ("heal", 1, (0, 0)),
        ("sword", 2, (2, 3)),
        ("heal", 1, (2, 2)),
        ("rest", 1, (0, 2)),
    ):
        referee.taps("party-health", who=both, change=change, amount=amount)
        assert {(one.temporary, one.lasting) for one in crew.roster.heroes} == {after}
    crew.fight(crew.joe, crew.sam, crew.foe())
    referee.taps("party-health", who=both, change="rifle", amount=9)
    assert crew.said.endswith("Vane has won")


def test_a_quick_fight_is_judged_then_started_as_one_entry(each_table):
    table, enemy = each_table, DRIVERS[each_table.campaign.game].enemy
    fight = {"who": [table.joe, table.sam], "enemy": enemy, "number": 3}
    before, number = snapshot(), table.number
    assert "The party" in table.referee.reads("quick-fight-danger", **fight)
    assert snapshot() == before
    table.referee.taps("quick-fight", **fight)
    assert table.number == number + 1
    assert "Round 1" in table.ann.cue()
    assert "already on" in refused(table.referee, "quick-fight", **fight)
    table.referee.taps("undo", table.number)
    assert "Round 1" not in table.ann.cue()


def test_danger_is_for_the_party_as_it_stands(each_table):
    table, campaign = each_table, each_table.campaign
    game, squad = game_of(campaign), Group([(2, DRIVERS[campaign.game].enemy)])
    fresh = game.danger(campaign, Encounter(squad))
    harm = next(iter(game.party_actions.harms))
    for _ in range(2):
        table.referee.taps("party-health", who=[table.joe, table.sam], change=harm, amount=4)
    assert game.danger(campaign, Encounter(squad)).won < fresh.won
    villain = Group(cast=[table.write_page("Zev")])
    assert game.danger(campaign, Encounter(villain, allies=squad)).heroes == 2
    assert game.danger(campaign, Encounter(Group())) is None
