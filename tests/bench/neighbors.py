"""One table's taps, while another table does the heaviest things that it can."""

import asyncio
import json
import os
from io import BytesIO
from itertools import count

from PIL import Image

from rsecampaign.web.limits import CAMPAIGN_UPLOADS

from . import fights
from .busy import arrival
from .speed import WARM_UP, p95
from .transfer import exported, exporting_party, upload
from .wire import wire_to

PAUSE_SECONDS = 0.05


def photograph():
    """Twelve megapixels, with enough grain to weigh what a phone's do."""
    grain = Image.frombytes("RGB", (1000, 750), os.urandom(3 * 1000 * 750))
    grain.resize((4000, 3000)).save(file := BytesIO(), "JPEG")
    return file.getvalue()


def pack(edition):
    head = {"format": "rsecampaign-pack/1", "game": "rocketship-empires", "id": "big"}
    items = [{"id": f"i{n}", "name": f"Item {n}.{edition}"} for n in range(5000)]
    return json.dumps(head | {"name": "Big", "equipment": items}).encode()


async def beside_a_neighbor(server, rounds, entries):
    scene, other, photo, editions = (
        fights.ammo_marks(),
        exporting_party(entries),
        photograph(),
        count(),
    )
    referee = other.referee
    async with wire_to(server) as wire:
        viewers = [await wire.watch(*screen) for screen in scene.screens]
        file = await exported(wire, other)

        async def taps(number):
            times = []
            for _ in range(number):
                await asyncio.sleep(PAUSE_SECONDS)
                times.append(
                    await arrival(wire, viewers, scene.party.players[0], *next(scene.taps))
                )
            return times

        async def beside(chore):
            async def again_and_again():
                while not tapping.done():
                    await chore()

            tapping = asyncio.create_task(taps(rounds))
            await again_and_again()
            return await tapping

        portrait = referee.url("upload-portrait", other.heroes[0])
        chores = {
            "importing": lambda: upload(
                wire, referee, CAMPAIGN_UPLOADS, "file", "bench.rsecampaign", file
            ),
            "exporting": lambda: exported(wire, other),
            "pictures": lambda: upload(wire, referee, portrait, "portrait", "photo.jpg", photo),
            "packs": lambda: upload(
                wire, referee, referee.url("upload-pack"), "pack", "big.json", pack(next(editions))
            ),
        }
        await taps(WARM_UP)
        # The quiet taps are spread between the chores, so that one slow spell cannot decide.
        alone, figures = [], {}
        for name, chore in chores.items():
            alone += await taps(rounds // 2 + 1)
            figures[f"beside_{name}_ms"] = p95(await beside(chore))
    quiet = p95(alone)
    return figures | {"neighbor_vs_quiet": max(figures.values()) / quiet, "quiet_p95_ms": quiet}
