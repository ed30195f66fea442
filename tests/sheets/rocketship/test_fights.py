"""Rounds: declaring, bidding, acting in order, and the referee's button."""

import pytest

from sheets.rocketship.models import Fight, Hero, Item
from tests.support.fights import Brawl, villain
from tests.support.queries import queries
from tests.support.snapshots import snapshot


@pytest.fixture
def faces(monkeypatch):
    """Makes every die that the referee's button rolls show one face."""

    def show(face):
        dice = "sheets.rocketship.fights.views.screen.system_dice"
        monkeypatch.setattr(dice, lambda number: [face] * number)

    return show


def test_enemies_are_numbered_and_declare_by_themselves(table):
    brawl = Brawl(table, 3, enemy_2="cultist", non_lethal="on")
    assert table.last.text == (
        "A fight! Joe, Sam against Dock Thug 1, Dock Thug 2, Dock Thug 3, Atlantean Cultist"
    )
    joe, sam, *enemies = brawl.lineup.everyone
    assert [one.move.target for one in enemies] == [joe.id, sam.id] * 2
    assert [(one.row.edge, one.move.non_lethal) for one in enemies[2:]] == [(0, True), (1, True)]
    table.referee.taps("reinforce", enemy_1="cultist", enemy_2="dock-thug")
    assert table.last.text == "Joining the fight: Atlantean Cultist 2, Dock Thug 4"
    assert "already on" in table.referee.is_refused("start_fight", who=table.joe)
    assert "not yet in the fight" in table.referee.is_refused("reinforce", who=table.joe)
    assert "40 at most" in table.referee.is_refused("reinforce", enemy_1="torpedo", number_1=33)


def test_heroes_are_offered_fists_while_every_foe_fights_to_subdue(table):
    Brawl(table, non_lethal="on")
    assert "Fists at Dock Thug 1, non-lethal" in table.ann.cue()
    table.referee.taps("reinforce", enemy_1="cultist")
    assert "Fists" not in table.ann.cue()
    assert "non-lethal" not in table.ann.cue()


def test_the_prompt_follows_people_until_the_fight_ends(table):
    brawl = Brawl(table)
    for page in (("sheet", table.joe), ("rocketship:fight",), ("log",), ("files",)):
        assert "Your move" in table.ann.reads(*page)
    assert "Waiting for Joe and Sam" in table.referee.cue()
    table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)
    assert table.ann.cue() == ""
    assert "No fight is on" in table.ann.reads("rocketship:fight")


def test_bids_rise_within_the_white_dice_until_the_lock(table):
    brawl, ann = Brawl(table), table.ann
    joe = brawl["Joe"].id
    assert "Declare a move" in ann.is_refused("bid", joe, edge=1)
    brawl.shoot("Joe", "Thug 1", by=ann, edge=1)
    ann.presses("Raise to edge 2")
    assert table.last.text == "Joe bids edge 2"
    assert "has 2 white dice" in ann.is_refused("bid", joe, edge=3)
    assert "only rise" in ann.is_refused("bid", joe, edge=1)
    assert "only rise" in ann.is_refused("declare", joe, move="cover")
    brawl.shoot("Joe", "Thug 2", by=ann)
    assert brawl["Joe"].row.edge == 2
    brawl.step("lock")
    assert "Too late" in ann.is_refused("bid", joe, edge=2)
    assert "is locked" in ann.is_refused("declare", joe, move="cover")
    ann.is_refused("undo", table.number - 1)


def test_someone_dropped_by_a_faster_attacker_loses_their_action(table):
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 1", edge=1)
    brawl.shoot("Sam", "Thug 1")
    assert "locks the round" in table.ann.is_refused("take_turn", brawl["Joe"].id)
    brawl.step("lock")
    assert brawl.up_next == ["Joe"]
    assert "Others act before Sam" in table.bob.is_refused("take_turn", brawl["Sam"].id)
    table.ann.taps("take_turn", brawl["Joe"].id, faces="4 5 5", psyche="")
    assert [(die["kind"], die["target"]) for die in table.last.rolls[0]["dice"]] == [
        ("stat", 4),
        ("skill", 5),
        ("edged", 6),
    ]
    assert "already acted" in table.ann.is_refused("take_turn", brawl["Joe"].id)
    assert (brawl.life("Thug 1"), table.item(table.joe, "revolver").loaded) == ([4], 5)
    brawl.step("apply")
    assert (brawl.life("Thug 1"), brawl.up_next) == ([-2], ["Sam", "Dock Thug 2"])
    brawl.rolls("Sam", 1)
    assert table.last.text.startswith("Sam: Revolver at Dock Thug 2")


def test_equal_edges_kill_each_other_and_one_undo_raises_both(table):
    Hero.objects.filter(pk=table.joe).update(damage=8)
    brawl = Brawl(table, 1, who=[table.joe])
    brawl.shoot("Joe", "Thug")
    brawl.step("lock")
    brawl.rolls("Joe", 2)
    brawl.rolls("Thug", 2)
    before = [(one.row.hits, one.row.move, one.health) for one in brawl.lineup.everyone]
    table.referee.presses("Apply 2 hits")
    assert (
        table.last.text
        == "Joe takes 2: 0 of 10 life, down. Dock Thug takes 6: down. Nobody is left standing"
    )
    assert "End the fight" in table.referee.offered()
    table.referee.taps("undo", table.number)
    assert [(one.row.hits, one.row.move, one.health) for one in brawl.lineup.everyone] == before


def test_rewinding_the_start_takes_back_the_whole_fight(table, faces):
    faces(5)
    heroes, items = list(Hero.objects.values()), list(Item.objects.order_by("pk").values())
    brawl, start = Brawl(table, 6), table.number
    brawl.step("lock", "everyone", "apply")
    table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)
    table.referee.taps("undo", start, through=table.number)
    assert not Fight.objects.exists()
    assert sorted(Hero.objects.values(), key=str) == sorted(heroes, key=str)
    assert list(Item.objects.order_by("pk").values()) == items


def test_surprise_goes_first_for_one_round(table):
    brawl = Brawl(table, 1, surprise="enemies")
    brawl.shoot("Joe", "Thug", edge=2)
    brawl.step("lock")
    assert brawl.up_next == ["Dock Thug"]
    brawl.next_round()
    brawl.shoot("Joe", "Thug", edge=2)
    brawl.step("lock")
    assert brawl.up_next == ["Joe"]


@pytest.mark.parametrize(
    ("enemy", "cover", "needs"),
    [("torpedo", 0, 5), ("torpedo", 1, 6), ("martian-guard", 0, 4), ("armored-car", 1, 6)],
)
def test_the_target_sets_the_difficulty(table, enemy, cover, needs):
    brawl = Brawl(table, 1, enemy_1=enemy)
    name = brawl.lineup.everyone[-1].true_name
    brawl.rule(name, "cover" if cover else "exposed")
    brawl.shoot("Joe", name)
    brawl.step("lock")
    brawl.rolls("Joe", 1, difficulty=2)
    assert table.last.rolls[0]["dice"][-1]["target"] == needs


def test_cover_counts_once_its_tier_is_over_and_until_they_close_in(table):
    brawl = Brawl(table, 1)
    brawl.declare("Joe", "cover")
    for needs in (5, 6):
        brawl.step("lock")
        table.ann.post("take_turn", brawl["Joe"].id, successes=0)
        brawl.rolls("Thug", 0)
        assert table.last.referee_rolls[0]["dice"][-1]["target"] == needs
        brawl.step("apply")
        brawl.declare("Joe", brawl.using("Joe", "fists"), "Thug")
    assert not brawl["Joe"].row.in_cover


def test_a_player_declares_again_in_one_tap_and_reloads_when_empty(table):
    Item.objects.filter(hero=table.joe, equipment_id="revolver").update(loaded=2)
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 2", non_lethal="on")
    for told in ("Revolver at Dock Thug 2, non-lethal", "Reload Revolver"):
        brawl.step("lock")
        brawl.rolls("Joe", 0)
        brawl.next_round()
        table.ann.presses("Declare")
        assert table.last.text == f"Joe declares: {told}"
    brawl.step("lock")
    table.ann.presses("Do it")
    assert table.item(table.joe, "revolver").loaded == 6


def test_whoever_misses_the_lock_may_still_declare_without_edge(table):
    brawl = Brawl(table)
    brawl.step("lock")
    brawl.shoot("Joe", "Thug 1", by=table.ann, edge=2)
    assert (brawl["Joe"].row.edge, "Joe" in brawl.up_next) == (0, True)


def test_a_weapon_emptied_after_the_lock_frees_the_move(table):
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 1")
    brawl.step("lock")
    table.ann.taps("drop", table.joe, item=table.item(table.joe, "revolver").pk)
    assert "Declare a move" in table.ann.is_refused("take_turn", brawl["Joe"].id)
    brawl.declare("Joe", brawl.using("Joe", "blade"), "Thug 1", by=table.ann)
    brawl.rolls("Joe", 1)


def test_two_successes_on_a_skill_leave_half_an_action(table):
    brawl = Brawl(table)
    brawl.declare("Joe", "skill", skill="stat.strength")
    brawl.step("lock")
    brawl.rolls("Joe", 2)
    assert "half an action left" in table.ann.reads("rocketship:fight")
    brawl.shoot("Joe", "Thug 1", by=table.ann)
    brawl.rolls("Joe", 2)
    assert [die["kind"] for die in table.last.rolls[0]["dice"]] == ["stat", "skill"]
    assert "Joe" not in brawl.up_next


@pytest.mark.parametrize(("face", "winner"), [(6, "Dock Thug"), (1, "Joe")])
def test_an_opposed_roll(table, monkeypatch, face, winner):
    monkeypatch.setattr("sheets.rocketship.fights.views.turns.system_dice", lambda n: [face] * n)
    brawl = Brawl(table, 1)
    brawl.declare("Joe", "skill", "Thug", skill="stat.strength")
    brawl.declare("Thug", "skill", "Sam", skill="skill.stealth")
    brawl.step("lock")
    brawl.rolls("Joe", 3)
    assert table.last.text.endswith(f"{winner} wins")
    assert (len(table.last.rolls), len(table.last.referee_rolls)) == (1, 2)
    brawl.rolls("Thug", 1)
    assert table.last.text.endswith("Sam wins" if face == 6 else "Dock Thug wins")
    assert [roll["caption"] for roll in table.last.rolls] == ["Sam resists"]


def test_non_lethal_damage_knocks_out_and_clears_at_the_end(table):
    brawl = Brawl(table, 1, who=[table.joe], non_lethal="on")
    brawl.declare("Joe", brawl.using("Joe", "blade"), "Thug", non_lethal="on")
    brawl.step("lock")
    brawl.rolls("Joe", 2, psyche="aggression-2")
    brawl.rolls("Thug", 3)
    brawl.step("apply")
    brawl.rule("Thug", "non-lethal", amount=2)
    assert table.last.text == "Dock Thug takes 2 non-lethal: knocked out"
    assert (table.hero(table.joe).non_lethal, table.left(table.joe)) == (3, (2, 0))
    table.referee.presses("End the fight")
    assert table.hero(table.joe).non_lethal == 0


def test_the_dying_are_counted_down_and_only_the_referee_marks_them_dead(table):
    brawl = Brawl(table)
    table.referee.taps("life", table.joe, change="damage", amount=21)
    for words in ("2 rounds left", "1 round left", "out of time"):
        brawl.next_round()
        assert f"Dying: {words}" in table.bob.reads("rocketship:fight")
    assert "Joe has run out of time" in table.last.text
    assert brawl["Joe"].hero.character.in_play
    table.referee.taps("set-status", table.joe, status="dead")
    assert "Dead" in table.bob.reads("rocketship:fight")


def test_first_aid_and_a_remedy_get_the_fallen_up(table):
    Hero.objects.filter(pk=table.sam).update(damage=11)
    brawl = Brawl(table)
    brawl.declare("Joe", "first-aid", "Sam")
    brawl.step("lock")
    brawl.rolls("Joe", 1)
    assert table.last.text.endswith("First aid heals Sam 1: 0 of 10 life, down")
    brawl.next_round()
    again = {"move": "first-aid", "target": brawl["Sam"].id}
    assert "cannot do that now" in table.ann.is_refused("declare", brawl["Joe"].id, **again)
    brawl.declare("Joe", brawl.using("Joe", "healing-spray", "remedy"), "Sam")
    brawl.step("lock")
    table.ann.presses("Do it")
    assert (brawl.life("Sam"), "Sam" in brawl.up_next) == ([4], True)


def test_the_referee_gives_one_order_to_a_squad_holds_one_and_turns_another(table):
    brawl = Brawl(table, 3, enemy_2="torpedo")
    brawl.declare("Thug 1", "attack.1", "Sam", edge=1, kin="on")
    assert [one.row.edge for one in brawl.lineup.everyone[2:]] == [1, 1, 1, 0]
    brawl.rule("Thug 1", "hold", amount=2)
    brawl.rule("Thug 2", "leave")
    brawl.rule("Thug 3", "party")
    brawl.step("lock")
    assert brawl.up_next == ["Dock Thug 3"]
    brawl.rolls("Thug 3", 1)
    assert table.last.text == "Dock Thug 3 hits Torpedo for 2"
    brawl.next_round()
    brawl.next_round()
    assert "Dock Thug 1 is back in the fight" in table.last.text


def test_a_late_tap_does_nothing(table):
    brawl = Brawl(table)
    stale = table.referee.offered()["Lock the round"], table.ann.offered()["Declare"]
    brawl.next_round()
    before = snapshot()
    assert "moved on" in table.referee.is_refused(stale[0].address, **stale[0].fields)
    assert "for round 1" in table.ann.is_refused(stale[1].address, **stale[1].fields)
    assert snapshot() == before


def four_heroes(table):
    more = [table.recruit(table.ann, name, level=10) for name in ("Kit", "Lou")]
    for hero in (table.joe, table.sam):
        table.referee.taps("adjust", hero, number="life_max", amount=20, reason="grit")
    return [table.joe, table.sam, *more]


def count_the_referees_taps(brawl, players):
    taps = 0
    while brawl.lineup.fight.round == 1:
        for one in brawl.lineup.up_next:
            if one.hero and players:
                players[one.true_name].taps("take_turn", one.id, successes=1)
        # The last of the buttons is the one that goes forward without skipping anyone.
        brawl.referee.presses(list(brawl.referee.offered())[-1])
        taps += 1
    return taps


def test_four_heroes_and_six_minions_take_the_referee_nine_taps_at_worst(table, faces):
    """At worst, no two heroes bid alike, and the minions have two edges of their own."""
    faces(5)
    heroes = four_heroes(table)
    for hero in heroes:
        table.referee.taps("adjust", hero, number="skill.pistols", amount=4, reason="practice")
    brawl = Brawl(table, 3, who=heroes, enemy_2="cultist", number_2=3)
    players = {"Joe": table.ann, "Sam": table.bob, "Kit": table.ann, "Lou": table.ann}
    for edge, (name, target) in enumerate(zip(players, "1123", strict=True), 2):
        brawl.shoot(name, f"Thug {target}", by=players[name], edge=edge, non_lethal="on")
    assert count_the_referees_taps(brawl, players) == 9
    assert all(one.hero.damage for one in brawl.lineup.everyone[:3])


def test_with_every_player_away_a_round_takes_three_taps(table, faces):
    faces(5)
    brawl = Brawl(table, 6, who=four_heroes(table))
    for label in ("Lock the round", "Roll for all", "Apply 10 hits"):
        table.referee.presses(label)
    assert brawl.lineup.fight.round == 2
    assert sum(one.standing for one in brawl.lineup.everyone[4:]) == 2


@pytest.mark.parametrize("who", ["referee", "ann"])
def test_the_screen_takes_the_same_queries_for_2_fighters_as_for_12(table, faces, who):
    faces(5)
    brawl, person = Brawl(table, 1, who=[table.joe]), getattr(table, who)
    person.get("rocketship:fight")
    few = queries(lambda: person.get("rocketship:fight"))
    heroes = [table.sam, *(table.recruit(table.ann, f"Hero {n}", level=9) for n in range(3))]
    cast = [villain(table.campaign, f"Villain {n}", hidden=bool(n)) for n in range(3)]
    table.referee.taps("reinforce", who=heroes, cast=cast, enemy_1="torpedo", number_1=3)
    brawl.step("lock", "extras")
    assert len(brawl.lineup.everyone) == 12
    assert queries(lambda: person.get("rocketship:fight")) == few == 9


def test_rulings_heal_free_and_skip(table):
    brawl = Brawl(table)
    for ruling, amount, words in [
        ("damage", 3, "takes 3 damage"),
        ("heal", 2, "heals 2"),
        ("hold", 2, "out of the action for 2 rounds"),
        ("free", 1, "back in the action"),
        ("skip", 1, "sits this round out"),
    ]:
        brawl.rule("Joe", ruling, amount=amount)
        assert words in table.last.text
    brawl.step("lock")
    assert (brawl.life("Joe"), "Joe" in brawl.up_next) == ([9], False)
