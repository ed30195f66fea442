"""Many tables at once."""

import asyncio
from collections import Counter
from itertools import cycle, islice
from statistics import median
from time import perf_counter

import aiohttp
import psutil

from rsecampaign.campaigns.taps import new_key
from tests.support.server import POSTGRES_URL, administer

from .wire import wire_to

HURT = {"change": "damage", "amount": 1}
# The bench's own connection names itself, and is not counted.
CONNECTIONS = (
    "SELECT FROM pg_stat_activity WHERE datname = %s "
    "AND backend_type = 'client backend' AND application_name <> 'bench'"
)


def seats(party):
    return list(zip(party.players, party.heroes, strict=True))


def screens(party):
    sheets = [(player, player.url("sheet", hero)) for player, hero in seats(party)]
    return [(party.referee, party.referee.url("referee")), *sheets]


def connections_of(server, process):
    if POSTGRES_URL:
        return administer(CONNECTIONS, server.database)
    return sum(file.path.endswith(".sqlite3") for file in process.open_files())


async def idle_streams(server, parties, streams, taps):
    """The streams are shared among the tables, each of which taps in its turn."""
    process, times, memory, connections = psutil.Process(server.process.pid), [], [], []
    idle = process.memory_info().rss / 1e6
    async with wire_to(server) as wire:
        viewers = {party: [] for party in parties}
        for party, theirs in viewers.items():
            wanted = islice(cycle(screens(party)), streams // len(parties))
            theirs += await asyncio.gather(*(wire.watch(*screen) for screen in wanted))
        for party in islice(cycle(parties), taps):
            player, hero = seats(party)[0]
            sent = perf_counter()
            entry = await wire.tap(player, player.url("life", hero), **HURT)
            await asyncio.gather(*(viewer.reaches(entry) for viewer in viewers[party]))
            times.append(1000 * (perf_counter() - sent))
            memory.append(process.memory_info().rss / 1e6)
            connections.append(connections_of(server, process))
        return {
            "streams": sum(not viewer.reading.done() for viewer in wire.viewers),
            "streams_rss_mb": max(memory),
            "started_rss_mb": idle,
            "streams_db_connections": max(connections),
            "streams_live_ms": median(times),
        }


async def storm(server, parties, taps_each):
    """Every player taps without a pause. One tap in four is sent twice at once, as by a retry."""
    before = {hero: damage for party in parties for hero, damage in party.damage().items()}
    acknowledged, unanswered = {}, []

    async def play(wire, player, hero):
        path = player.url("life", hero)
        for number in range(taps_each):
            key, copies = new_key(), 2 if number % 4 == 0 else 1
            while key not in acknowledged:
                try:
                    sends = [wire.tap(player, path, key=key, **HURT) for _ in range(copies)]
                    await asyncio.gather(*sends)
                    acknowledged[key] = hero
                except aiohttp.ClientError:
                    unanswered.append(key)

    async with wire_to(server) as wire:
        viewers = {party: [await wire.watch(*one) for one in screens(party)] for party in parties}
        started = perf_counter()
        await asyncio.gather(*(play(wire, *seat) for party in parties for seat in seats(party)))
        seconds = perf_counter() - started
        for party, theirs in viewers.items():
            await asyncio.gather(*(viewer.reaches(party.number) for viewer in theirs))
    logged = set().union(*(party.keys() for party in parties))
    dealt = Counter({h: d - before[h] for party in parties for h, d in party.damage().items()})
    expected = Counter(acknowledged.values())
    return {
        "lost": max((expected - dealt).total(), len(acknowledged.keys() - logged)),
        "doubled": (dealt - expected).total(),
        "storm_taps": len(acknowledged),
        "storm_retries": len(unanswered),
        "storm_taps_per_second": len(acknowledged) / seconds,
    }
