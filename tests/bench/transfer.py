"""A campaign out to a file and in again, at two sizes."""

import asyncio
import hashlib
from statistics import median
from time import perf_counter

import aiohttp
import psutil

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.taps import new_key
from rsecampaign.web.limits import CAMPAIGN_UPLOADS

from .tables import Party
from .wire import wire_to

ROUNDS = 3
PATIENT = aiohttp.ClientTimeout(sock_read=150)


def exporting_party(entries):
    party = Party(6).grow_to(entries)
    # A guest's sign-in would be renewed by each import.
    User.objects.filter(pk=party.referee.user.pk).update(username=f"referee{party.campaign.pk}")
    return party


async def exported(wire, party):
    async with wire.request("GET", party.referee, party.referee.url("export-campaign")) as response:
        return await response.read()


async def upload(wire, person, path, field, name, file):
    form = aiohttp.FormData({"key": new_key(), "seal": hashlib.sha256(file).hexdigest()})
    form.add_field("override", "yes")
    form.add_field(field, file, filename=name)
    async with wire.request("POST", person, path, data=form, timeout=PATIENT) as answer:
        assert "HX-Redirect" in answer.headers or "X-Entry" in answer.headers, await answer.text()


async def round_trip(wire, party):
    started = perf_counter()
    file = await exported(wire, party)
    downloaded = perf_counter()
    await upload(wire, party.referee, CAMPAIGN_UPLOADS, "file", "bench.rsecampaign", file)
    return 1000 * (downloaded - started), 1000 * (perf_counter() - downloaded)


async def export_and_import(server, entries):
    process, memory = psutil.Process(server.process.pid), []

    async def watch_memory():
        while True:
            memory.append(
                sum(one.memory_info().rss for one in (process, *process.children())) / 1e6
            )
            await asyncio.sleep(0.05)

    parties = {"small": exporting_party(entries // 10), "large": exporting_party(entries)}
    times = {size: [] for size in parties}
    watching = asyncio.create_task(watch_memory())
    async with wire_to(server) as wire:
        await round_trip(wire, parties["small"])
        before = memory[-1]
        for size in list(parties) * ROUNDS:
            times[size].append(await round_trip(wire, parties[size]))
    watching.cancel()
    figures = {
        f"{size}_{way}_ms": median(trip[place] for trip in times[size])
        for size in parties
        for place, way in enumerate(("export", "import"))
    }
    ratios = [
        figures[f"large_{way}_ms"] / figures[f"small_{way}_ms"] for way in ("export", "import")
    ]
    return figures | {
        "large_vs_small": max(ratios),
        "large_entries": entries,
        "large_extra_mb": max(memory) - before,
    }
