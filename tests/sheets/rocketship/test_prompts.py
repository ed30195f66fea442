"""What each person is asked for, and what a sheet does while its hero is in a fight."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from rsecampaign.rules.rocketship.fights import Deed
from sheets.rocketship.models import Hero
from tests.support.fights import Brawl, under_attack
from tests.support.markup import Html, offers
from tests.support.streams import Stream

from .test_psi import psi

PAGE = {"advance": "yes", "confirm": "ask"}


def revolver(table):
    return table.item(table.joe, "revolver")


def test_a_weapon_on_the_sheet_is_the_turns_attack(table):
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 2", edge=1)
    brawl.step("lock")
    assert (table.ann.cue()[:9], table.bob.cue()[:15]) == ("Your turn", "Waiting for Joe")
    shot = {"roll": f"item.{revolver(table).pk}", "psyche": "aggression-1", "successes": 1}
    table.ann.taps("roll", table.joe, **shot, **PAGE)
    assert (brawl.life("Thug 2"), revolver(table).loaded) == ([1], 5)
    assert "Joe" not in brawl.up_next


def test_out_of_turn_it_says_so_before_anything_is_spent_and_marks_still_work(table):
    brawl = Brawl(table)
    brawl.shoot("Sam", "Thug 1", edge=1)
    brawl.shoot("Joe", "Thug 1")
    brawl.step("lock")
    shot = {"roll": f"item.{revolver(table).pk}", "psyche": "aggression-1"}
    assert "Others act before Joe" in table.ann.reads("roll_tray", table.joe, **shot)
    assert "Nothing is spent" in table.ann.is_refused("roll", table.joe, **shot)
    assert (revolver(table).loaded, table.left(table.joe)) == (6, table.left(table.sam))
    table.ann.taps("mark", table.joe, item=revolver(table).pk)
    assert revolver(table).loaded == 5


def test_an_open_reaction_is_a_move_with_its_button(table):
    brawl = under_attack(table, "bodyguard", 10, at="Sam")
    brawl.rolls("Thug 2", 0)
    for name in ("Vet", "Sam"):
        table.referee.taps("rocketship:pass", brawl[name].id)
    assert table.ann.cue().startswith("Your move")
    assert {"Let it come", "Take the Bullet"} <= set(table.ann.offered())
    table.ann.presses("Let it come", **PAGE)
    assert brawl.lineup.fight.round == 2


@pytest.mark.parametrize(("switch", "round_after"), [("yes", 2), ("no", 1)])
def test_a_fight_moves_on_by_itself_unless_that_is_switched_off(table, switch, round_after):
    table.referee.taps("set-auto-advance", on=switch)
    brawl = Brawl(table, 1, who=[table.joe])
    table.ann.presses("Declare", **PAGE)
    table.referee.presses("Lock the round", **PAGE)
    table.ann.presses("Roll", successes=0, **PAGE)
    assert brawl.lineup.fight.round == round_after


def test_take_the_bullet_outside_a_fight_moves_the_damage_or_spends_nothing(table):
    guard = table.recruit(table.ann, "Guard", level=10, kind="bodyguard")
    use = {"shtick": "take-the-bullet"}
    assert "Nothing is spent" in table.ann.is_refused("shtick", guard, **use)
    table.bob.taps("life", table.sam, change="damage", amount=6)
    table.ann.taps("shtick", guard, ally=table.sam, damage=4, **use)
    assert (table.hero(guard).damage, table.hero(table.sam).damage) == (4, 2)


def test_a_call_and_first_aid_fix_their_difficulty(table):
    table.referee.taps("rocketship:call", who=table.joe, roll="skill.investigation", difficulty=5)
    call = table.campaign.calls.get().pk
    table.ann.taps("roll", table.joe, roll="skill.investigation", difficulty=1, call=call)
    assert "(Dicey" in table.last.text
    assert table.last.rolls[0]["dice"]
    table.bob.taps("life", table.sam, change="damage", amount=6)
    table.ann.taps("roll", table.joe, roll="skill.medical", patient=table.sam, difficulty=1)
    assert "(Hard Boiled" in table.last.text


def test_a_blind_call_warns_that_spent_dice_show(table):
    asked = {"roll": "stat.will", "difficulty": 4, "seen": "referees"}
    table.referee.taps("rocketship:call", who=table.joe, **asked)
    tray = table.ann.reads(table.ann.offered()["Answer"].address + "&psyche=aggression-1")
    assert "What the roll spends or changes still shows" in tray
    assert table.bob.cue() == ""


def test_a_second_psi_roll_asks_before_the_first_fades(table):
    mim = psi(table, "psi-warlock", "pyrokinesis", "telekinesis")
    table.ann.taps("roll", mim, roll="talent.pyrokinesis", successes=2)
    assert "Choose a rung" in table.ann.offered()
    assert table.bob.cue().startswith("Waiting for Mim")
    second = {"roll": "talent.telekinesis", "successes": 1}
    assert "awaits its rung" in table.ann.is_refused("roll", mim, confirm="ask", **second)
    table.ann.taps("roll", mim, confirm="yes", **second)
    assert table.last.text.endswith("The earlier Pyrokinesis fades")


@pytest.mark.parametrize(("button", "harmed"), [("rung", True), ("harmless", False)])
def test_a_rung_is_used_harmlessly_or_not(table, button, harmed):
    mim = psi(table, "psi-witch", "telepathy")
    table.ann.taps("roll", mim, roll="talent.telepathy", successes=1)
    assert f'name="{button}"' in table.ann.reads("rung_tray", mim)
    table.ann.taps("rung", mim, target=table.sam, **{button: 1})
    assert bool(table.hero(table.sam).damage) == harmed


@pytest.mark.parametrize("new_day", ["session", "rest"])
def test_a_rest_or_a_session_is_a_new_day_for_healing(table, new_day):
    mim = psi(table, "psi-witch", "empathic-healing")
    table.bob.taps("life", table.sam, change="damage", amount=9)

    def patients():
        table.ann.taps("roll", mim, roll="talent.empathic-healing", successes=1)
        return [hero.name for hero in table.ann.get("rung_tray", mim).context["targets"]]

    assert patients() == ["Sam"]
    table.ann.taps("rung", mim, rung=1, target=table.sam)
    assert patients() == []
    if new_day == "rest":
        table.bob.taps("life", table.sam, change="rest", amount=1)
    else:
        table.referee.taps("start-session", 1)
    assert patients() == ["Sam"]


def test_dice_that_are_regained_were_still_spent(table):
    monk = table.recruit(table.ann, "Mim", level=10, kind="psi-witch")
    table.referee.taps("start-session", 1)
    pool = {"shtick": "the-still-pool"}
    assert not list(offers(Html(table.ann.reads("shtick_tray", monk, **pool))))
    for _ in range(3):
        table.ann.taps("spend", monk, kind="logic")
    table.ann.taps("shtick", monk, **pool)
    assert table.hero(monk).psyche.gone("logic") < 3
    table.referee.taps("end-session", 1, **{f"fate-{monk}": "survived"})
    assert table.hero(monk).tallies.get().logic == 3


def test_a_given_logic_die_is_drawn_and_named_as_one(table):
    helper = table.recruit(table.ann, "Doc", level=10, kind="psi-witch")
    table.ann.taps("shtick", helper, shtick="borrowed-wits", ally=table.sam)
    for page in (("sheet", table.sam), ("party",)):
        gift = Html(table.bob.reads(*page)).css_first(".gift").html
        assert ("logic" in gift, "aggression" in gift) == (True, False)


def test_a_grenade_catches_several(table):
    brawl = Brawl(table, 4)
    brawl.declare("Joe", brawl.using("Joe", "grenade"), "Thug 1", edge=1)
    brawl.step("lock")
    brawl.rolls("Joe", 1, also=[brawl[f"Thug {number}"].id for number in (2, 3)])
    brawl.step("apply")
    assert [life < 4 for life in brawl.life(*(f"Thug {n}" for n in "1234"))] == [True] * 3 + [False]


def test_a_grenades_tray_takes_no_more_than_it_can_catch(table):
    brawl = Brawl(table, 4)
    brawl.declare("Joe", brawl.using("Joe", "grenade"), "Thug 1", edge=1)
    brawl.step("lock")
    others = [brawl[f"Thug {number}"].id for number in (2, 3, 4)]
    for ticked, expected in ((1, [1, 0]), (2, [2, 1]), (3, [2, 1])):
        tray = Html(table.ann.reads("turn_tray", brawl["Joe"].id, also=others[:ticked]))
        assert [len(tray.css(f"#blast [{how}]")) for how in ("checked", "disabled")] == expected


def test_an_earned_level_is_offered_when_nothing_else_is_going_on(table):
    Hero.objects.filter(pk=table.joe).update(sessions_credit=5)
    assert "Joe has earned level 2" in Stream(table.ann, "prompts").read()
    assert table.bob.cue() == ""
    Brawl(table)
    assert "earned level" not in table.ann.cue()


def test_an_enemy_is_renamed_and_ending_says_what_is_open(table):
    brawl = Brawl(table)
    table.referee.taps("rename_fighter", brawl["Thug 1"].id, name=" Lefty ")
    assert "Lefty" in table.ann.reads("rocketship:fight")
    table.referee.taps("start-session", 1)
    assert "the fight" in table.referee.reads("end-session-tray", 1)
    ending = {"fight": brawl.lineup.fight.pk, "confirm": "ask"}
    assert "still standing" in table.referee.is_refused("end_fight", **ending)


@pytest.mark.parametrize(("talent", "aimed"), [("pyrokinesis", True), ("psionic-shield", False)])
def test_a_talent_on_the_sheet_starts_with_a_target_if_it_hurts(table, talent, aimed):
    mim = psi(table, "psi-warlock", "pyrokinesis", "psionic-shield")
    brawl = Brawl(table, who=[mim])
    move = table.ann.get("roll_tray", mim, roll=f"talent.{talent}").context["move"]
    assert move.target == (brawl["Thug 1"].id if aimed else None)
    nobody = table.ann.get("fighter_tray", brawl["Mim"].id, move=move.key, target="")
    assert nobody.context["move"].target is None


def test_a_hero_who_cannot_declare_is_told_the_real_reason(table):
    brawl, gun = Brawl(table), revolver(table).pk
    for _ in range(6):
        table.ann.taps("mark", table.joe, item=gun)
    assert "it is empty" in table.ann.reads("roll_tray", table.joe, roll=f"item.{gun}")
    brawl.rule("Joe", "damage", amount=20)
    assert "out of the action" in table.ann.reads("roll_tray", table.joe, roll=f"item.{gun}")


def test_a_sheet_has_the_styles_of_the_trays_that_a_fight_opens_on_it(table):
    brawl = Brawl(table)
    links = Html(table.ann.reads("sheet", table.joe)).css("link[rel=stylesheet]")
    loaded = {Path(link.attributes["href"]).name for link in links}
    trays = table.referee.reads("fighter_tray", brawl["Joe"].id) + table.referee.reads(
        "muster_tray"
    )
    used = {name for one in Html(trays).css("[class]") for name in one.attributes["class"].split()}
    assert "picks" in used
    assert "fight.css" not in loaded
    rules = Path(finders.find("css/fight.css")).read_text()
    assert not used & set(re.findall(r"^(?:\.segments)?\.([\w-]+)", rules, re.MULTILINE))


def test_the_dead_are_not_offered_their_earned_level(table):
    Hero.objects.filter(pk=table.joe).update(sessions_credit=5)
    assert "is earned: choose" in table.ann.reads("sheet", table.joe)
    table.referee.taps("set-status", table.joe, status="dead")
    assert "is earned: choose" not in table.ann.reads("sheet", table.joe)


def test_the_referee_is_asked_for_a_hero_whose_player_has_left(table):
    brawl = Brawl(table, 1, who=[table.joe])
    table.referee.taps("remove-member", table.ann.member)
    assert table.referee.cue().startswith("Your move")
    assert "Joe" in table.referee.cue()
    table.referee.presses("Declare", **PAGE)
    table.referee.presses("Lock the round", **PAGE)
    assert table.referee.cue().startswith("Your turn")
    table.referee.presses("Roll", successes=0, **PAGE)
    assert brawl.lineup.fight.round == 2


def test_a_call_and_a_rung_pass_to_the_referee_when_the_player_leaves(table):
    mim = psi(table, "psi-warlock", "pyrokinesis")
    table.ann.taps("roll", mim, roll="talent.pyrokinesis", successes=2)
    table.referee.taps("rocketship:call", who=table.joe, roll="stat.will", difficulty=4)
    table.ann.post("leave")
    assert table.referee.cue().count("Your move") == 2


def test_once_a_side_has_won_players_read_it_and_are_offered_only_aid(table):
    brawl = Brawl(table, 1)
    brawl.rule("Thug", "damage", amount=9)
    assert "The party has won" in table.ann.cue()
    assert not table.ann.offered()
    assert (
        "declare" not in Html(table.ann.reads("rocketship:fight")).css_first("main").text().lower()
    )
    brawl.rule("Sam", "damage", amount=20)
    assert "The party has won" in table.bob.cue()
    assert list(table.ann.offered()) == ["Healing spray", "First aid"]
    assert not Html(table.ann.reads("prompts")).css("#summons .primary")
    move = table.ann.get(table.ann.offered()["First aid"].address).context["move"]
    assert (move.deed, move.target) == (Deed.FIRST_AID, brawl["Sam"].id)
