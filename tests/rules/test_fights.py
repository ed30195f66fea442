import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.rules.refusal import Refusal, strictly
from rsecampaign.rules.rocketship import fights
from rsecampaign.rules.rocketship.effects import CancelSuccess, TakeHit
from rsecampaign.rules.rocketship.fights import Hit
from rsecampaign.rules.rocketship.levels import sessions_needed
from rsecampaign.rules.rocketship.quick_build import quick_build
from rsecampaign.rules.rocketship.sheet import MOST_DICE, fold
from tests.support.samples import BOOK, soldier

ME, ALLY = 1, 2
REACTIONS = [
    (one, shtick)
    for one in BOOK.classes.values()
    for shtick in one.shticks
    if isinstance(shtick.power, CancelSuccess | TakeHit)
]


def answers(hit, sheet):
    return [shtick.id for shtick in hit.answers(ME, sheet)]


def test_surprise_beats_any_edge_and_edge_orders_each_side():
    order = [(1, True), (0, True), (2 * MOST_DICE, False), (1, False), (0, False)]
    tiers = [fights.tier_of(edge, surprise=surprise) for edge, surprise in order]
    assert tiers == sorted(set(tiers), reverse=True)
    names = ["Surprise, edge 1", "Surprise", "Edge 60", "Edge 1", "Edge 0"]
    assert list(map(fights.tier_name, tiers)) == names


def test_bids_only_rise():
    fights.check_bid("Joe", was=2, now=2, forbid=strictly)
    with pytest.raises(Refusal, match="Joe has bid an edge of 2"):
        fights.check_bid("Joe", was=2, now=1, forbid=strictly)


@given(foes=st.lists(st.integers(), min_size=1, unique=True), attackers=st.integers(1, 40))
def test_attackers_spread_evenly(foes, attackers):
    targets = []
    for _ in range(attackers):
        targets.append(fights.least_harried(foes, targets))
    shares = [targets.count(foe) for foe in foes]
    assert sum(shares) == attackers
    assert max(shares) - min(shares) <= 1


def test_a_tie_goes_to_the_defender():
    assert [fights.wins_contest(n, against=2) for n in (1, 2, 3)] == [False, False, True]


def test_the_dying_last_as_many_rounds_as_their_toughness():
    assert [fights.rounds_to_live(2, since=3, now=now) for now in range(3, 8)] == [2, 2, 1, 0, 0]


def test_a_cancelled_success_takes_its_share_of_the_damage():
    assert Hit(ME, 6, 3).less_one_success().damage == 3
    assert Hit(ME, 1, 3).less_one_success().damage == 0


def test_commando_training_answers_a_blow_at_oneself_once():
    punch, sheet = Hit(ME, 2, 1, "unarmed"), soldier(5)
    assert answers(punch, sheet) == ["commando-training"]
    assert answers(punch, soldier(8)) == ["advanced-commando-training"]
    for other in (
        punch.tried(ME, BOOK.shticks["commando-training"]),
        Hit(ALLY, 2, 1, "unarmed"),
        Hit(ME, 2, 1, "small-arms"),
        Hit(ME, 0, 1, "unarmed"),
    ):
        assert answers(other, sheet) == []


@pytest.mark.parametrize(("one", "shtick"), REACTIONS, ids=[s.id for _, s in REACTIONS])
def test_every_reaction_in_the_book_is_offered_until_it_is_used_up(one, shtick):
    def sheet(used):
        choices, sessions = quick_build(BOOK, one, shtick.level), sessions_needed(shtick.level)
        return fold(BOOK, choices, sessions_survived=sessions, shticks_used=[shtick.id] * used)

    target = ALLY if isinstance(shtick.power, TakeHit) else ME
    hit = Hit(target, 4, 2, next(iter(shtick.power.tags), "melee"))
    assert shtick.id in answers(hit, sheet(0))
    assert (shtick.id in answers(hit, sheet(shtick.uses or 9))) == fights.is_reflex(shtick)
