"""How soon a tap reaches its viewers, in and out of fights, and at how many tables."""

import asyncio
import random
from statistics import median
from time import perf_counter
from typing import NamedTuple

from . import fights
from .load import seats
from .speed import DICE, WARM_UP, p95
from .wire import wire_to

PAUSE_SECONDS, SLOWEST_MS = 5, 250


class Timing(NamedTuple):
    """A tap's entry, and the ms from sending it to its answer and to the last of the viewers."""

    entry: int
    answer: float
    arrival: float


async def timed_tap(wire, viewers, player, path, data):
    sent = perf_counter()
    entry = await wire.tap(player, path, **data)
    answered = perf_counter()
    await asyncio.gather(*(viewer.reaches(entry) for viewer in viewers))
    arrived = max(viewer.arrived for viewer in viewers)
    return Timing(entry, 1000 * (answered - sent), 1000 * (arrived - sent))


async def arrival(wire, viewers, player, path, data):
    return (await timed_tap(wire, viewers, player, path, data)).arrival


class Watched:
    """A scene with its screens open, and what each of its taps took."""

    def __init__(self, wire, scene, viewers):
        self.wire, self.scene, self.viewers = wire, scene, viewers
        self.answers, self.arrivals, self.sizes = [], [], []

    async def tap(self):
        viewers, player = self.viewers, self.scene.party.players[0]
        before = sum(viewer.received for viewer in viewers)
        timing = await timed_tap(self.wire, viewers, player, *next(self.scene.taps))
        self.answers.append(timing.answer)
        self.arrivals.append(timing.arrival)
        self.sizes.append((sum(viewer.received for viewer in viewers) - before) / 1000)
        assert self.scene.shows in viewers[0].markup
        return timing.entry


async def quiet_and_busy(server, rounds):
    """The tables take turns, a few taps each, so whatever slows the machine slows them alike."""
    scenes = {
        "live": fights.spent_dice(),
        "ammo": fights.ammo_marks(),
        "dogfight": fights.dogfight(),
        "ground": fights.ground_fight(12),
        "forty": fights.ground_fight(36),
    }
    async with wire_to(server) as wire:
        tables = {
            name: Watched(wire, scene, [await wire.watch(*screen) for screen in scene.screens])
            for name, scene in scenes.items()
        }
        live, *others = tables.values()
        while len(live.arrivals) < WARM_UP + rounds:
            live.scene.party.refill()
            for _ in range(DICE):
                entry = await live.tap()
                assert all(f'id="feed-{entry}"' in viewer.markup for viewer in live.viewers)
                assert all(live.scene.shows in viewer.markup for viewer in live.viewers[:3])
            for table in others:
                for _ in range(DICE):
                    await table.tap()
    figures = {}
    for name, table in tables.items():
        figures[f"{name}_ms"] = median(table.arrivals[WARM_UP:])
        figures[f"{name}_kb"] = median(table.sizes[WARM_UP:])
    answers, arrivals = live.answers[WARM_UP:], live.arrivals[WARM_UP:]
    return figures | {
        "live_vs_tap": p95(arrivals) / p95(answers),
        "live_p95_ms": p95(arrivals),
        "watched_tap_ms": median(answers),
        "watched_tap_p95_ms": p95(answers),
        "busy_vs_tap": max(figures["dogfight_ms"], figures["ground_ms"]) / figures["live_ms"],
        "forty_vs_tap": figures["forty_ms"] / figures["live_ms"],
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
