"""A large upload costs its sender time, and nobody else."""

import hashlib
import json
import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Campaign
from rsecampaign.homebrew.pack_files import compact_json
from rsecampaign.transfer import campaign_import
from rsecampaign.web.limits import CAMPAIGN_UPLOADS
from rsecampaign.web.offload import STOPPED
from tests.support.live_server import CAMPAIGN, watching
from tests.support.samples import SAMPLES, picture
from tests.support.server import Phone, eventually, on_sqlite
from tests.support.snapshots import snapshot
from tests.support.transfer import MANIFEST, download, import_campaign, packed, preview, unpacked

ENTRIES = "tables/campaigns.entry.jsonl"


def grown(file, entries):
    members = unpacked(file)
    manifest, first = json.loads(members[MANIFEST]), json.loads(members[ENTRIES].splitlines()[0])
    manifest["tables"]["campaigns.entry"]["rows"] = entries
    lines = (json.dumps([number + 1, *first[1:]]) for number in range(entries))
    return packed(members | {MANIFEST: json.dumps(manifest), ENTRIES: "\n".join(lines)})


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@on_sqlite
def test_taps_land_during_an_import_and_a_killed_one_leaves_nothing(demo, tmp_path):
    def counted(query="SELECT count(*) FROM campaigns_entry WHERE campaign_id > 2"):
        with closing(sqlite3.connect(tmp_path / "rsecampaign.sqlite3")) as database:
            return database.execute(query).fetchone()[0]

    with demo.copied(tmp_path) as server, ThreadPoolExecutor() as pool:
        referee, player = (Phone(server, server.links(role)[0]) for role in ("referee", "player"))
        file = grown(referee.get("/campaigns/1/export/").content, 100_000)
        pool.submit(
            referee.post,
            CAMPAIGN_UPLOADS,
            data={"key": "a-long-import", "seal": hashlib.sha256(file).hexdigest()},
            files={"file": file},
            headers={"X-CSRFToken": referee.cookies["csrftoken"]},
        )
        assert eventually(counted)
        player.tap("/campaigns/1/heroes/1/cash/", amount=1, direction="gain").raise_for_status()
        assert "/campaigns/3/" not in referee.get("/").text
        importers = psutil.Process(server.process.pid).children()
        server.process.kill()
        server.process.wait()
        assert eventually(lambda: not any(map(is_alive, importers)))
        assert 0 < counted() < 100_000
        server.start()
        assert (counted(), counted("SELECT count(*) FROM campaigns_campaign")) == (0, 2)


def test_a_large_pack_is_read_by_another_process_and_open_pages_hear_of_it(demo, tmp_path):
    with demo.copied(tmp_path) as server:
        referee = Phone(server, server.links("referee")[0])

        def upload(key):
            return referee.post(
                f"{CAMPAIGN}homebrew/upload/",
                data={"key": key},
                files={"pack": ("big.json", json.dumps(pack_of(400)))},
                headers={"X-CSRFToken": referee.cookies["csrftoken"], "HX-Request": "true"},
            )

        with watching(referee, f"{CAMPAIGN}log/") as updates:
            next(updates)
            number = int(upload("the-first").headers["X-Entry"])
            assert number in (update["number"] for update in islice(updates, 2))
        assert "Item 399" in referee.get(f"{CAMPAIGN}homebrew/packs/big/").text
        children = psutil.Process(server.process.pid).children()
        [reader] = [one for one in children if "spawn_main" in "".join(one.cmdline())]
        assert reader.nice() > psutil.Process(server.process.pid).nice()
        reader.kill()
        stopped = upload("the-second")
        assert (stopped.status_code, stopped.text) == (503, STOPPED)
        assert referee.get(CAMPAIGN).is_success


def megabytes_held(server):
    parent, held = psutil.Process(server.process.pid), 0
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            held += process.memory_info().rss
    return held / 1e6


@on_sqlite
def test_four_large_pictures_at_once_take_little_memory_and_give_it_back(demo, tmp_path):
    large = picture((7000, 7000), compress_level=1)
    with demo.copied(tmp_path) as server, ThreadPoolExecutor() as pool:
        referee = Phone(server, server.links("referee")[0])

        def upload(number, data):
            return referee.post(
                "/campaigns/1/characters/1/portrait/",
                data={"key": f"portrait-{number}"},
                files={"portrait": data},
                headers={"X-CSRFToken": referee.cookies["csrftoken"], "HX-Request": "true"},
                timeout=120,
            )

        upload(0, picture()).raise_for_status()
        before = peak = megabytes_held(server)
        uploads = [pool.submit(upload, number, large) for number in range(1, 5)]
        while not all(one.done() for one in uploads):
            peak = max(peak, megabytes_held(server))
            time.sleep(0.05)
        assert all(one.result().is_success for one in uploads)
        assert before < peak < before + 500
        assert megabytes_held(server) < before + 100


def test_a_character_just_under_the_limit_is_refused_for_its_real_fault(table):
    file = (SAMPLES / "dot-marlowe.yaml").read_bytes() + b"gear:\n" + b"- a revolver\n" * 37_000
    assert 480_000 < len(file) < 500_000
    assert "gear: This holds at most 200" in preview(table.ann, file, name="big.yaml")


def test_an_import_that_fails_at_the_last_step_leaves_not_even_its_packs(table, monkeypatch):
    members = unpacked(download(table.referee, "export-campaign"))
    manifest = json.loads(members[MANIFEST]) | {"packs": 2}
    members |= {MANIFEST: json.dumps(manifest), "packs/2.json": json.dumps(pack_of(1))}
    before = snapshot()
    monkeypatch.setattr(campaign_import, "tapping", lambda *given: 1 / 0)
    with pytest.raises(AssertionError, match="nothing was imported"):
        import_campaign(table.outsider, packed(members))
    assert snapshot() == before
    assert not Campaign.objects.filter(is_being_imported=True).exists()


def pack_of(items):
    head = {
        "format": "rsecampaign-pack/1",
        "game": "rocketship-empires",
        "id": "big",
        "name": "Big",
    }
    return head | {"equipment": [{"id": f"i{n}", "name": f"Item {n}"} for n in range(items)]}


def test_a_pack_just_under_the_limit_goes_in_and_out_and_in(table):
    file = compact_json(pack_of(14_000)).encode()
    assert 460_000 < len(file) < 500_000
    table.referee.taps("upload-pack", pack=SimpleUploadedFile("big.json", file))
    response = table.referee.get("download-pack", "big")
    name = re.search(r"big\.\w+", response["Content-Disposition"])[0]
    table.referee.taps("upload-pack", pack=SimpleUploadedFile(name, response.content))
    import_campaign(table.referee, download(table.referee, "export-campaign"))


def test_a_pack_that_grows_when_stored_is_told_its_stored_size(table):
    file = json.dumps(pack_of(15_500)).replace('"', "").encode()
    assert len(file) < 500_000
    said = table.referee.is_refused("upload-pack", pack=SimpleUploadedFile("big.yaml", file))
    assert (
        f"Stored as JSON, this pack would be {len(compact_json(pack_of(15_500))) // 1000 + 1} KB"
        in said
    )
