"""A campaign's ships as the rules see them: read in two queries, and saved by what has changed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import asdict, fields, replace
from functools import cached_property, partial
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from rsecampaign.campaigns.live.render_cache import cached_per_render, state_of
from rsecampaign.campaigns.models import Campaign, Kind, Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.conditions import fight_ends
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import conditions
from rsecampaign.rules.rocketship.ships.craft import Bogie, Ship, Turn
from rsecampaign.rules.rocketship.ships.dogfight import OVER, Dogfight, Hit
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.moves import NO_FIGHT
from rsecampaign.rules.rocketship.ships.packets import Station
from rsecampaign.rules.rocketship.ships.seats import Seat, stand_in
from rsecampaign.rules.rocketship.ships.voyage import Whereabouts
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read
from sheets.conditions import Bearer, Stored, let_pass
from sheets.rocketship.heroes import heroes_in_play
from sheets.rocketship.packs import rulebook_of
from ships.actions import NO_SHIP

from .aboard import Aboard, Place
from .models import CrewStation, Fight, Vessel
from .ports import begin_visits
from .wording import glossary, in_lettering

_HULL = [field.name for field in fields(Hull) if field.name != "packet"]
_WHERE = [field.name for field in fields(Whereabouts)]
_BOGIE = [field.name for field in fields(Bogie) if field.name not in ("book", "hostile", "turn")]


def _copied(source: object, names: list[str]) -> dict[str, Any]:
    """Deep copies of these attributes, since the rules change them in place."""
    return {name: deepcopy(getattr(source, name)) for name in names}


def hull_columns(hull: Hull) -> dict[str, Any]:
    return _copied(hull, _HULL)


def _turn_column(turn: Turn) -> dict[str, Any]:
    return {key: value for key, value in asdict(turn).items() if value}


@prepared
def _stations(campaign_id: int) -> QuerySet[CrewStation]:
    rows = CrewStation.objects.filter(vessel__ship__campaign=campaign_id).order_by("vessel", "pk")
    return rows.select_related("vessel__ship", "vessel__fight")


@cached_per_render
def fleet_to_render(campaign: Campaign) -> "Fleet":
    """The fleet that all live pages share in one render. They must not change it."""
    return Fleet(campaign)


class Fleet:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.book = campaign, rulebook_of(campaign)
        self.stations = _stations(campaign.pk)
        self.heroes = {
            hero.pk: hero for hero in heroes_in_play(campaign) if not hero.character.player.left_at
        }
        vessels = {row.vessel_id: row.vessel for row in self.stations}.values()
        self.deleted = [v.ship for v in vessels if v.ship.deleted_at and not v.ship.hidden]
        self._learned: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        self.ships = [self._load_ship(vessel) for vessel in vessels if not vessel.ship.deleted_at]
        seated = {hero for aboard in self.ships for hero in aboard.crew}
        for aboard in self.ships:
            aboard.passengers = [hero for hero in self.heroes.values() if hero not in seated]
        fought = {a.vessel.fight_id: a.vessel.fight for a in self.ships if a.vessel.fight}
        self._fights = [(row, self._load_dogfight(row)) for row in fought.values()]

    def _load_ship(self, vessel: Vessel) -> Aboard:
        packet = self.book.packets[vessel.packet_id]
        places = [self._place(vessel, station) for station in packet.stations]
        ship = Ship(
            book=self.book,
            key=f"s{vessel.pk}",
            name=vessel.ship.name,
            hull=Hull(packet, **_copied(vessel, _HULL)),
            seats=[place.seat for place in places],
            turn=Turn(**deepcopy(vessel.turn)),
            out=vessel.out,
            cloaked=vessel.cloaked,
        )
        for hero_id, controls in vessel.tried.items():
            self._learned[packet.id][int(hero_id)].update(controls)
        where = Whereabouts(**_copied(vessel, _WHERE))
        learned, party = self._learned[packet.id], list(self.heroes.values())
        return Aboard(self.campaign, vessel, ship, where, places, [], learned, party=party)

    def _place(self, vessel: Vessel, station: Station) -> Place:
        """Loads one station. Its seat is empty if the hero is out of play, or their player left."""
        rows = (row for row in self.stations if (row.vessel_id, row.key) == (vessel.pk, station.id))
        # A station that an adopted pack has added gets its row when it is first used.
        row = next(rows, None) or CrewStation(vessel=vessel, key=station.id)
        hero = self.heroes.get(row.hero_id or 0)
        seat = Seat(
            station, stand_in(self.book), "", (), dict(row.dice), dict(row.rolled), row.ready
        )
        if hero:
            seat.sheet, seat.occupant, seat.gifts = hero.sheet, hero.name, hero.given_dice
        seat.sheet = seat.sheet.under(conditions.read(vessel.conditions))
        return Place(row, seat, hero)

    def _load_dogfight(self, row: Fight) -> Dogfight:
        bogies = [
            Bogie(book=self.book, **stored | {"turn": Turn(**stored["turn"])})
            for stored in deepcopy(row.bogies)
        ]
        ships = [aboard for aboard in self.ships if aboard.vessel.fight_id == row.pk]
        hits = [Hit(**stored) for stored in row.hits]
        rules = [aboard.ship for aboard in ships]
        fight = Dogfight(self.book, rules, bogies, row.turn, row.phase, row.air, hits)
        for aboard in ships:
            aboard.last_fight = fight
        return fight

    @cached_property
    def version(self) -> object:
        """A region version for the ships, their dogfight and who sits where, but for the dice."""
        ships = [
            (state_of(one.vessel), state_of(one.vessel.ship), [p.seat.occupant for p in one.places])
            for one in self.ships
        ]
        return ships, [state_of(row) for row, _ in self._fights]

    def aboard(self, ship_id: int) -> Aboard:
        if found := next((one for one in self.ships if one.vessel.pk == ship_id), None):
            return found
        raise NotFound(NO_SHIP)

    def named(self, ids: Iterable[str]) -> list[Aboard]:
        """The ships whose ids were ticked in a form."""
        return [
            self.aboard(read({"ship": one}, ship=IdField())["ship"]) for one in dict.fromkeys(ids)
        ]

    @property
    def fight(self) -> Dogfight | None:
        return next((fight for _, fight in self._fights if fight.phase != OVER), None)

    @property
    def open_fight(self) -> Dogfight:
        if not self.fight:
            raise Refusal(NO_FIGHT)
        return self.fight

    def begin_fight(self, tap: Tap) -> Dogfight:
        self._fights.append((tap.create(Fight(campaign=self.campaign)), Dogfight(self.book)))
        return self.open_fight

    def rows_in(self, fight: Dogfight) -> list[Undoable]:
        """The rows that a step of the turn reads, which are the subjects of its log entry."""
        ships = self.engaged_in(fight)
        stations = [place.row for aboard in ships for place in aboard.places if place.row.pk]
        return [self.row_of(fight), *(aboard.vessel for aboard in ships), *stations]

    def row_of(self, fight: Dogfight) -> Fight:
        return next(row for row, one in self._fights if one is fight)

    def log(
        self,
        tap: Tap,
        kind: Kind,
        text: str,
        ships: Iterable[Aboard],
        *,
        about: Iterable[Undoable] = (),
        rolls: Sequence[ShownRoll] = (),
    ) -> None:
        """Saves, and logs news of `ships`. A control that a hero cannot read is not translated."""
        self.save(tap)
        names: dict[str, str] = {}
        for aboard in ships:
            unread = {key for hero in aboard.party for key in aboard.mysteries_of(hero)}
            names |= glossary(aboard.packet, unread)
        proper = [one.name for one in self.ships] + [hero.name for hero in self.heroes.values()]
        say = partial(in_lettering, names=names, proper=proper)
        shown = [replace(one, outcome=say(one.outcome), caption=say(one.caption)) for one in rolls]
        tap.log(
            kind,
            say(text),
            about=about,
            rolls=shown,
            referee_text=text if say(text) != text else "",
            referee_rolls=rolls if shown != list(rolls) else (),
        )

    def engaged_in(self, fight: Dogfight) -> list[Aboard]:
        return [aboard for aboard in self.ships if aboard.last_fight is fight]

    def bearer_of(self, bogie: Bogie) -> Bearer:
        def save(tap: Tap, stored: list[Stored]) -> None:
            bogie.conditions = stored
            self._save_fights(tap)

        feels = partial(conditions.sways, kinds=("add-dice", "shift-target"))
        return Bearer(f"bogie.{bogie.key}", bogie.name, bogie.under, save, feels=feels)

    def bearers_in(self, fight: Dogfight) -> list[Bearer]:
        """Its ships and their crews, but for any hero whose rounds a fight on foot is counting."""
        ships = self.engaged_in(fight)
        crews = (hero for aboard in ships for hero in aboard.crew if hero.round_uses is None)
        return [*(aboard.bearer for aboard in ships), *(hero.bearer for hero in crews)]

    def save(self, tap: Tap) -> None:
        begin_visits(tap, self.ships)
        for aboard in self.ships:
            ship, fight = aboard.ship, aboard.last_fight
            tap.change(
                aboard.vessel,
                **hull_columns(ship.hull),
                **asdict(aboard.where),
                fight_id=self.row_of(fight).pk if fight else None,
                out=ship.out,
                cloaked=ship.cloaked,
                turn=_turn_column(ship.turn),
            )
            for place in aboard.places:
                seat, dice = place.seat, [list(pair) for pair in place.seat.dice.items()]
                save_station(tap, place.row, dice=dice, rolled=seat.rolled, ready=seat.ready)
        self._save_fights(tap)

    def _save_fights(self, tap: Tap) -> None:
        for row, fight in self._fights:
            if fight.phase == OVER != row.phase:
                let_pass(tap, self.bearers_in(fight), fight_ends)
            bogies = [_copied(b, _BOGIE) | {"turn": _turn_column(b.turn)} for b in fight.bogies]
            hits = list(map(asdict, fight.hits))
            tap.change(
                row, turn=fight.turn, phase=fight.phase, air=fight.air, bogies=bogies, hits=hits
            )


def save_station(tap: Tap, row: CrewStation, **values: Any) -> None:
    if not row.pk and any(values.values()):
        tap.create(row)
    tap.change(row, **values)


def bearers(campaign: Campaign) -> list[Bearer]:
    fleet = Fleet(campaign)
    bogies = [one for one in fleet.fight.bogies if one.flying] if fleet.fight else []
    return [*(aboard.bearer for aboard in fleet.ships), *map(fleet.bearer_of, bogies)]


def landing_url(member: Member) -> str:
    fleet = Fleet(member.campaign)
    if member.is_referee and fleet.fight:
        return reverse("vessels:dogfight", args=[member.campaign_id])
    # A hero in a dogfight comes before one who is not.
    for aboard in sorted(fleet.ships, key=lambda aboard: not aboard.fight):
        for place in aboard.places:
            if place.hero and place.hero.character.player_id == member.pk:
                return aboard.links_at(place)["panel"]
    return reverse("vessels:hangar", args=[member.campaign_id])
