"""Fights against a quiet tap, and how many tables one worker holds."""

import asyncio
import random
from statistics import median
from time import perf_counter

from . import fights
from .load import seats
from .speed import WARM_UP, p95
from .wire import wire_to

PAUSE_SECONDS, SLOWEST_MS = 5, 250


async def arrival(wire, viewers, player, path, data):
    """The time in ms from sending a tap until the last of the viewers has it."""
    sent = perf_counter()
    entry = await wire.tap(player, path, **data)
    await asyncio.gather(*(viewer.reaches(entry) for viewer in viewers))
    return 1000 * (max(viewer.arrived for viewer in viewers) - sent)


async def play(server, scene, rounds):
    """The median time to the last viewer, and the median KB that a tap sends to them all."""
    times, sizes = [], []
    async with wire_to(server) as wire:
        viewers = [await wire.watch(*screen) for screen in scene.screens]
        for _ in range(WARM_UP + rounds):
            before = sum(viewer.received for viewer in viewers)
            times.append(await arrival(wire, viewers, scene.party.players[0], *next(scene.taps)))
            sizes.append((sum(viewer.received for viewer in viewers) - before) / 1000)
            assert scene.shows in viewers[0].markup
    return median(times[WARM_UP:]), median(sizes[WARM_UP:])


async def busy_tables(server, rounds, live_ms):
    scenes = {
        "ammo": fights.ammo_marks(),
        "dogfight": fights.dogfight(),
        "ground": fights.ground_fight(12),
        "forty": fights.ground_fight(36),
    }
    figures = {}
    for name, scene in scenes.items():
        figures[f"{name}_ms"], figures[f"{name}_kb"] = await play(server, scene, rounds)
    return figures | {
        "busy_vs_tap": max(figures["dogfight_ms"], figures["ground_ms"]) / live_ms,
        "forty_vs_tap": figures["forty_ms"] / live_ms,
        "pushed_kb": figures["ammo_kb"],
    }


async def most_tables(server, parties, step, seconds):
    """Adds tables, `step` at a time, until the 95th percentile is too slow or they run out."""
    chance, figures = random.Random(1936), {"tables": 0, "tables_p95_ms": 0}

    async def keep_tapping(wire, party, viewers):
        times, began = [], perf_counter()
        for turn in range(seconds // PAUSE_SECONDS):
            # At a random moment in each five seconds, so that tables collide as real ones do.
            await asyncio.sleep(began + (turn + chance.random()) * PAUSE_SECONDS - perf_counter())
            player, hero = chance.choice(seats(party))
            party.wounded ^= {hero}
            change = {"change": "damage" if hero in party.wounded else "heal", "amount": 1}
            times.append(await arrival(wire, viewers, player, player.url("life", hero), change))
        return times

    async with wire_to(server) as wire:
        watched = {}
        for count in range(step, len(parties) + 1, step):
            for party in parties[len(watched) : count]:
                pages = [(player, player.url("sheet", hero)) for player, hero in seats(party)]
                pages += [(party.referee, party.referee.url(one)) for one in ("referee", "party")]
                watched[party] = [await wire.watch(*page) for page in pages]
                party.wounded = set()
            each = await asyncio.gather(*(keep_tapping(wire, *one) for one in watched.items()))
            if (slow := p95([time for times in each for time in times])) >= SLOWEST_MS:
                break
            figures = {"tables": count, "tables_p95_ms": slow}
    return figures | {"tables_tried": len(watched)}
