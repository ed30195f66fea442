"""How dangerous a dogfight is for real ships and their crews, as they stand."""

from collections.abc import Sequence
from copy import deepcopy

from ...danger import Bout, Danger, Effort, judge
from ...dice import Roller
from .craft import Ship
from .packets import BogieTemplate
from .seats import Seat
from .trials import fly_out

# A whole turn of a dogfight costs what a few dozen attacks on the ground do.
EFFORT = Effort(fights=60, turns=120)


def danger(
    ships: Sequence[Ship], bogies: Sequence[BogieTemplate], *, effort: Effort = EFFORT
) -> Danger:
    """Ships count as the heroes do in a fight on the ground. Nothing given is changed."""

    def bout(roller: Roller) -> Bout:
        fight = fly_out([_copy(ship) for ship in ships], bogies, roller)
        flying = len(fight.flying(hostile=False))
        won = bool(flying) and not fight.flying(hostile=True)
        return Bout(won, len(ships) - flying, fight.turn, fight.turn)

    return judge(bout, heroes=len(ships), effort=effort)


def _copy(ship: Ship) -> Ship:
    """Empty seats do nothing, except that someone must fly."""
    manned = (seat for seat in ship.seats if seat.occupant or seat is ship.pilot)
    return Ship(
        book=ship.book,
        key=ship.key,
        name=ship.name,
        hull=deepcopy(ship.hull, {id(ship.frame): ship.frame}),
        seats=[Seat(seat.station, seat.sheet, seat.name) for seat in manned],
    )
