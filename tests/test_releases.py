"""Whatever any release stored still opens, and whatever it offered is still there."""

import gzip
import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from tests.support.server import POSTGRES_URL, Phone, Server, manage, new_database
from tests.support.table import Person, new_campaign
from tests.support.transfer import bring_in, import_campaign

from .support import releases
from .support.releases import BACKUP, DATABASE, INTERFACE, RELEASES, SOURCE

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def offered(release, part):
    return json.loads((release / INTERFACE).read_text())[part]


@pytest.mark.parametrize("part", ["addresses", "commands"])
def test_addresses_keep_their_fields_and_commands_their_flags(release, part):
    now = getattr(releases, part)()
    was = offered(release, part)
    assert was.keys() - now.keys() == set()
    assert {name: lost for name in was if (lost := set(was[name]) - set(now[name]))} == {}


def test_settings_are_still_read(release):
    assert set(offered(release, "settings")) <= set(releases.settings())


def still_callable(was, now):
    """Whether every call that fitted the old parameters fits the new."""
    (old, _, old_named), (new, _, new_named) = (one.partition("*") for one in (was, now))
    old_order, new_order = (one.replace("=", "").split() for one in (old, new))
    old_all, new_all = set(f"{old} {old_named}".split()), set(f"{new} {new_named}".split())
    return (
        new_order[: len(old_order)] == old_order
        and all(one in new_all or f"{one}=" in new_all for one in old_all)
        and all(one.endswith("=") for one in new_all - old_all)
    )


def test_the_rules_keep_their_names_and_parameters(release):
    now, was = releases.rules_names(), offered(release, "rules")
    assert was.keys() - now.keys() == set()
    assert [name for name in was if not still_callable(was[name], now[name])] == []


def test_validate_passes_every_file(release, capsys):
    files = sorted(
        one for one in release.iterdir() if one.name not in (DATABASE, INTERFACE, SOURCE)
    )
    call_command("validate", *files)
    assert capsys.readouterr().out.count(": fine") == len(files) >= 7


def test_every_export_is_imported(release, db):
    referee = Person("Rae", may_make_campaigns=True)
    for file in release.glob("*.rsecampaign"):
        campaign = import_campaign(referee, file.read_bytes())
        assert campaign.characters.in_play().first().name in referee.reads("party")
    for file in [*release.glob("*-character.json"), *release.glob("*-ship.json")]:
        document = json.loads(file.read_text())
        campaign = new_campaign(referee, "New", document["game"])
        bring_in(referee, file.read_bytes())
        (arrived,) = [*campaign.characters.all(), *campaign.ships.all()]
        assert arrived.name == document["name"]
    for file in release.glob("*-adventure.*"):
        campaign = new_campaign(referee, "New", file.name.rpartition("-")[0])
        bring_in(referee, file.read_bytes(), "add-adventure", file.name)
        assert campaign.scenes.exists()
    for file in release.glob("*-pack.*"):
        campaign = new_campaign(referee, "New", file.name.rpartition("-")[0])
        referee.taps("upload-pack", pack=SimpleUploadedFile(file.name, file.read_bytes()))
        assert "/homebrew/packs/" in referee.reads("homebrew")


def plays_on(server):
    """Every campaign's pages open, and the newest entry that offers undo is undone."""
    played = 0
    for link in server.links("referee"):
        referee = Phone(server, link)
        for campaign in re.findall(r"(/campaigns/\d+/)referee/", referee.get("/").text):
            for page in ("", "referee/", "fight/", "ships/", "ships/mine/", "story/"):
                assert referee.get(campaign + page).is_success, page
            found = referee.get(f"{campaign}search/?q=E").text
            assert "<h2>In the log" in found
            page = re.search(rf'class="finds">.*?({campaign}story/\d+/)', found, re.DOTALL)
            assert referee.get(page[1]).is_success
            undo = re.search(rf"{campaign}log/\d+/undo/", referee.get(f"{campaign}log/").text)
            assert referee.tap(undo[0]).is_success
            played += 1
    assert played >= 2
    assert "Traceback" not in server.output


def test_the_backup_is_restored_and_plays_on(release, tmp_path):
    with new_database() as database:
        manage(tmp_path, "restore", release / BACKUP, **database)
        with Server(tmp_path, "--demo", **database) as server:
            plays_on(server)


@pytest.mark.skipif(bool(POSTGRES_URL), reason="about the embedded database")
def test_the_database_plays_on(release, tmp_path):
    stored = gzip.decompress((release / DATABASE).read_bytes())
    (tmp_path / "rsecampaign.sqlite3").write_bytes(stored)
    with Server(tmp_path, "--demo") as server:
        plays_on(server)
