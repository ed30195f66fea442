import pytest

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.demo import demo_members
from rsecampaign.plans.buttons import kinds_of
from rsecampaign.plans.models import SceneButton
from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.games import RULES
from sheets.lead_or_gold.roster import Roster
from sheets.rocketship.fights.lineup import current_lineup
from tests.support.games import DRIVERS
from tests.support.plans import a_fight, add_button, add_scene
from tests.support.ships import Flight
from tests.support.table import Person, Table
from tests.support.transfer import download, import_campaign


@pytest.fixture
def harbor(db):
    return Table(lead_or_gold.GAME)


def press(table, kind, /, who="", **fields):
    button = add_button(table, add_scene(table, "Docks"), kind, **fields)
    table.referee.taps("press-button", button, who=who)
    return button


def fighting(table):
    return fight_under_way(Campaign.objects.get(pk=table.campaign.pk))


def test_every_kind_has_a_form_whose_fields_are_its_own(each_table):
    table, scene = each_table, add_scene(each_table, "Docks")
    for name, kind in kinds_of(table.campaign.game).items():
        assert {"kind", *kind.form_fields(table.campaign)} == set(kind.model_fields), name
        assert "Save the button" in table.referee.reads("new-button-tray", scene, name)


def test_a_fight_starts_in_one_tap_on_the_screen_and_one_undo_takes_it_back(each_table):
    table = each_table
    button = press(table, "fight", **a_fight(table))
    assert 'id="sides"' in table.referee.reads("referee")
    assert "already on" in table.referee.is_refused("press-button", button)
    table.referee.taps("undo", table.number)
    button.refresh_from_db()
    assert (fighting(table), button.pressed) == (None, False)
    assert 'id="sides"' not in table.referee.reads("referee")


def test_a_fight_has_its_enemies_allies_and_surprise(table):
    zhang, lil = table.write_page("Zhang", hidden=True), table.write_page("Lil")
    allies = {"allies": "trooper", "allies_number": 1, "allied_cast": lil.pk}
    button = press(table, "fight", cast=zhang.pk, surprise="enemies", **allies, **a_fight(table))
    lineup = current_lineup(table.campaign)
    party = [one.true_name for one in lineup.everyone if one.row.side == "party"]
    assert (party[:3], len(party), len(lineup.everyone)) == (["Joe", "Sam", "Lil"], 4, 7)
    assert lineup.fight.surprise == "enemies"
    assert "Zhang" not in table.ann.reads("rocketship:fight")
    form = table.referee.reads("button-tray", button)
    assert '<option value="trooper" selected>' in form
    assert form.count(" checked") == 3


def test_a_dogfight_scrambles_the_crewed_ship_against_mixed_bogies(table):
    bogies = {"bogies": ["ace", "green"], "bogies_number": [1, 2]}
    button = add_button(table, add_scene(table, "Sky"), "dogfight", **bogies)
    assert "Seat the party first" in table.referee.is_refused("press-button", button)
    assert table.referee.get("button-danger", button).status_code == 204
    Flight(table, "other-woman")
    assert "The party" in table.referee.reads("button-danger", button)
    table.referee.taps("press-button", button)
    assert table.referee.reads("referee").count('class="bogie"') == 3


def test_a_battle_builds_its_enemies(harbor):
    scouts = {"enemies": "kestrel-scout", "enemies_number": 2}
    button = add_button(harbor, add_scene(harbor, "Sea"), "battle", **scouts)
    assert "Go aboard first" in harbor.referee.is_refused("press-button", button)
    assert harbor.referee.get("button-danger", button).status_code == 204
    harbor.ann.taps("build", name="Ours", ship_class="ultra-light", armor=1, speed=2)
    ours, joe = harbor.campaign.ships.get(), Roster(harbor.campaign).hero(harbor.joe)
    harbor.ann.taps("board", ours, who=joe.pk, post="pilot")
    assert "Hopeless" in harbor.referee.reads("button-danger", button)
    harbor.referee.taps("press-button", button)
    assert harbor.campaign.ships.filter(craft__hostile=True).count() == 2
    assert 'id="battle"' in harbor.referee.reads("referee")


def test_a_call_keeps_the_secrecy_that_it_was_prepared_with(each_table):
    press(each_table, "call", seen="referees", **DRIVERS[each_table.campaign.game].call)
    assert "calls on Joe, blind" in each_table.ann.cue()
    assert "Joe" not in each_table.bob.cue()
    assert each_table.campaign.calls.get().label in each_table.referee.cue()


def test_pay_reaches_everyone_and_asks_before_paying_twice(table):
    before = [table.hero(one).cash for one in (table.joe, table.sam)]
    button = press(table, "pay", amount=" $1,250.50 ", reason="Salvage")
    assert [
        float(table.hero(one).cash - was)
        for one, was in zip((table.joe, table.sam), before, strict=True)
    ] == [1250.5] * 2
    assert "pressed before" in table.referee.is_refused("press-button", button, confirm="ask")


def test_loot_goes_to_whoever_the_tap_names(table):
    button = press(table, "loot", who=table.sam, name="Atlantean key", quantity=2)
    assert table.last.text == "Sam gains Atlantean key × 2"
    assert "Choose who" in table.referee.is_refused("press-button", button)


def test_a_renegades_loot_is_arms(harbor):
    press(harbor, "loot", who=harbor.sam, name=" RIFLE", quantity=1)
    assert "rifle" in [arm.weapon.id for arm in Roster(harbor.campaign).hero(harbor.sam).arms]
    half = harbor.referee.is_refused("add-button", add_scene(harbor, "Pay"), "pay", amount="0.5")
    assert "whole numbers" in half


def test_a_clock_starts_at_the_first_press_and_advances_at_the_next(each_table):
    button = press(each_table, "clock", name="The fuse", segments=4, by=1, hidden="on")
    each_table.referee.taps("press-button", button, confirm="ask")
    assert "2 of 4" in each_table.referee.reads("referee")
    assert "The fuse" not in each_table.ann.reads("party")


def test_a_table_is_rolled_in_secret_and_its_button_survives_export(table):
    table.referee.taps("new-table", name="Cargo", yields="item", rows="Opals\nOpals")
    own = table.campaign.random_tables.get()
    button = press(table, "table", table=own.pk, seen="referees")
    assert (table.last.rolls[0]["outcome"], table.last.seen_by) == ("Opals", "referees")
    built_in = RULES[table.campaign.game].tables()[0]
    press(table, "table", table=built_in.key, seen="table")
    copy = import_campaign(table.outsider, download(table.referee, "export-campaign"))
    copied = SceneButton.objects.filter(scene__campaign=copy).order_by("pk")
    assert [one.action["table"] for one in copied] == [copy.random_tables.get().pk, built_in.key]
    table.referee.taps("remove-table", own)
    assert "has been removed" in table.referee.is_refused("press-button", button)


def test_a_fights_danger_is_judged_only_when_asked_for(each_table):
    button = add_button(
        each_table, add_scene(each_table, "Docks"), "fight", **a_fight(each_table, 20)
    )
    screen = each_table.referee.reads("referee")
    assert each_table.referee.url("button-danger", button) in screen
    assert "danger-gauge" not in screen
    assert "Hopeless" in each_table.referee.reads("button-danger", button)


def test_showing_and_revealing(each_table):
    table = each_table
    lil = table.write_page("Lil", hidden=True, secret="She is a spy")
    press(table, "show", page=lil.pk)
    assert "Now showing" in table.ann.reads("party")
    assert "She is a spy" not in table.ann.reads("page", lil)
    button = press(table, "reveal", page=lil.pk, part="secret")
    assert "She is a spy" in table.ann.reads("page", lil)
    assert "knows that already" in table.referee.is_refused("press-button", button)
    button = press(table, "title", heading="Meanwhile, on Mars")
    assert table.last.text == "A title card: Meanwhile, on Mars"
    assert "so already" in table.referee.is_refused("press-button", button)


def test_a_button_whose_target_has_gone_says_so(each_table):
    table, scene = each_table, add_scene(each_table, "Docks")
    lil = table.write_page("Lil")
    show = add_button(table, scene, "show", page=lil.pk)
    fight = add_button(table, scene, "fight", **a_fight(table))
    table.referee.taps("set-page-deleted", lil, on="yes")
    SceneButton.objects.filter(pk=fight.pk).update(
        action={"kind": "fight", "enemies": [{"id": "x"}]}
    )
    for button, fault in [(show, "Its page has been deleted."), (fight, "“x” is not in")]:
        assert fault in table.referee.reads("referee")
        assert fault in table.referee.is_refused("press-button", button)
        assert "Save the button" in table.referee.reads("button-tray", button)


def test_a_button_that_could_never_work_is_refused_as_it_is_prepared(table):
    scene, theirs = (
        add_scene(table, "Docks"),
        table.elsewhere.pages.create(kind="person", title="X"),
    )
    for kind, fields, fault in [
        ("fight", {}, "at least one enemy"),
        ("fight", a_fight(table, 25), "less than or equal to 24"),
        ("show", {"page": theirs.pk}, "valid choice"),
        ("reveal", {"page": table.write_page("Y", hidden=True).pk, "part": "secret"}, "no secret"),
    ]:
        assert fault in table.referee.is_refused("add-button", scene, kind, **fields)


def test_an_imported_button_names_the_copys_own_page(table):
    table.write_page("Filler")
    add_button(table, add_scene(table, "Docks"), "show", page=table.write_page("Lil").pk)
    copy = import_campaign(table.outsider, download(table.referee, "export-campaign"))
    button = SceneButton.objects.get(scene__campaign=copy)
    assert button.action["page"] == copy.pages.get(title="Lil").pk


def test_each_demo_has_a_plan_for_tonight_with_nothing_broken(db):
    for member in (one for one in demo_members() if one.is_referee):
        screen = Person(user=member.user, campaign=member.campaign).reads("referee")
        assert screen.count("cue-card") > 5
        assert 'class="broken"' not in screen
