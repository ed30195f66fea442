"""A whole campaign, out and in again."""

import json
import re
from html import unescape

import pytest
from django.apps import apps
from django.db.models import JSONField
from django.utils.html import strip_tags

from rsecampaign.campaigns.export_spec import ExportedTable
from rsecampaign.campaigns.models import Campaign
from rsecampaign.demo import demo_members
from rsecampaign.rules.games import RULES
from rsecampaign.transfer.tables import export_spec, path_to_campaign
from tests.support.snapshots import snapshot
from tests.support.story import retype
from tests.support.table import Person
from tests.support.transfer import (
    MANIFEST,
    download,
    import_campaign,
    packed,
    preview,
    same_but_for_the_import,
    unpacked,
)

HEROES, ENTRIES = "tables/rocketship.hero.jsonl", "tables/campaigns.entry.jsonl"


def test_every_model_of_a_campaign_is_packed_or_excused():
    """Add a new model to its app's exports.py. If its JSON holds ids, say how to renumber them."""
    known = {model: how for game in RULES for model, how in export_spec(game).items()}
    assert {model for model in apps.get_models() if path_to_campaign(model)} == set(known)
    for model, how in known.items():
        if isinstance(how, ExportedTable):
            columns = {f.name for f in model._meta.fields if isinstance(f, JSONField)}
            assert columns - set(how.fresh) == set(how.shapes), model


def screens(person):
    """The words on every page that shows the state of play, less what names the address."""
    campaign = person.campaign
    routes = [("party",), ("referee",), ("fight",), ("my-post",), ("ships",), ("story",)]
    routes += [("character", one) for one in campaign.characters.not_deleted()]
    routes += [("page", one) for one in campaign.pages.filter(deleted_at=None).order_by("pk")]
    for route in routes:
        response = person.get(*route)
        while "HX-Redirect" in response:
            response = person.get(response["HX-Redirect"])
        assert response.status_code == 200, route
        main = re.search(r"<main.*</main>", response.text, re.DOTALL)[0]
        yield unescape(strip_tags(main)).split()


def test_the_demo_in_mid_fight_is_the_same_after_export_and_import(table):
    referees = [member for member in demo_members() if member.is_referee]
    assert {member.campaign.game for member in referees} == set(RULES)
    for member in referees:
        referee = Person(user=member.user, campaign=member.campaign)
        seen, file = list(screens(referee)), download(referee, "export-campaign")
        import_campaign(referee, file)
        # The copy must stand on nothing of the original's.
        Campaign.objects.filter(pk=member.campaign_id).delete()
        same_but_for_the_import(file, download(referee, "export-campaign"))
        assert list(screens(referee)) == seen


def test_versions_follow_their_text_and_the_players_switch_is_kept(table):
    table.write_page("Unwritten")
    page = table.write_page("Lil", text="A first draft, long enough to be kept when it is cut.")
    retype(table.referee, "save-page-text", page, "text", was=page.text, now="Short.")
    table.referee.taps("set-players-write", on="no")
    copy = import_campaign(table.outsider, download(table.referee, "export-campaign"))
    assert not copy.players_write
    assert page.text in table.outsider.reads(
        "versions", "page", copy.pages.get(title="Lil"), "text"
    )


def test_players_reclaim_their_places_by_their_own_invitations(table):
    table.ann.taps("spend", table.joe, kind="logic")
    oz = table.outsider
    copy = import_campaign(oz, download(table.referee, "export-campaign"))
    joe = copy.characters.get(name="Joe")
    assert oz.reads("people").count("Not back yet") == 2
    oz.is_refused("leave")

    def invitation(name):
        return oz.taps("issue-rescue", copy.members.get(former_name=name)).context["link"]

    link, ann = invitation("Ann"), Person(campaign=copy)
    assert "already have a place" in oz.is_refused(link)
    ann.taps(link)
    Person().is_refused(link, status_code=404)
    ann.taps("spend", joe, kind="logic")
    spent = [one.hero.logic_spent for one in (joe, table.campaign.characters.get(name="Joe"))]
    assert spent == [2, 1]
    table.bob.taps(invitation("Bob"))
    assert copy.characters.get(name="Sam").player.user == table.bob.user
    assert "cannot be undone" in oz.is_refused("undo", table.last.number)


def test_a_preview_makes_nothing_and_a_retry_makes_one(table):
    file, before = download(table.referee, "export-campaign"), snapshot()
    assert "Characters: Joe and Sam" in preview(table.outsider, file, "import-campaign")
    assert snapshot() == before
    first, second = (import_campaign(table.outsider, file, key="the-same-key") for _ in range(2))
    assert first == second
    assert table.campaign.invitation.token.encode() not in b"".join(unpacked(file).values())


def manifest(**changes):
    return MANIFEST, lambda raw: json.dumps(json.loads(raw) | changes)


def swap(member, old, new):
    return member, lambda raw: raw.replace(old, new, 1)


DAMAGE = {
    "A later release": manifest(format="rsecampaign-campaign/2"),
    "given twice": swap(MANIFEST, b"{", b'{"name": "Twice",'),
    "no game “chess”": manifest(game="chess"),
    "no table “accounts.user”": swap(MANIFEST, b"story.note", b"accounts.user"),
    "no column “earlier”": swap(MANIFEST, b'"referee_rolls"', b'"earlier"'),
    "at most 500,000 rows": swap(MANIFEST, b'"rows": ', b'"rows": 999999'),
    "line 1: There is no skill “sulking”": swap(HEROES, b"pistols", b"sulking"),
    "line 1: character: sheets.character has no line": swap(HEROES, b"[[],1,", b"[[],77,"),
    "line 1: choices.languages": swap(HEROES, b'"languages":[', b'"languages":[7,7'),
    "null or half a character": swap(ENTRIES, b"begins", rb"\u0000"),
    "kind cannot be “gossip”": swap(ENTRIES, b'"people"', b'"gossip"'),
    "not whole JSON": (ENTRIES, lambda raw: raw[:-5]),
    "nested too deep": (ENTRIES, lambda raw: b"[" * 100_000),
    "more than 200 times": (ENTRIES, lambda raw: bytes(101_000_000)),
}


def test_a_damaged_file_is_refused_with_the_place_and_cause(table):
    file = download(table.referee, "export-campaign")
    members, before = unpacked(file), snapshot()
    files = {"is empty": b"", "cut off": file[:-30], "not a campaign file": b"{}"}
    for cause, (name, edit) in DAMAGE.items():
        files[cause] = packed(members | {name: edit(members[name])})
    for cause, content in files.items():
        shown = preview(table.outsider, content, "import-campaign")
        assert cause in shown, shown
    assert snapshot() == before


def test_rows_that_clash_leave_nothing_half_made(table):
    members, before = unpacked(download(table.referee, "export-campaign")), snapshot()
    members[ENTRIES] = members[ENTRIES].replace(b"\n[2,", b"\n[1,")
    with pytest.raises(AssertionError, match="nothing was imported"):
        import_campaign(table.outsider, packed(members))
    assert snapshot() == before


def test_attendance_keeps_names_as_text(table):
    names = {"=1+1": "'=1+1", "007": "'007", "Mar 5": "'Mar 5", 'Зоя, "Z"': 'Зоя, ""Z""'}
    for name in names:
        table.recruit(table.ann, name)
    table.play_session()
    text = download(table.bob, "export-attendance").decode()
    assert text.startswith('\ufeff"Session","Date","Character","Player","Fate"\r\n1,"')
    assert [cell for cell in names.values() if f',"{cell}","Ann",' not in text] == []
