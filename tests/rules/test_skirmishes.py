from dataclasses import replace

import pytest
from django.core.management import CommandError

from rsecampaign.rules.danger import FEWEST_FIGHTS, MOST_ROUNDS, Bout, Effort, judge
from rsecampaign.rules.lead_or_gold import broadsides
from rsecampaign.rules.lead_or_gold import skirmishes as gold
from rsecampaign.rules.lead_or_gold.harm import Wounds
from rsecampaign.rules.lead_or_gold.pack import built_in_pack
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.ships import Hull
from rsecampaign.rules.rocketship.duels import Build, Loadout
from rsecampaign.rules.rocketship.enemies import Attack, Figures
from rsecampaign.rules.rocketship.skirmishes import Extra, danger, skirmish
from tests.support.commands import run
from tests.support.samples import BOOK

GOLD = Rulebook([built_in_pack()], ())
PARTY = [Build(BOOK, BOOK.classes[kind], 2) for kind in ("soldier", "gangster", "psi-witch")]
CREW = [gold.Loadout.of(GOLD, one.figures) for one in GOLD.characters.offered[:3]]
SOME = Effort(80)


def troopers(number):
    return [BOOK.enemies["trooper"].figures] * number


def sixes(number):
    return [6] * number


def test_more_enemies_are_more_dangerous_and_a_seed_gives_one_answer():
    few, some, many = (danger(PARTY, troopers(number), effort=SOME) for number in (1, 10, 20))
    assert few.won > some.won > many.won
    assert (few.verdict, many.verdict) == ("A pushover", "Hopeless")
    assert danger(PARTY, troopers(10), effort=SOME) == some
    assert danger(PARTY, troopers(10), effort=Effort(80, seed=2)) != some


def test_allies_surprise_and_wounds_all_count():
    def won(party=PARTY, **odds):
        return danger(party, troopers(10), effort=Effort(200, None), **odds).won

    hurt = [Loadout(one.sheet, one.kit, one.health.hurt(6), one.psyche) for one in PARTY]
    assert won(surprise="party") > won()
    assert won(allies=troopers(3)) > won() > won(hurt)


def test_a_tier_strikes_together_unless_edge_or_surprise_comes_first():
    killer = Figures(life=1, attacks=[Attack(name="Ray", multiplier=99)])

    def fought(figures, surprise=""):
        return skirmish(PARTY[:1], [], [Extra(figures)], surprise, sixes)

    assert fought(killer) == Bout(won=False, fallen=1, rounds=1, turns=2)
    assert fought(killer, "party") == Bout(won=True, fallen=0, rounds=1, turns=1)
    assert fought(killer, "enemies").turns == 1
    assert fought(killer.model_copy(update={"edge": 1})).turns == 1


def test_sides_that_cannot_hurt_each_other_stop():
    bout = skirmish(PARTY, [], [Extra(Figures())], "", lambda number: [1] * number)
    assert (bout.won, bout.fallen, bout.rounds) == (False, 0, MOST_ROUNDS)


@pytest.mark.parametrize(("turns", "fights"), [(1, 200), (100, 40), (5000, FEWEST_FIGHTS)])
def test_long_fights_are_fought_fewer_times(turns, fights):
    assert judge(lambda roller: Bout(True, 0, 1, turns), heroes=1).fights == fights


def test_a_crew_fares_by_numbers_wounds_and_what_it_has_left_to_expend():
    def won(number, crew=CREW):
        marines = [gold.Loadout.of(GOLD, GOLD.enemies["fleet-marine"])] * number
        return gold.danger(crew, marines, effort=SOME).won

    def changed(change):
        return [one._replace(standing=change(one.standing)) for one in CREW]

    hurt = changed(lambda one: replace(one, wounds=Wounds(lasting=3)))
    spent = changed(lambda one: replace(one, values=one.values.expend(one.values.held)))
    assert won(1) > 0.95 > won(4) > won(10)
    assert max(won(4, hurt), won(4, spent)) < won(4)


def test_a_crew_against_its_mirror_wins_half_the_time():
    assert 0.42 < gold.danger(CREW, CREW, effort=Effort(300, None)).won < 0.58


def test_the_command_fights_in_either_game():
    said = run("simulate", "skirmish", "--hero=Soldier:10", "--enemy=bilge-rat:2", "--fights=20")
    assert said.startswith("A pushover.")
    assert "20 fights: 100.0% won" in said
    sides = ["--hero=lord-dragon", "--enemy=the-hollow-regent:3", "--fights=20"]
    assert run("simulate", "skirmish", "--game=lead-or-gold", *sides).startswith("Hopeless.")
    for cause, flags in [
        ("at least one", ["--hero=soldier"]),
        ("from 1 to 10", ["--hero=soldier:11", "--enemy=spy"]),
        ("Did you mean “trooper”", ["--hero=soldier", "--enemy=troper"]),
    ]:
        with pytest.raises(CommandError, match=cause):
            run("simulate", "skirmish", *flags)


def test_a_battle_turns_on_numbers_damage_and_gunners():
    design = GOLD.ships["corsair-brig"]
    brig = broadsides.Sail(Hull(design))
    adrift = broadsides.Sail(Hull(design.model_copy(update={"hands": 0})))
    crew = [one.standing for one in CREW]

    def won(ours, theirs=1):
        return broadsides.danger(ours, [brig] * theirs, effort=Effort(40)).won

    assert won([brig], 2) < 0.2 < won([brig]) < 0.8 < won([brig, brig])
    assert won([brig._replace(hull=brig.hull.struck(10))]) < 0.2
    assert won([adrift]) == 0
    assert won([adrift._replace(crew=crew, pilot=crew[0])]) > 0.5
