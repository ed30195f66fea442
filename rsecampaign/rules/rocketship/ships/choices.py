"""What a seat can still choose to do in a turn, and a sensible layout of its dice.

Everything here rests on what the seat's player can see, so a suggestion gives nothing away.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from ...refusal import Refusal, strictly
from .craft import Bogie, Craft
from .dogfight import CLOSING, CREW, INCOMING, TRACKED
from .maneuvers import Maneuver
from .moves import MOST_AIM, Post
from .packets import Weapon

LOOKS = ("burning", "smoking", "holed", "unhurt")
HELD_BY = {"aim": "bogies", "defense": "bogies", "surface": "surfaces", "system": "systems"}
"""The control that holds each kind of place, where it is not the place's own name."""


@dataclass(frozen=True)
class Choices:
    post: Post
    hidden: Collection[str] = ()
    """The controls that the seat's occupant cannot read, each as `STATION/CONTROL`."""

    def _works(self, key: str) -> bool:
        seat = self.post.seat
        known = seat.has(key) and f"{seat.station.id}/{key}" not in self.hidden
        return known and not self.post.ship.hull.disabled_by(key)

    def _in_phase(self, phase: str) -> bool:
        return bool(self.post.fight and self.post.fight.phase == phase and self.post.ship.flying)

    @property
    def foes(self) -> list[Craft]:
        return self.post.engaged.threats(self.post.ship)[:TRACKED]

    @property
    def quarry(self) -> Craft | None:
        """The foe with most of this seat's aim on it, or else the one that looks worst."""

        def rank(foe: Craft) -> tuple[int, int]:
            looks = LOOKS.index(foe.looks) if isinstance(foe, Bogie) else len(LOOKS)
            return -self.post.on(f"aim:{foe.key}"), looks

        return min(self.foes, key=rank, default=None)

    @property
    def weapons(self) -> list[Weapon]:
        ship = self.post.ship
        if not (self._in_phase(CREW) and self.foes) or ship.handling.holds_fire:
            return []
        loaded = (weapon for weapon in ship.frame.weapons if ship.hull.rounds(weapon))
        return [one for one in loaded if self._works(one.id) and one.id not in ship.turn.fired]

    @property
    def cards(self) -> list[Maneuver]:
        if not (self._in_phase(CREW) and self._works("maneuver")):
            return []
        hand = self.post.seat.sheet.studies.hand
        aimed = (card for card in hand if self.foes or not card.needs_target)
        return [card for card in aimed if not self.post.card_faults(card)]

    @property
    def missiles(self) -> list[int]:
        """The places, among the hits in the air, of the missiles that this seat could decoy."""
        ship, station = self.post.ship, self.post.seat.station
        if not (self._in_phase(INCOMING) and self._works("countermeasures")):
            return []
        hits = enumerate(self.post.engaged.hits) if ship.hull.charges(station) else ()
        return [n for n, hit in hits if hit.target == ship.key and hit.missile and hit.live]

    @property
    def may_mend(self) -> bool:
        """Whether engineering is still to be rolled for a system that is offline."""
        post = self.post
        ready = self._in_phase(CLOSING) and self._works("engineering") and post.ship.hull.offline
        return bool(ready and post.on("engineering") and not post.has_worked("engineering"))

    @property
    def any_left(self) -> bool:
        layout = self._in_phase(CREW) and self.better_layout
        return bool(self.weapons or self.cards or self.missiles or self.may_mend or layout)

    @property
    def better_layout(self) -> dict[str, int] | None:
        """A layout that places the free dice, or moves some to hold damage. None if none does."""
        ship, seat = self.post.ship, self.post.seat
        bare = [place for place in self._damage() if self._opens(place) and not ship.dice_on(place)]
        if not ((free := ship.free(seat)) or bare):
            return None
        layout = self.layout(afresh=len(bare) > free)
        return layout if layout != ship.placed(seat) else None

    def layout(self, *, afresh: bool) -> dict[str, int]:
        """The seat's dice with the free ones placed or, `afresh`, all that may still move."""
        real = self.post.seat
        seat = replace(real, dice=dict(real.rolled) if afresh else self.post.ship.placed(real))
        seats = [seat if one is real else one for one in self.post.ship.seats]
        post = Post(replace(self.post.ship, seats=seats), seat, self.post.fight, strictly)
        free = post.ship.free(seat)
        for place, dice in self._wanted():
            with suppress(Refusal):
                while free and seat.dice.get(place, 0) < dice and self._opens(place):
                    post.place(place)
                    free -= 1
        return seat.dice

    def _opens(self, place: str) -> bool:
        kind = place.partition(":")[0]
        return self._works(HELD_BY.get(kind, kind)) and self.post.ship.is_open(
            self.post.seat, place
        )

    def _damage(self) -> list[str]:
        hull = self.post.ship.hull
        surfaces = [f"surface:{number}" for number in hull.damaged_surfaces]
        return [*surfaces, *(f"system:{key}" for key in hull.offline)]

    def _wanted(self) -> list[tuple[str, int]]:
        """Places in order of need, each with the dice to bring it up to."""
        pool, quarry = self.post.seat.pool.value, self.quarry
        armed = any(self._works(weapon.id) for weapon in self.post.ship.frame.weapons)
        wanted = [(place, 1) for place in self._damage()]
        wanted += [("engineering", 2)] if self.post.ship.hull.offline else []
        wanted += [(f"aim:{quarry.key}", MOST_AIM)] if quarry and armed else []
        wanted += [("control", 2), ("velocity", 2), ("shields", pool)]
        defenses = [f"defense:{foe.key}" for foe in self.foes]
        wanted += [(place, dice) for dice in range(1, pool + 1) for place in defenses]
        return [*wanted, *((place, pool) for place in ("control", "velocity", "sensors"))]
