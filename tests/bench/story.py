"""The story and its search, in a long campaign and in one a tenth the size."""

import asyncio
from itertools import cycle
from statistics import median
from time import perf_counter

from django.db import connection

from sheets.rocketship.models import Item
from tests.support.sagas import ABSENT, COMMON, RARE, write_saga

from .speed import WARM_UP, take_turns
from .tables import Party
from .wire import wire_to

BIG = {"pages": 500, "sessions": 200, "entries": 40_000}
QUICK = {"pages": 100, "sessions": 50, "entries": 400}


class Saga(Party):
    def __init__(self, **size):
        super().__init__(3)
        self.campaign.sessions.all().delete()
        player, hero = self.players[0], self.heroes[0]
        player.taps("roll", hero, roll="skill.brawl")
        self.pages, self.sessions = write_saga(self, player, **size), size["sessions"]
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
        gun = self.item(hero, "revolver")
        Item.objects.filter(pk=gun.pk).update(spare=100_000)
        routes = ["mark"] * gun.loaded + ["reload"]
        self.marks = cycle((player.url(route, hero), gun.pk) for route in routes)

    def readings(self):
        """By name, who reads which address."""
        player, referee = self.players[0], self.referee
        searches = {"common": COMMON, "rare": RARE, "absent": ABSENT}
        return {
            "page": (referee, referee.url("page", self.pages[2])),
            "session": (player, player.url("session", self.sessions // 2)),
            "index": (referee, referee.url("story")),
            **{
                f"{name}_search": (player, f"{player.url('search')}?q={word}")
                for name, word in searches.items()
            },
        }

    def story_screens(self):
        _, second, third = self.players
        return [
            (self.referee, "page", self.pages[0]),
            (second, "session", self.sessions),
            (third, "story"),
        ]


async def big_and_usual(server, rounds, size):
    sagas = {"big": Saga(**size), "usual": Saga(**{k: v // 10 for k, v in size.items()})}
    figures, ratios = {}, []
    async with wire_to(server) as wire:
        for what in sagas["big"].readings():
            readings = {name: saga.readings()[what] for name, saga in sagas.items()}
            requests = {name: lambda to=to: wire.get(*to) for name, to in readings.items()}
            times = await take_turns(rounds, requests)
            figures |= {f"{name}_{what}_ms": median(times[name]) for name in sagas}
            ratios.append(median(times["big"]) / median(times["usual"]))
    # In several short runs by turns, since a campaign's story pages are either open or not.
    runs = {"big": (sagas["big"], True), "usual": (sagas["usual"], True)}
    runs["no_story"] = (sagas["big"], False)
    marks = {name: [] for name in runs}
    for _ in range(3):
        for name, (saga, reading) in runs.items():
            marks[name] += await _marks(server, saga, rounds // 3, reading=reading)
    big, usual, no_story = (median(marks[name]) for name in runs)
    figures |= {"big_mark_ms": big, "usual_mark_ms": usual, "no_story_mark_ms": no_story}
    return figures | {"big_vs_usual": max(*ratios, big / usual), "story_vs_none": big / no_story}


async def _marks(server, saga, rounds, *, reading):
    """The times in ms from an ammo mark to the last of three sheets."""
    times = []
    async with wire_to(server) as wire:
        sheets = [
            await wire.watch(player, player.url("sheet", hero))
            for player, hero in zip(saga.players, saga.heroes, strict=True)
        ]
        for person, *route in saga.story_screens() if reading else ():
            await wire.watch(person, person.url(*route))
        for _ in range(WARM_UP // 4 + rounds):
            (path, gun), sent = next(saga.marks), perf_counter()
            entry = await wire.tap(saga.players[0], path, item=gun)
            await asyncio.gather(*(viewer.reaches(entry) for viewer in wire.viewers))
            times.append(1000 * (max(sheet.arrived for sheet in sheets) - sent))
    return times[WARM_UP // 4 :]
