"""Characters and ships, out and in again."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from rsecampaign.campaigns import people
from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.campaigns.taps import tapping
from sheets.rocketship.models import Hero
from ships.rocketship.actions.crew import launch
from tests.support.homebrew import adopt, drafted, upload
from tests.support.samples import BOOK, SAMPLES, picture
from tests.support.snapshots import snapshot
from tests.support.table import Person, new_campaign
from tests.support.transfer import bring_in, document, download, preview

DOT = (SAMPLES / "dot-marlowe.yaml").read_text()
JUGGLING = {"id": "juggling", "name": "Juggling", "stat": "agility", "psyche": "logic"}
CLUB = {"id": "club-of-doom", "name": "Club of doom", "skill": "juggling", "multiplier": 2}


@pytest.fixture
def oz(table):
    """The referee of another campaign."""
    return Person(user=table.outsider.user, campaign=table.elsewhere)


@pytest.fixture
def juggler(table):
    """Joe's file, once he carries a homebrew weapon that takes a homebrew skill."""
    lurker = BOOK.enemies[next(iter(BOOK.enemies))].model_dump(mode="json")
    upload(
        table.referee,
        skills=[JUGGLING],
        equipment=[CLUB, {"id": "unfound", "name": "Unfound treasure"}],
        enemies=[lurker | {"id": "club-of-doom", "name": "The Lurker"}],
    )
    adopt(table.referee)
    table.hero(table.joe).items.create(equipment_id="club-of-doom", name="Club of doom")
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me", picture()))
    return document(table.ann, "export-character", table.joe)


def test_a_file_carries_the_homebrew_it_needs_and_no_other(juggler, tmp_path, capsys):
    carried = {kind: [one["id"] for one in ones] for kind, ones in juggler["homebrew"].items()}
    assert carried == {"skills": ["juggling"], "equipment": ["club-of-doom"]}
    (tmp_path / "joe.json").write_text(json.dumps(juggler))
    call_command("sheet", tmp_path / "joe.json", "--json")
    assert json.loads(capsys.readouterr().out)["name"] == "Joe"


def test_only_a_referee_brings_homebrew_and_it_survives_the_next_adoption(table, oz, juggler):
    guest = Person("Gus", campaign=oz.campaign)
    people.join(oz.campaign.invitation, user=guest.user)
    shown = preview(guest, juggler)
    assert ("Only a referee" in shown, "Import a copy" in shown) == (True, False)
    upload(oz, equipment=[{"id": "unfinished", "name": "Unfinished"}])
    bring_in(oz, juggler)
    oz.campaign.refresh_from_db()
    assert "unfinished" not in any_book_of(oz.campaign).equipment
    assert not adopt(oz).equipment["club-of-doom"].retired
    assert "juggling" in drafted(oz).skills
    bring_in(guest, juggler)
    assert document(guest, "export-character", guest.member.characters.get()) == juggler


def test_the_tables_own_entry_stands(oz, juggler):
    upload(oz, skills=[JUGGLING | {"stat": "grace"}])
    adopt(oz)
    assert "has its own Juggling" in preview(oz, juggler)
    bring_in(oz, juggler)
    oz.campaign.refresh_from_db()
    assert any_book_of(oz.campaign).skills["juggling"].stat == "grace"


def test_a_hero_whom_the_rules_have_outgrown_is_not_lost(table, oz):
    veteran = table.recruit(table.ann, "Vet", level=3)
    Hero.objects.filter(pk=veteran).update(sessions_credit=0)
    file = document(table.ann, "export-character", veteran)
    assert "Level 2 needs" in preview(table.ann, file)
    with pytest.raises(AssertionError, match="Only a referee"):
        bring_in(table.ann, file)
    bring_in(oz, file)
    assert document(oz, "export-character", oz.campaign.characters.get(name="Vet")) == file


def test_a_players_file_does_not_translate_a_homebrew_ships_controls(table):
    lettered = next(one for one in BOOK.packets.values() if one.language != "English")
    upload(table.referee, packets=[lettered.model_dump(mode="json") | {"id": "relic"}])
    relic = adopt(table.referee).packets["relic"]
    with tapping(table.referee.member) as tap:
        ship = launch(tap, packet=relic, name="Relic")
    assert table.ann.get("export-ship", ship).status_code == 409
    assert b"lettering" in download(table.referee, "export-ship", ship)


@pytest.mark.parametrize(
    "saved",
    [
        DOT.replace("\n", "\r\n").encode("utf-8-sig"),
        DOT.upper().replace("DOT MARLOWE", "Dot Marlowe").encode("utf-16"),
    ],
    ids=["bom-crlf", "capitals-utf-16"],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(table, saved):
    for content in (DOT.encode(), saved):
        bring_in(table.ann, content, name="dot.yaml")
    _, *both = table.ann.member.characters.order_by("pk")
    clean, other = (document(table.ann, "export-character", one) for one in both)
    assert json.dumps(clean).lower() == json.dumps(other).lower()
    assert clean["gear"], "A file that lists no gear gets the class's kit."


def test_a_faulty_file_is_refused_with_its_place_and_nothing_is_made(table):
    before = snapshot()
    for text, cause in {
        "": "is empty",
        DOT.replace("character/1", "character/2"): "A later release",
        DOT + "name: Twice\n": "duplicate key",
        DOT.replace("pistols", "pistolz"): "skill_points: There is no skill “pistolz”",
        DOT + "gear: [death ray]\n": "gear: There is no",
        DOT + f"portrait: {'a' * 64}\n": "portrait: The file's “pictures” has none",
        DOT + f"pictures: {{{'a' * 64}: AAAA}}\n": "not a whole JPEG",
        DOT + "adjustments: [{number: luck, amount: 1, reason: why}]\n": "no number “luck”",
        "{format: rsecampaign-pack/1}": "That is a pack",
    }.items():
        assert cause in preview(table.ann, text.encode(), name="dot.yaml")
    assert snapshot() == before


def test_a_retried_import_makes_one(table):
    for _ in range(2):
        bring_in(table.ann, DOT.encode(), name="dot.yaml", key="the-same-key")
    assert table.campaign.characters.filter(name="Dot Marlowe").count() == 1


def test_a_duplicate_is_independent_and_keeps_its_sessions(table):
    table.play_session()
    table.referee.taps("duplicate-character", table.joe)
    twin = table.ann.member.characters.get(name="Joe (copy)").pk
    table.ann.taps("spend", twin, kind="logic")
    assert (table.left(table.joe), table.left(twin)) == ((4, 2), (3, 1))
    assert table.hero(twin).sheet.sessions_survived == 1


def test_a_move_keeps_the_player_and_archives_the_old_self(table, juggler):
    sequel = new_campaign(Person(user=table.referee.user), "The Sequel")
    people.join(sequel.invitation, user=table.ann.user)
    before = snapshot()
    assert "brings homebrew" in table.ann.is_refused("move-character", table.joe, to=sequel.pk)
    table.referee.is_refused("move-character", table.joe, to=sequel.pk)
    assert snapshot() == before
    for _ in range(2):
        table.referee.taps(
            "move-character", table.joe, to=sequel.pk, override="yes", key="one-key1"
        )
    there = Person(user=table.ann.user, campaign=sequel)
    assert document(there, "export-character", there.member.characters.get()) == juggler
    assert "Joe" in table.ann.reads("archive")
    assert "Sequel" not in table.bob.reads("log")


def test_a_name_in_a_file_is_read_as_one_in_a_form(table):
    file = document(table.ann, "export-character", table.joe)
    bring_in(table.ann, file | {"name": " \u202eDot\n\xa0 Marlowe"})
    assert table.campaign.characters.latest("pk").name == "Dot Marlowe"
