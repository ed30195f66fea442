"""Reactions, shticks and psi in fights."""

import pytest

from sheets.rocketship.models import Hero
from tests.support.fights import Brawl, react, under_attack


@pytest.mark.parametrize(("face", "damage"), [(6, 2), (5, 3)])
def test_commando_training_is_offered_once_for_each_hit(table, face, damage):
    brawl = under_attack(table, "soldier", 5)
    assert "Vet may still react" not in table.bob.reads("rocketship:fight")
    assert "Commando Training" in table.ann.reads("rocketship:fight")
    assert "Commando Training" not in table.bob.reads("rocketship:fight")
    assert react(brawl, "commando-training", faces=face).status_code == 200
    assert "already has" in react(brawl, "commando-training").text
    brawl.step("apply")
    assert brawl["Vet"].hero.damage == damage
    assert "Too late" in react(brawl, "commando-training").text


def test_a_free_reaction_is_rolled_for_a_slow_player_but_a_counted_one_is_not(table, monkeypatch):
    monkeypatch.setattr("sheets.rocketship.fights.views.screen.system_dice", lambda n: [6] * n)
    for kind, damage in (("soldier", 2), ("flying-ace", 3)):
        brawl = under_attack(table, kind, 5)
        brawl.step("apply")
        assert (brawl["Vet"].hero.damage, brawl["Vet"].hero.shticks_used) == (damage, [])
        table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)


def test_a_reaction_on_the_sheet_points_to_the_fight(table):
    vet = under_attack(table, "soldier", 5)["Vet"].hero.pk
    assert "beside each hit" in table.ann.is_refused("shtick", vet, shtick="commando-training")


def test_a_bodyguard_shields_an_ally_and_takes_the_bullet(table):
    brawl = under_attack(table, "bodyguard", 3, at="Sam")
    react(brawl, "get-down", faces=4)
    react(brawl, "take-the-bullet")
    assert table.last.text == "Vet uses Take the Bullet, and takes the hit meant for Sam"
    brawl.step("apply")
    vet = brawl["Vet"].hero
    assert (vet.damage, brawl["Sam"].hero.damage) == (2, 0)
    assert vet.shticks_used == ["get-down", "take-the-bullet"]


def test_a_once_a_round_reaction_comes_back_with_the_next_round(table):
    brawl, dollar = under_attack(table, "gambler", 5), "the-lucky-silver-dollar"
    brawl.rolls("Thug 2", 1)
    assert react(brawl, dollar).status_code == 200
    assert react(brawl, dollar, "Thug 2").status_code == 409
    brawl.next_round()
    brawl.step("lock")
    brawl.rolls("Thug 2", 1)
    assert react(brawl, dollar, "Thug 2").status_code == 200


def test_combat_commander_gives_one_die_a_round_and_is_uncounted_after_the_fight(table):
    vet = table.recruit(table.ann, "Vet", level=9)
    brawl, give = Brawl(table, who=[vet, table.sam]), {"shtick": "combat-commander"}
    brawl.shoot("Sam", "Thug 1")
    brawl.step("lock")
    assert "Give Sam a die" in table.ann.reads("rocketship:fight")
    table.ann.taps("shtick", vet, ally=table.sam, **give)
    assert "once a round" in table.ann.is_refused("shtick", vet, ally=table.sam, **give)
    brawl.step("everyone")
    assert "Sam: Revolver at Dock Thug 1 (Dicey, a die from Vet)" in table.last.text
    brawl.next_round()
    table.ann.taps("shtick", vet, ally=table.sam, **give)
    table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)
    table.ann.taps("shtick", vet, ally=table.sam, **give)
    assert table.hero(vet).round_uses is None


def test_hard_to_kill_is_offered_to_the_fallen_and_takes_its_rounds(table):
    brawl = under_attack(table, "soldier", 7)
    vet = brawl["Vet"].hero
    Hero.objects.filter(pk=vet.pk).update(damage=vet.health.life_max - 1)
    brawl.step("apply")
    assert "Down, but not out" in table.ann.reads("rocketship:fight")
    table.ann.taps("shtick", vet.pk, shtick="hard-to-kill", faces=2)
    able = []
    for _ in range(3):
        able.append(brawl["Vet"].able)
        brawl.next_round()
    assert (able, brawl.life("Vet")) == ([False, False, True], [1])


def test_the_referee_corrects_a_hit_and_spreads_it(table):
    brawl = under_attack(table, "soldier", 1)
    both = [brawl["Sam"].id, brawl["Vet"].id]
    table.referee.taps("amend_hit", hit=brawl.hit_by("Thug 1"), damage=5, targets=both)
    brawl.step("apply")
    assert brawl.life("Vet", "Sam") == [5, 5]


def psi(table, kind, talent, target):
    mim = table.recruit(table.ann, "Mim", level=10, kind=kind)
    brawl = Brawl(table, 0, who=[mim, table.sam], enemy_1="swamp-lizard")
    brawl.declare("Mim", f"psi.{talent}", target, by=table.ann, edge=1)
    brawl.step("lock")
    brawl.rolls("Mim", 3)
    return brawl


@pytest.mark.parametrize(("rung", "name"), [(2, "Ball Flame"), (None, "Flare")])
def test_a_psi_picks_a_rung_or_gets_the_highest(table, rung, name):
    brawl = psi(table, "psi-warlock", "pyrokinesis", "Lizard")
    assert table.last.rolls[0]["dice"][1]["target"] <= 4
    bonus = brawl["Mim"].hero.psi_roll["bonus"]
    assert "Flame Burst" not in table.ann.reads("fight_rung_tray", brawl["Mim"].id)
    if rung:
        table.ann.taps("fight_rung", brawl["Mim"].id, rung=rung)
        assert brawl.life("Lizard") == [30]
    brawl.step("apply")
    assert name in table.ann.reads("log")
    assert brawl.life("Lizard") == [30 - bonus - (5 if rung else 9)]
    assert brawl["Mim"].hero.psi_roll is None


def test_empathic_healing_works_at_once(table):
    Hero.objects.filter(pk=table.sam).update(damage=12)
    brawl = psi(table, "psi-witch", "empathic-healing", "Sam")
    table.ann.taps("fight_rung", brawl["Mim"].id, rung=3)
    assert brawl.life("Sam") == [5]
