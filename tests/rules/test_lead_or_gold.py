"""Lead or Gold as pure functions: its worked examples first."""

import random
from dataclasses import replace
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.rules.dice import seeded_dice
from rsecampaign.rules.lead_or_gold.fighters import Arm, Standing
from rsecampaign.rules.lead_or_gold.hands import MEDIA, OURS, Throw
from rsecampaign.rules.lead_or_gold.harm import Wounds, penalties
from rsecampaign.rules.lead_or_gold.order import Order, Quickness, line_up
from rsecampaign.rules.lead_or_gold.pack import built_in_pack
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEX,
    HIGHLY_COMPLEX,
    SIMPLE,
    Attempt,
    chance,
    let_stand,
    obstacle_words,
    sacrifice,
)
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.ships import ARMOR, CLASSES, REDUCED, SPEED, Hull
from rsecampaign.rules.lead_or_gold.values import Values, split
from rsecampaign.rules.refusal import Refusal
from tests.support.samples import scripted

BOOK = Rulebook([built_in_pack()])
READY = BOOK.characters["lord-dragon"]
DRAGON = Standing(Values(READY.cultural_virtues + READY.personal_virtues))
RUTHLESS = Standing(replace(DRAGON.values, flaws=("Ruthlessness",)))
RUTHLESS_FOE = Values(("Greed",), ("RUTHLESSNESS",))
STRIKER = Hull(BOOK.ships["fleet-striker"])


def left(hull):
    return [area.left for area in hull.areas]


def test_lord_dragon_has_rank_5_and_one_key():
    assert DRAGON.values.virtues == ("Honor", "Duty", "Tradition", "Glory", "Face")
    assert (READY.culture, DRAGON.rank) == ("calderian", 5)
    assert [DRAGON.acting(Attempt(key=key)).dice for key in ("Face", "Honor", "Duty")] == [6, 6, 6]
    with pytest.raises(Refusal, match="not one of"):
        DRAGON.acting(Attempt(key="Face, Honor, Duty"))


def test_he_gains_the_flaw_ruthlessness():
    keyed = Attempt(key="Ruthlessness")
    assert RUTHLESS.rank == RUTHLESS.acting(Attempt()).dice == 5
    assert RUTHLESS.acting(Attempt(), RUTHLESS_FOE).dice == 6
    assert RUTHLESS.acting(keyed).dice == 6
    assert RUTHLESS.acting(keyed, RUTHLESS_FOE).dice == 7


def test_he_flies_a_difficult_twisting_narrow_course():
    against = len(obstacle_words("Difficult, Twisting and Narrow"))
    assert (DRAGON.acting(Attempt()).dice, against, Attempt().complexity) == (5, 3, 1)
    assert chance(5, 3, 1) == Fraction(163, 256)


def test_a_simple_action_won_by_2_and_sacrificed():
    carrying = replace(DRAGON, carry=sacrifice(2, SIMPLE))
    for complexity in (COMPLEX, HIGHLY_COMPLEX):
        assert carrying.acting(Attempt(complexity, follow_up=True)).dice == 7
    with pytest.raises(Refusal, match="at least complex"):
        carrying.acting(Attempt(SIMPLE, follow_up=True))


def test_that_complex_roll_won_by_3_and_left_to_stand():
    carrying = replace(DRAGON, carry=let_stand(3, COMPLEX))
    assert carrying.acting(Attempt(HIGHLY_COMPLEX, follow_up=True)).dice == 6
    with pytest.raises(Refusal, match="at least highly complex"):
        carrying.acting(Attempt(COMPLEX, follow_up=True))


@pytest.mark.parametrize(
    ("points", "areas"),
    [([0, 0, 3, 0], [2, 3, 0, 3]), ([0, 3, 0, 0], [2, 0, 3, 3]), ([2, 1, 0, 0], [0, 2, 3, 3])],
)
def test_the_fleet_striker_takes_3_damage(points, areas):
    hull = STRIKER.struck(3).placed(points)
    assert (hull.structure, left(hull), hull.to_place) == (7, areas, 0)


def test_a_rifle_hit_with_x_of_2():
    assert penalties(BOOK.weapons["rifle"].damage, 2) == (6, 5)


def test_rank_5_in_chainmail_dodges_2_successes_but_not_3():
    mailed = replace(DRAGON, armor=BOOK.armor["chainmail"])
    assert (mailed.dodges(2, 5), mailed.dodges(3, 5)) == (True, False)
    assert (mailed.dodges(9, 1), mailed.dodges(9, 2)) == (True, False)


@pytest.mark.parametrize(
    ("damage", "at_1", "at_3"),
    [
        ("club", (1, 1), (3, 2)),
        ("sword", (1, 2), (3, 4)),
        ("rifle", (3, 3), (9, 7)),
        ("special-non-lethal", (5, 1), (7, 3)),
        ("special-lethal", (2, 5), (6, 7)),
    ],
)
def test_the_damage_table(damage, at_1, at_3):
    assert [penalties(damage, x, 4) for x in (-1, 0, 1, 3)] == [(0, 0), (0, 0), at_1, at_3]


@given(st.integers(0, 12), st.integers(0, 12), st.integers(0, 4))
def test_odds_agree_with_icepool(dice, against, margin):
    coin = icepool.Die([0, 1])
    assert chance(dice, against, margin) == (dice @ coin - against @ coin).probability(">=", margin)


@pytest.mark.parametrize("medium", MEDIA)
def test_dice_cards_and_coins_each_succeed_half_the_time(medium):
    hand = Throw(scripted(1, 2, 3, 4, 5, 6), medium).hand(OURS, 6)
    assert [piece.hit for piece in hand.shown] == [False] * 3 + [True] * 3
    assert hand.successes == 3


def test_a_value_has_one_spelling():
    assert BOOK.spelled(["Honor", "honor ", "HONOR", "ｈｏｎｏｒ"]) == ("Honor",) * 4
    assert split(" sea  legs,SEA LEGS、гордость;") == ["Sea legs", "Sea legs", "Гордость"]


def test_expending_keeps_rank_and_a_shared_flaw_but_not_the_key():
    spent = Standing(RUTHLESS.values.expend(["honor", "HONOR", "ruthlessness"]))
    assert (spent.rank, spent.values.crossed) == (5, ("Honor", "Ruthlessness"))
    assert spent.acting(Attempt(), RUTHLESS_FOE).dice == 6
    with pytest.raises(Refusal, match="cannot be the Key"):
        spent.acting(Attempt(key="Honor"))
    with pytest.raises(Refusal, match="already crossed off"):
        spent.values.expend(["Honor"])


def test_an_obstacle_counts_each_describing_word_once():
    assert obstacle_words("a DARK,dark & pitch-black - “wet”.") == ["Dark", "Pitch-black", "Wet"]
    for described in ("", " and, ", "3", " ".join(f"w{n}" for n in range(21))):
        with pytest.raises(Refusal):
            obstacle_words(described)


def test_nothing_follows_a_highly_complex_action_or_a_bare_success():
    assert let_stand(6, HIGHLY_COMPLEX) is let_stand(1, SIMPLE) is None
    for margin, complexity in ((6, HIGHLY_COMPLEX), (1, COMPLEX)):
        with pytest.raises(Refusal):
            sacrifice(margin, complexity)


def test_each_penalty_applies_where_it_should():
    hurt = replace(DRAGON, armor=BOOK.armor["leather"], wounds=Wounds(temporary=2, lasting=1))
    assert hurt.attacking(BOOK.weapons["rifle"], Attempt(), Values()).dice == 5 + 3 - 3
    assert hurt.acting(Attempt(agile=True)).dice == 5 - 3 - 1
    assert (hurt.resisting(Attempt()).dice, hurt.dodge, hurt.speed) == (5, 3, 4)
    assert replace(hurt, wounds=Wounds(9)).acting(Attempt()).dice == 0
    assert [replace(hurt, wounds=Wounds(lasting=n)).out for n in (9, 10)] == [False, True]


def test_a_pistol_holds_three_shots_and_takes_two_actions_to_reload():
    empty = Arm(BOOK.weapons["small-pistol"]).fire().fire().fire()
    with pytest.raises(Refusal, match="is empty"):
        empty.reload().fire()
    assert (empty.reload().shots, empty.reload().reload().shots) == (0, 3)


def test_ties_in_the_order_are_rolled_until_broken():
    everyone = {1: Quickness(2, 1), 2: Quickness(2, 1), 3: Quickness(5, 5)}
    assert line_up(everyone, scripted(6, 6, 1, 6)) == (3, 2, 1)


@given(st.lists(st.sampled_from(["act", "wait", "dodge", "first", "second"]), max_size=30))
def test_nobody_gets_more_actions_than_rounds(moves):
    order, actions = Order((1, 2, 3)).onward()[0], {1: 0, 2: 0, 3: 0}
    for move in moves:
        other = order.current % 3 + 1
        if move == "act":
            actions[order.current] += 1
            order, paid = order.onward()
        elif move == "wait":
            order, paid = order.held().onward()
        elif move == "dodge" and other not in order.owing:
            actions[other] += other in order.waiting
            order, paid = order.charged(other), []
        elif move != "dodge" and order.waiting:
            order, paid = order.interrupted(order.waiting[0], first=move == "first"), []
        else:
            continue
        for who in paid:
            actions[who] += 1
        assert max(actions.values()) <= order.round


def test_an_order_with_nobody_standing_stops():
    assert Order((1, 2)).onward(out={1, 2})[0].current is None


def test_a_capital_ship_rolls_its_current_structure():
    frigate = Hull(BOOK.ships["crown-frigate"]).struck(4).placed([4, 0, 0, 0])
    assert (frigate.pool(ARMOR, 5).dice, STRIKER.pool(SPEED, 5).dice) == (26 + 5, 5 + 3)


def test_the_reduced_scale():
    capitals = [Hull(one, scale=REDUCED) for one in BOOK.ships.values() if one.capital]
    assert [hull.structure for hull in capitals] == [3, 5, 10]
    hit = capitals[1].struck(1).placed([1, 0, 0, 0, 0])
    assert (left(capitals[1]), left(hit), hit.structure) == ([2, 1, 1, 1, 1], [1, 1, 1, 1, 1], 4)
    assert (replace(hit, scale=1).structure, left(replace(hit, scale=1))[0]) == (40, 8)


@given(st.sampled_from(sorted(BOOK.ships)), st.randoms(use_true_random=False), st.booleans())
def test_damage_can_always_be_placed_and_repair_undoes_it(key, chance, reduced):
    design = BOOK.ships[key]
    whole = hull = Hull(design, scale=REDUCED if reduced and design.capital else 1)
    while not hull.disabled:
        hull = hull.struck(chance.randint(1, 1 + hull.full_structure // 3))
        slots = [area.place for area in hull.areas for _ in range(area.left)]
        taken = chance.sample(slots, hull.to_place)
        hull = hull.placed([taken.count(area.place) for area in hull.areas])
    while hull.damage:
        hull = hull.repaired(chance.randint(1, 9), SPEED)
    assert hull == whole


def test_the_built_in_pack():
    assert (BOOK.faults(), len(BOOK.virtues)) == ([], 40)
    assert {ship.ship_class for ship in BOOK.ships.values()} == set(CLASSES)
    unbalanced = {s.id: s.spent for s in BOOK.ships.values() if s.spent != s.structure}
    assert unbalanced == {"fleet-striker": 11}
    assert [(armor.resist, armor.penalty) for armor in BOOK.armor.values()] == [
        (n, n) for n in range(1, 6)
    ]


def test_on_screen_dice_match_their_odds():
    throw = Throw(seeded_dice(random.Random(1)))
    wins = sum(throw.hand(OURS, 5).successes > throw.hand(OURS, 3).successes for _ in range(4000))
    assert wins / 4000 == pytest.approx(163 / 256, abs=0.02)
