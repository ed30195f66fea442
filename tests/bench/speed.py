"""How long one request takes, with nothing else going on."""

from collections import defaultdict
from statistics import median, quantiles
from time import perf_counter

from .tables import Party
from .wire import wire_to

WARM_UP = 20
# A hero of the bench has at least this many dice to spend.
DICE = 4


def p95(times):
    return quantiles(times, n=20)[-1]


async def take_turns(rounds, requests, parties=()):
    """Times in ms. Taking turns means that whatever slows the machine slows them all alike."""
    times = defaultdict(list)
    for number in range(WARM_UP + rounds):
        for party in parties if number % DICE == 0 else ():
            party.refill()
        # Each goes first equally often.
        names = list(requests)
        for name in names[number % len(names) :] + names[: number % len(names)]:
            started = perf_counter()
            await requests[name]()
            times[name].append(1000 * (perf_counter() - started))
    return {name: taken[WARM_UP:] for name, taken in times.items()}


def spending(wire, party):
    player = party.players[0]
    path = player.url("spend", party.heroes[0])
    return lambda: wire.tap(player, path, kind="aggression")


def reading(wire, person, *route):
    path = person.url(*route)
    return lambda: wire.get(person, path)


async def empty_view(server, rounds):
    async with wire_to(server) as wire:
        times = await take_turns(rounds, {"empty": reading(wire, Party(0).referee, "/empty/")})
    return {"empty_ms": median(times["empty"])}


async def tap_and_floor(server, rounds):
    party = Party(6).grow_to(100)
    floor = f"/floor/{party.campaign.pk}/"
    async with wire_to(server) as wire:
        requests = {
            "tap": spending(wire, party),
            "floor": lambda: wire.tap(party.players[0], floor, kind="aggression"),
        }
        times = await take_turns(rounds, requests, [party])
    tap_ms, floor_ms = median(times["tap"]), median(times["floor"])
    return {
        "tap_vs_floor": tap_ms / floor_ms,
        "floor_ms": floor_ms,
        "tap_ms": tap_ms,
        "tap_p95_ms": p95(times["tap"]),
    }


async def old_and_new(server, rounds, entries):
    parties = {"new": Party(6).grow_to(100), "old": Party(6).grow_to(entries)}
    figures, ratios = {}, []
    async with wire_to(server) as wire:
        for what, request in {
            "sheet": lambda party: reading(wire, party.players[0], "sheet", party.heroes[0]),
            "referee": lambda party: reading(wire, party.referee, "referee"),
            "tap": lambda party: spending(wire, party),
        }.items():
            requests = {age: request(party) for age, party in parties.items()}
            times = await take_turns(rounds, requests, parties.values())
            figures |= {f"{age}_{what}_ms": median(times[age]) for age in parties}
            ratios.append(median(times["old"]) / median(times["new"]))
    return {"old_vs_new": max(ratios), **figures}
