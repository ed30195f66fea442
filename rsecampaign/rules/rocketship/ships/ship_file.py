"""Ship files: a packet, what the ship has used and suffered, and what is in her hold."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from ...files import Folded, Name, Record, check, did_you_mean, placed
from ...refusal import Refusal, refuse_any
from ...words import fold
from ..belongings import Amount
from ..rulebook import Rulebook
from .hull import CONDITIONS, Hull
from .packets import Packet
from .voyage import BERTHS, Whereabouts


class Lot(Record):
    name: Name
    quantity: Annotated[Amount, Field(ge=1)] = 1
    fitting: Name | None = None
    worn: bool = False
    item: Name | None = None
    loaded: Amount = 0
    spare: Amount = 0


class ShipFile(Record):
    format: Annotated[Literal["rsecampaign-ship/1"], Folded]
    game: Annotated[Literal["rocketship-empires"], Folded]
    name: Name
    packet: Name
    damage: Amount = 0
    shot_away: Amount = 0
    armor_used: Amount = 0
    fuel_used: Amount = 0
    velocity: Amount = 0
    rounds_used: dict[Name, Amount] = {}
    charges_used: dict[Name, Amount] = {}
    damaged_surfaces: tuple[Annotated[int, Field(ge=1)], ...] = ()
    """By position, from 1."""
    offline: tuple[Name, ...] = ()
    lost: tuple[Name, ...] = ()
    wear: dict[Name, Annotated[Literal["good", "worn", "failed"], Folded]] | None = None
    """Left out, her parts are as the packet's come."""
    berth: Annotated[str, Folded] = "port"
    place: Name | None = None
    recharge: Amount = 0
    upkeep_due: Amount = 0
    repairs: Amount = 0
    hold: Annotated[tuple[Lot, ...], Field(max_length=200)] = ()


def read_ship(book: Rulebook, document: object) -> tuple[str, Hull, Whereabouts, list[Lot]]:
    file = check(ShipFile, document)
    with placed("packet"):
        packet = book.packets.find(file.packet)
    refuse_any(list(_faults(file, packet)))

    def ids(key: str, among: Sequence[Any]) -> list[str]:
        with placed(key):
            return [_id_among(among, word) for word in getattr(file, key) or ()]

    wear = zip(ids("wear", packet.parts), (file.wear or {}).values(), strict=True)
    rounds = zip(ids("rounds_used", packet.weapons), file.rounds_used.values(), strict=True)
    charges = zip(ids("charges_used", packet.stations), file.charges_used.values(), strict=True)
    hull = Hull(
        packet,
        **file.model_dump(include={"damage", "shot_away", "armor_used", "fuel_used", "velocity"}),
        rounds_used=dict(rounds),
        charges_used=dict(charges),
        damaged_surfaces=[number - 1 for number in dict.fromkeys(file.damaged_surfaces)],
        offline=list(dict.fromkeys(ids("offline", packet.systems))),
        lost=list(dict.fromkeys(ids("lost", packet.systems))),
        wear={part: CONDITIONS.index(condition) for part, condition in wear},
    )
    if file.wear is None:
        hull.wear = Hull.new(packet).wear
    where = Whereabouts(file.berth, file.place or "", file.recharge, file.upkeep_due, file.repairs)
    with placed("hold"):
        hold = [
            lot.model_copy(update={"item": lot.item and book.equipment.find(lot.item).id})
            for lot in file.hold
        ]
    return " ".join(file.name.split()), hull, where, hold


def ship_keys(hull: Hull, where: Whereabouts) -> dict[str, Any]:
    """A ship's state as a ship file's keys, without counts for things its packet has lost."""
    packet = hull.packet

    def counts(used: dict[str, int], among: Sequence[Any]) -> dict[str, int]:
        return {one.id: used[one.id] for one in among if one.id in used}

    state = vars(hull) | vars(where)
    state |= {
        "packet": packet.id,
        "rounds_used": counts(hull.rounds_used, packet.weapons),
        "charges_used": counts(hull.charges_used, packet.stations),
        "damaged_surfaces": [number + 1 for number in hull.damaged_surfaces],
    }
    wear = {part: CONDITIONS[n] for part, n in counts(hull.wear, packet.parts).items()}
    # Her place on the chart belongs to one table's sky, so only its name goes with her.
    return {k: value for k, value in state.items() if value and k in ShipFile.model_fields} | {
        "wear": wear
    }


def _faults(file: ShipFile, packet: Packet) -> Iterator[str]:
    for key, most in {
        "damage": packet.structure,
        "shot_away": file.damage,
        "armor_used": packet.armor,
        "fuel_used": packet.fuel,
        "velocity": packet.top_velocity,
    }.items():
        if getattr(file, key) > most:
            yield f"{key}: This should be {most} or less."
    if max(file.damaged_surfaces, default=0) > len(packet.surfaces):
        yield f"damaged_surfaces: {packet.name} has {len(packet.surfaces)} surfaces."
    if file.berth not in BERTHS:
        yield f"berth: This should be one of {', '.join(BERTHS)}."


def _id_among(things: Sequence[Any], word: str) -> str:
    known = {fold(one.name): one.id for one in things} | {one.id: one.id for one in things}
    if fold(word) not in known:
        raise Refusal(f"The packet has no “{word}”.{did_you_mean(word, known)}")
    return str(known[fold(word)])
