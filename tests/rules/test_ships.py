"""Dogfights and voyages as pure rules. The first ten are the rules' worked examples."""

from decimal import Decimal

import pytest

from rsecampaign.rules.refusal import Refusal, strictly
from rsecampaign.rules.rocketship.rolls import PLAIN
from rsecampaign.rules.rocketship.sheet import Adjustment
from rsecampaign.rules.rocketship.ships import turns, upkeep
from rsecampaign.rules.rocketship.ships.craft import Bogie, Ship
from rsecampaign.rules.rocketship.ships.dogfight import CLOSING, INCOMING, Dogfight, Hit
from rsecampaign.rules.rocketship.ships.hull import FAILED, WORN, Hull
from rsecampaign.rules.rocketship.ships.maneuvers import STRAIGHT_AND_LEVEL, Handling
from rsecampaign.rules.rocketship.ships.moves import Post
from rsecampaign.rules.rocketship.ships.seats import Seat, stand_in
from rsecampaign.rules.rocketship.ships.trials import Trials
from rsecampaign.rules.rocketship.ships.voyage import Voyage, Whereabouts
from tests.support.samples import BOOK, needs, scripted, soldier

STARFIGHTER = BOOK.packets["starfighter"]
GUNS, MISSILES = STARFIGHTER.weapons


def sixes(number):
    return [6] * number


def ones(number):
    return [1] * number


# Agility 3, gunnery 2 and a pool of 8, as in the worked examples.
PILOT = soldier(
    adjustments=[
        Adjustment("skill.gunnery-auto", 2 - soldier().skill("gunnery-auto").value, "training"),
        Adjustment(
            "ship_pool", 8 - Seat(STARFIGHTER.stations[0], soldier(), "Joe").pool.value, "luck"
        ),
    ]
)


def engagement(bogies=1, air="vacuum"):
    """The two-seater, against bogies that fly no cards."""
    pilot, navigator = STARFIGHTER.stations
    seats = [Seat(pilot, PILOT, "Joe"), Seat(navigator, stand_in(BOOK))]
    ship = Ship(book=BOOK, key="s1", name="Lark", hull=Hull.new(STARFIGHTER), seats=seats)
    fight = Dogfight(BOOK, air=air)
    fight.bogies = [
        Bogie(book=BOOK, key=f"b{n}", name=f"Bogie {n}", template_id="regular", target="s1")
        for n in range(1, bogies + 1)
    ]
    fight.join(ship, strictly)
    return Post(ship, seats[0], fight)


def strike(post, successes, *faces, value=3, missile=False):
    post.fight.hits = [Hit("b1", "s1", "Guns", value, successes, missile)]
    post.fight.phase = INCOMING
    return turns.land_hits(post.fight, scripted(*faces, *ones(9)))


def close_turn(post, roller):
    post.fight.phase = CLOSING
    return turns.end_turn(post.fight, roller)


def test_four_successes_are_a_critical():
    post = engagement()
    report = strike(post, 4, 1, 1)
    assert report.rolls[0].outcome.startswith("4 × 3 = 12 damage, a critical")
    assert (post.ship.structure, post.ship.armor) == (48, 17)


def test_armor_cancels_successes_and_the_critical():
    post = engagement()
    report = strike(post, 4, 5, 6)
    assert report.rolls[0].outcome == "2 × 3 = 6 damage"
    assert (post.ship.structure, post.ship.armor) == (54, 17)


def test_a_miss_uses_no_armor():
    post = engagement()
    turns.roll_enemies(post.fight, ones)
    assert (post.fight.phase, post.fight.hits, post.ship.armor) == (CLOSING, [], 18)


def test_a_full_block_with_one_aim_die():
    post = engagement()
    assert post.fight.bogies[0].to_hit == 5
    post.place("aim:b1")
    shown = post.fire(GUNS, "b1", 3, PLAIN, ones)
    assert needs(shown.dice) == [("stat", 4)] + [("skill", 4)] * 5
    assert post.ship.hull.rounds(GUNS) == 21


def test_a_burst_needs_its_rounds():
    post = engagement()
    post.ship.hull.fire(GUNS, 22)
    with pytest.raises(Refusal, match="2 rounds left"):
        post.fire(GUNS, "b1", 3, PLAIN, sixes)
    assert post.ship.hull.rounds(GUNS) == 2


def test_a_fourth_aim_die_is_refused():
    post = engagement()
    for _ in range(3):
        post.place("aim:b1")
    with pytest.raises(Refusal, match="at most 3 aim dice"):
        post.place("aim:b1")


def test_air_and_damage_take_dice_from_the_pool():
    post = engagement(air="turbulent")
    for surface in (0, 1):
        post.ship.hull.set_surface(surface, damaged=True)
        post.place(f"surface:{surface}")
    assert (post.seat.pool.value, post.ship.free(post.seat)) == (8, 4)


def test_a_card_needs_its_velocity():
    post = engagement()
    post.ship.hull.velocity = 2
    card = BOOK.maneuvers["head-on-pass"]
    assert card.cost == 3
    with pytest.raises(Refusal, match="costs 3 velocity"):
        post.fly(card, "b1", PLAIN, sixes)


def test_acceleration_limits_the_velocity_regained():
    post = engagement()
    post.ship.hull.velocity = 5
    for _ in range(3):
        post.place("velocity")
    close_turn(post, sixes)
    assert post.ship.hull.velocity == 7


@pytest.mark.parametrize("covered", [True, False])
def test_a_damaged_surface_has_a_turn_of_grace(covered):
    def control_rolls(report):
        return [roll for roll in report.rolls if "damaged surface" in roll.caption]

    post = engagement()
    strike(post, 3, 1, 1, value=4)
    assert post.ship.hull.damaged_surfaces == [0]
    assert not control_rolls(close_turn(post, ones))
    if covered:
        post.place("surface:0")
    assert len(control_rolls(close_turn(post, ones))) == (not covered)
    assert post.ship.structure == (48 if covered else 36)


def test_a_fourth_bogie_is_not_tracked():
    post = engagement(bogies=4)
    with pytest.raises(Refusal, match="tracks 3 bogies"):
        post.place("defense:b4")


def test_dice_that_were_rolled_stay_put_until_the_next_turn():
    post = engagement()
    post.place("aim:b1")
    post.fire(GUNS, "b1", 1, PLAIN, ones)
    with pytest.raises(Refusal, match="done their work"):
        post.lift("aim:b1")
    close_turn(post, ones)
    assert post.on("aim:b1") == 1
    post.lift("aim:b1")


def test_countermeasures_fool_missiles_but_not_bullets():
    post = engagement()
    post.fight.hits = [Hit("b1", "s1", "Rocket", 5, 2, True), Hit("b1", "s1", "Guns", 3, 2)]
    post.fight.phase = INCOMING
    post.decoy(0, sixes)
    with pytest.raises(Refusal, match="only against missiles"):
        post.decoy(1, sixes)
    turns.land_hits(post.fight, ones)
    assert post.ship.structure == 60 - 5 - 6


def test_a_neglected_system_is_lost_and_the_crew_gasp():
    post = engagement()
    post.ship.hull.set_system("life-support", "offline")
    report = close_turn(post, ones)
    assert post.ship.hull.state("life-support") == "lost"
    assert report.wounds == [(post.seat, 1)]


def test_there_are_eight_common_cards_and_three_schools_of_ten():
    schools = [card.school for card in BOOK.maneuvers.values()]
    assert sorted(map(schools.count, set(schools))) == [8, 10, 10, 10]


def test_every_card_does_something_that_no_other_does():
    cards = list(BOOK.maneuvers.values())
    assert all(card.best not in (STRAIGHT_AND_LEVEL, card.plain) for card in cards)
    assert len({(card.cost, card.fuel, card.plain, card.best) for card in cards}) == len(cards)


def one_turn(card):
    """All that a player could see of a turn in which the card is flown, and every die is a 4."""

    def fours(number):
        return [4] * number

    post, seen = engagement(), []
    post.ship.hull.velocity = 3
    book = post.ship.book = type("Book", (), {"maneuvers": {"card": card}})
    post.ship.turn.card, post.ship.turn.best, post.ship.turn.card_target = "card", True, "b1"
    assert post.ship.handling is book.maneuvers["card"].best
    post.place("aim:b1")
    try:
        seen.append(post.fire(GUNS, "b1", 1, PLAIN, 3))
    except Refusal as refusal:
        seen.append(str(refusal))
    seen.append(turns.roll_enemies(post.fight, fours))
    if post.fight.phase == INCOMING:
        seen.append(turns.land_hits(post.fight, fours))
    return [*seen, turns.end_turn(post.fight, fours), post.ship.hull]


@pytest.mark.parametrize(
    "handling",
    [
        {"to_hit": -1},
        {"to_be_hit": 1},
        {"attack_dice": 1},
        {"defense_dice": 1},
        {"value": 1},
        {"critical_on": 3},
        {"force": 6},
        {"velocity": 1},
        {"holds_fire": True},
        {"breaks_off": True},
    ],
    ids=lambda handling: next(iter(handling)),
)
def test_each_part_of_a_card_changes_the_turn(handling):
    def card(**best):
        return BOOK.maneuvers["jink"].model_copy(update={"best": Handling(**best)})

    assert one_turn(card()) == one_turn(card())
    assert one_turn(card(**handling)) != one_turn(card())


def test_trials_repeat_exactly():
    first, second = (Trials(BOOK, fights=5).duel("hurricane", "me-109") for _ in range(2))
    assert first == second
    assert sum(first) == 5


def voyage(berth):
    return Voyage(engagement().ship, Whereabouts(berth))


@pytest.mark.parametrize("berth", ["port", "landed", "orbit"])
def test_the_system_drive_is_locked_near_a_planet(berth):
    with pytest.raises(Refusal, match="fail-safes"):
        voyage(berth).cruise(Decimal(1), "star", "")


def test_a_jump_starts_at_a_star_and_owes_an_upkeep_roll():
    with pytest.raises(Refusal, match="gravity well"):
        voyage("space").check_jump()
    trip = voyage("star")
    trip.jump("Vega", 1, ones)
    assert (trip.ship.hull.fuel, trip.where.place) == (9, "Vega")
    with pytest.raises(Refusal, match="upkeep roll is owed"):
        trip.check_jump()


def test_a_failed_part_stops_its_drive():
    trip = voyage("star")
    variant = next(part for part in STARFIGHTER.parts if part.of == "jump-drive")
    trip.ship.hull.set_condition(variant, WORN)
    trip.check_jump()
    trip.ship.hull.set_condition(variant, FAILED)
    with pytest.raises(Refusal, match=f"{variant.name} has failed"):
        trip.check_jump()


def test_a_spare_fits_by_name_and_fitting_however_typed():
    pump = BOOK.packets["me-109"].part("fuel-pump")
    assert upkeep.fits(" FUEL  pump", "metric", pump)
    assert not upkeep.fits("Fuel pump", "Whitworth", pump)
