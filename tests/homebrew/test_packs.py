"""Packs: files, differences, adoption, the options and the reference."""

import base64
import json
from io import BytesIO

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.campaigns.taps import tapping
from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.homebrew.models import Draft, PackPicture
from rsecampaign.homebrew.pack_files import as_file, document_of, pack_for
from rsecampaign.rules.files import parse_document
from rsecampaign.rules.games import RULES
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.quick_build import quick_build
from sheets.rocketship.actions.growth import create_hero
from ships.rocketship.fleet import Fleet
from tests.support.homebrew import Editor, adopt, drafted, pack_file, upload
from tests.support.releases import FIRST, export_name
from tests.support.samples import AWKWARD_NAME, BOOK, picture
from tests.support.table import Person, new_campaign
from tests.support.transfer import import_campaign

JUGGLING = {"id": "juggling", "name": "Juggling", "stat": "agility", "psyche": "logic"}
TROUBLE = BOOK.complication_for("logic", 1).id
CLUBS = {"id": "clubs", "name": "Indian clubs", "skill": "juggling"}


def built_in(kind, key, **changes):
    return getattr(BOOK, kind)[key].model_dump(mode="json") | changes


def recruit(table, class_id):
    book = any_book_of(table.campaign)
    with tapping(table.ann.member) as tap:
        choices = quick_build(book, book.classes[class_id])
        return create_hero(tap, name="Zofia", choices=choices, level=1).pk


def launch(table, packet):
    table.referee.taps("launch", packet=packet, name="Wasp")
    return Fleet(table.campaign).ships[-1].vessel.pk


def test_nothing_changes_until_the_differences_are_adopted(table):
    upload(table.referee, classes=[built_in("classes", "soldier", name="Trooper", aggression=6)])
    assert "Trooper" not in table.ann.reads("sheet", table.joe)
    assert "Trooper" not in table.ann.reads("rules-chapter", "classes")
    page = table.referee.reads("review-packs")
    assert page.count("Aggression pool") == 2
    assert "<bdi>4</bdi></del>" in page
    adopt(table.referee)
    assert table.left(table.joe) == (6, 2)
    assert table.last.text == "The rules change: Trooper (changed)"
    assert "There are none" in table.referee.reads("review-packs")


def test_a_released_campaign_gets_the_stars_but_keeps_its_pirate_cards_until_it_adopts(db):
    rae, card = Person("Rae", may_make_campaigns=True), "shot-across-the-bow"
    rae.campaign = import_campaign(rae, (FIRST / export_name(GAME, "campaign")).read_bytes())
    book = any_book_of(rae.campaign)
    assert book.maneuvers[card].plain.attack_dice == 0
    assert book.stars.keys() == BOOK.stars.keys()
    assert "Procyon" in rae.reads("chart")
    assert "Shot Across the Bow" in rae.reads("review-packs")
    assert adopt(rae).maneuvers[card].plain.attack_dice == 1


def test_what_was_not_seen_cannot_be_adopted(table):
    upload(table.referee, skills=[JUGGLING])
    seal = table.referee.reads("review-packs").partition('name="seal" value="')[2][:64]
    upload(table.referee, skills=[JUGGLING], equipment=[CLUBS])
    assert "have changed since" in table.referee.is_refused("adopt-packs", seal=seal)


def test_adopting_a_change_ends_undo_but_an_addition_does_not(table):
    for _ in range(2):
        table.ann.taps("spend", table.joe, kind="aggression")
    second = table.number
    upload(table.referee, skills=[JUGGLING])
    adopt(table.referee)
    table.ann.taps("undo", second)
    upload(table.referee, skills=[JUGGLING | {"stat": "grace"}])
    adopt(table.referee)
    assert "cannot be undone" in table.ann.is_refused("undo", second - 1)


@pytest.mark.parametrize("how", ["switch-pack", "delete-pack"])
def test_a_hero_outlives_their_pack(table, how):
    table.referee.taps("add-example-pack", example=0)
    adopt(table.referee)
    hero = recruit(table, "mercenary")
    before = table.hero(hero).sheet
    table.referee.taps(how, "early-drafts", on="no")
    book = adopt(table.referee)
    after = table.hero(hero).sheet
    assert (after.ranks, after.pool, after.warnings) == (before.ranks, before.pool, [])
    page = table.ann.reads("sheet", hero)
    assert "retired class" in page
    assert 'Martian needler <span class="tag">retired' in page
    assert "skill.cannon" in page
    assert 'Cannon <span class="tag">retired' in page
    assert "skill.alien-technology" not in page
    table.ann.taps("roll", hero, roll=f"item.{table.item(hero, 'martian-needler').pk}")
    assert "Mercenary" not in table.bob.reads("builder_step", "class")
    assert "retired" in table.bob.reads("rule", "shticks", "hazard-pay")
    assert book.faults() == []

    upload(table.referee, skills=[JUGGLING])
    assert adopt(table.referee).classes["mercenary"].retired
    if how == "switch-pack":
        table.referee.taps(how, "early-drafts", on="yes")
    else:
        table.referee.taps("add-example-pack", example=0)
    assert not adopt(table.referee).classes["mercenary"].retired
    assert len(table.campaign.pack_revisions) == 3


def test_a_ship_in_mid_fight_outlives_any_change_to_its_packet(table):
    rae = table.referee
    bogie = built_in("bogies", "green", id="ghoul")
    upload(rae, packets=[built_in("packets", "starfighter", id="wasp")], bogies=[bogie])
    adopt(rae)
    ship = launch(table, "wasp")
    table.ann.taps("take_seat", ship, "navigator", hero=table.joe)
    rae.taps("scramble", ship, on="yes")
    rae.taps("add_bogie", template="ghoul")
    table.ann.taps("move_die", ship, "navigator", place="sensors")
    for box, state in (("system:detector", "offline"), ("surface:3", "damaged")):
        rae.taps("set_box", ship, box=box, state=state)
    rae.taps("move_die", ship, "pilot", place="surface:3")

    bare = {"id": "pilot", "name": "Helm", "skills": ["drive"], "controls": [{"kind": "armor"}]}
    stripped = {"weapons": [], "systems": [], "parts": [], "surfaces": [], "structure": 5}
    stations = [bare, bare | {"id": "lookout"}]
    upload(
        rae, packets=[built_in("packets", "starfighter", id="wasp", stations=stations, **stripped)]
    )
    assert Editor(rae, "bogies", entry="ghoul").fill(weapons="", cards="", parts="").saves()
    assert "Joe, " in rae.reads("review-packs")
    for _ in range(2):
        adopt(rae)
        for page in (["overview", ship], ["panel", ship, "pilot"], ["dogfight"], ["party"]):
            assert "Wasp" in rae.reads(*page)
        for _ in range(3):
            if fight := Fleet(table.campaign).fight:
                rae.taps("vessels:step", turn=fight.turn, phase=fight.phase)
        rae.taps("switch-pack", "ours", on="no")
    table.ann.taps("take_seat", ship, "lookout", hero=table.joe)
    assert "retired" in table.ann.reads("overview", ship)
    assert "retired" in table.ann.is_refused("launch", packet="wasp")


def test_retired_classes_may_share_a_shticks_id(table):
    for key in ("marine", "sapper"):
        upload(table.referee, classes=[built_in("classes", "soldier", id=key)])
        adopt(table.referee)
    upload(table.referee)
    classes = adopt(table.referee).classes
    assert (classes["marine"].retired, classes["sapper"].retired) == (True, True)


def test_gear_follows_its_new_name_and_capacity(table):
    was = table.item(table.joe, "revolver")
    upload(table.referee, equipment=[built_in("equipment", "revolver", name="Colt", capacity=4)])
    adopt(table.referee)
    now = table.item(table.joe, "revolver")
    assert (now.name, now.loaded, now.spare) == ("Colt", 4, was.spare + 2)


def test_a_complication_takes_its_face_until_it_is_taken_out(table):
    usual = BOOK.complication_for("logic", 3).id
    trouble = {"id": "hiccups", "name": "Hiccups", "kind": "logic", "face": 3}
    upload(table.referee, complications=[trouble])
    assert adopt(table.referee).complication_for("logic", 3).id == "hiccups"
    table.referee.taps("remove-entry", "ours", kind="complications", entry="hiccups")
    assert adopt(table.referee).complication_for("logic", 3).id == usual


def test_a_whole_table_is_copied_in(table):
    upload(table.referee)
    table.referee.taps("take-group", "ours", "complications", group="The logic table")
    copied = DraftPacks(table.campaign).packs["ours"].complications
    assert [(one.kind, one.face) for one in copied] == [("logic", n) for n in range(1, 7)]


def test_what_another_entry_names_cannot_go_missing(table):
    rae = table.referee
    upload(rae, skills=[JUGGLING])
    upload(rae, id="more", equipment=[CLUBS])
    refusal = rae.is_refused("remove-entry", "ours", kind="skills", entry="juggling")
    assert "Juggling is named by Indian clubs (item) · Skill." in refusal
    rae.taps("switch-pack", "ours", on="no")
    page = rae.reads("review-packs")
    assert "Indian clubs (item) · Skill: There is no skill “Juggling”." in page
    assert "Adopt these" not in page
    assert Editor(rae, "equipment", entry="clubs").fill(skill="melee").saves()
    assert adopt(rae).equipment["clubs"].skill == "melee"


def test_edits_and_a_deletion_can_be_taken_back(table):
    upload(table.referee, skills=[JUGGLING])
    adopt(table.referee)
    table.referee.taps("delete-pack", "ours")
    assert "Bring it back" in table.referee.reads("homebrew")
    table.referee.taps("revert-pack", "ours")
    assert drafted(table.referee).skills["juggling"].name == "Juggling"


def test_a_faulty_pack_is_refused_whole_with_every_fault(table):
    skills = [JUGGLING | {"stat": "agilty", "sohrt": "J"}, {"id": "b", "stat": "will"}]
    refusal = table.referee.is_refused("upload-pack", pack=pack_file(skills=skills))
    for words in (
        "has 4 faults",
        "not “agilty”. Did you mean “agility”?",
        "skills.#1.sohrt: There is no such key. Did you mean “short”?",
        "skills.#2.name: This key is required.",
    ):
        assert words in refusal
    assert not Draft.objects.exists()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"equipment": [CLUBS | {"skill": "mele"}]}, "Did you mean “melee”?"),
        ({"complications": [built_in("complications", TROUBLE, face=2)]}, "left on face 1"),
        ({"classes": [built_in("classes", "psi-witch", psi=None)]}, "Only a psi class"),
        ({"classes": [built_in("classes", "flying-ace", flies=False)]}, "one that flies"),
        ({"skills": [JUGGLING | {f"k{n}": 1 for n in range(20_000)}]}, "at least 100 faults"),
        ({"format": "rsecampaign-character/1"}, "This is not a pack"),
        ({"game": "chess"}, "game: "),
        (
            {"rules": [{"id": f"r{n}", "name": "R", "text": "x" * 20000} for n in range(26)]},
            "500 KB",
        ),
        ({"pictures": {}}, "packets.wasp.map: The file"),
        ({"pictures": {"a" * 64: "é"}}, "not in base64"),
        ({"pictures": {"a" * 64: base64.b64encode(b"<svg/>").decode()}}, "not a whole JPEG"),
    ],
)
def test_a_refusal_names_its_cause(table, keys, cause):
    packets = [built_in("packets", "hurricane", id="wasp", map="a" * 64)] * ("pictures" in keys)
    assert cause in table.referee.is_refused("upload-pack", pack=pack_file(packets=packets, **keys))
    assert not Draft.objects.exists()
    assert not PackPicture.objects.exists()


def test_an_upload_asks_before_it_replaces_edits(table):
    upload(table.referee, skills=[JUGGLING])
    assert table.referee.post("upload-pack", pack=pack_file())["X-Overridable"] == "yes"
    assert "juggling" in drafted(table.referee).skills


@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize(
    ("mine", "theirs"), [("Mine", "House rules"), ("House rules", "House rules (2)")]
)
def test_two_packs_begun_under_one_name_can_both_be_kept(table, game, mine, theirs):
    rae = table.referee
    campaign = new_campaign(rae, "Any", game)
    rae.taps("new-pack", name="House rules")
    rae.taps("rename-pack", "house-rules", name=mine)
    other = {"game": game, "id": "house-rules", "name": "House rules"}
    other["rules"] = [{"id": "tea", "name": "Tea break"}]
    answers = json.loads(rae.post("upload-pack", pack=pack_file(**other))["X-Answers"])
    rae.taps("upload-pack", pack=pack_file(**other), override=answers["Keep both"])
    packs = DraftPacks(campaign).packs.values()
    assert [(pack.name, len(pack.rules)) for pack in packs] == [(mine, 0), (theirs, 1)]


def test_a_pack_moves_with_its_pictures(table):
    rae, form = table.referee, Editor(table.referee, "packets").fill(name="Wasp")
    assert form.press(**{"e.picture.file": SimpleUploadedFile("a.png", picture())}).saves()
    wasp = drafted(rae).packets["wasp"]
    download = rae.get("download-pack", "raiders-of-ceres")
    assert 'filename="raiders-of-ceres.json"' in download["Content-Disposition"]
    new_campaign(rae, "Another")
    rae.taps("upload-pack", pack=SimpleUploadedFile("ours.json", download.content))
    assert adopt(rae).packets["wasp"].model_dump() == wasp.model_dump()
    assert rae.get("pack-picture", wasp.picture).content[8:12] == b"WEBP"


@settings(max_examples=25)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_any_text_survives_a_download(text):
    rule = {"id": "007", "name": "No", "text": f"{text} \x85\u2028 # {text}: x\n\n {text}"}
    pack = pack_for(GAME, json.load(pack_file(rules=[rule])))
    name, content = as_file(pack, {})
    assert pack_for(GAME, parse_document(BytesIO(content), name)).digest == pack.digest


@pytest.mark.parametrize("game", RULES)
def test_the_schema_accepts_good_packs_only(table, game):
    new_campaign(table.referee, "Any", game)
    checker = jsonschema.Draft202012Validator(table.referee.get("pack-schema").json())
    document = document_of(RULES[game].built_in_pack())
    for good in (document, *(YAML(typ="safe").load(path) for path in RULES[game].examples)):
        checker.validate(good)
    assert not checker.is_valid(document | {"rules": [{"id": "a", "nmae": "A"}]})


def test_pack_text_never_becomes_markup(table):
    rae, text = table.referee, "<b>{{ 7|add:42 }}</textarea>"
    named = {"name": AWKWARD_NAME, "text": text}
    station = built_in("packets", "me-109")["stations"][0] | {"name": AWKWARD_NAME}
    upload(
        rae,
        name=AWKWARD_NAME,
        classes=[built_in("classes", "soldier", **named)],
        packets=[built_in("packets", "me-109", stations=[station], **named)],
    )
    pages = [rae.reads("homebrew"), rae.reads("pack", "ours"), rae.reads("review-packs")]
    pages += [Editor(rae, "packets", entry="me-109").html]
    pages += [rae.reads("add-entry-tray", "ours", "classes")]
    adopt(rae)
    pages += [rae.reads("rules", q="зоя"), rae.reads("rule", "packets", "me-109")]
    pages += [rae.reads("sheet", table.joe), rae.reads("log")]
    for page in pages:
        assert "&lt;b&gt;Зоя" in page
        assert "<b>Зоя" not in page
        assert text not in page


def test_the_reference_finds_entries_and_marks_their_source(table):
    upload(table.referee, rules=[{"id": "cafe", "name": "Café society", "text": "Don’t tip."}])
    adopt(table.referee)
    for query, source in (
        ("  CAFE don't ", "homebrew"),
        ("true child", "published"),
        ("Gangster", "house"),
    ):
        first = table.ann.reads("rules", q=query).partition('listings">')[2].partition("</li>")[0]
        assert f'"tag {source}">{source}<' in first
    assert "Nothing found" in table.ann.reads("rules", q="xyzzy")


@pytest.mark.parametrize("game", RULES)
def test_every_chapter_of_the_reference_opens(table, game):
    new_campaign(table.referee, "Any", game)
    pack = RULES[game].built_in_pack()
    for kind in pack.lists():
        entry = getattr(pack, kind)[-1]
        assert f"/{entry.id}/" in table.referee.reads("rules-chapter", kind)
        assert entry.source in table.referee.reads("rule", kind, entry.id)


def test_players_cannot_read_enemies_or_the_meaning_of_foreign_lettering(table):
    upload(table.referee, enemies=[{"id": "ming", "name": "Emperor Zorg"}])
    adopt(table.referee)
    for page in (["log"], ["party"]):
        assert "Zorg" in table.referee.reads(*page)
        assert "Zorg" not in table.ann.reads(*page)
    assert "Emperor" in table.referee.reads("rules", q="zorg")
    assert "Emperor" not in table.ann.reads("rules", q="zorg")
    assert "Kraftstoff" in table.referee.reads("rule", "packets", "me-109")
    assert "Kraftstoff" not in table.ann.reads("rule", "packets", "me-109")
    assert "Nothing found" in table.ann.reads("rules", q="Kraftstoff")


def test_the_options_work_and_can_be_switched_back(table):
    veteran = table.recruit(table.ann, "Vet", level=10)
    ranks = table.hero(veteran).sheet.ranks
    assert max(ranks.values()) > 6
    assert "Switching it on affects 1" in table.referee.reads("homebrew")
    for option in ("rank-cap", "stat-cap"):
        table.referee.taps("set-option", option=option, on="yes")
    table.campaign.refresh_from_db()
    assert max(table.hero(veteran).sheet.ranks.values()) == 6
    assert "No skill rises above 6 ranks" in table.ann.reads("rules")
    choices = quick_build(BOOK, BOOK.classes["soldier"])
    points = {f"points-{skill}": spent for skill, spent in choices.skill_points.items()}
    creation = {"focus": "body", "class_id": "soldier", "bonus": ["strength", "will"], **points}
    assert "no stat starts higher" in table.ann.is_refused(
        "correct_creation", table.joe, **creation
    )
    table.referee.taps("set-option", option="rank-cap", on="no")
    table.campaign.refresh_from_db()
    assert table.hero(veteran).sheet.ranks == ranks


def test_lead_or_gold_has_the_same_homebrew(table):
    rae = table.referee
    new_campaign(rae, "Skies", "lead-or-gold")
    assert "is for Rocketship Empires" in rae.is_refused("upload-pack", pack=pack_file())
    assert Editor(rae, "weapons").fill(name="Harpoon", dice="4").saves()
    form = Editor(rae, "enemies").fill(name="Ahab", virtues__0="Wrath", weapons=["harpoon"])
    assert "Harpoon" in form.preview()
    assert form.saves()
    book = adopt(rae)
    assert (book.weapons["harpoon"].dice, book.enemies["ahab"].virtues[0]) == (4, "Wrath")
    assert "Harpoon" in rae.reads("rule", "enemies", "ahab")
    rae.taps("delete-pack", "skies")
    assert adopt(rae).weapons["harpoon"].retired
