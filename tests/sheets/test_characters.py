from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape
from PIL import Image

from rsecampaign.campaigns import packs
from rsecampaign.campaigns.models import Picture
from rsecampaign.campaigns.texts import version_of
from rsecampaign.rules.rocketship.pack import built_in_pack, read_pack
from sheets.models import Character
from sheets.rocketship.models.packs import ShtickRow, SkillRow
from tests.support.samples import AWKWARD_NAME, BOOK, SAMPLES, picture

KEY = "one-draft-key"
EIGHT = ["pistols", "rifles", "stealth", "drive", "medical", "acting", "dance", "forgery"]


def step(person, name, /, **data):
    return person.post("builder_step", name, key=KEY, **data)


def newest(table):
    return table.hero(Character.objects.latest("pk").pk)


def test_the_builder_keeps_refused_choices_and_explains_them(table):
    ann = table.ann
    assert "Give your hero a name" in step(ann, "name", level=1, go="on").text
    step(ann, "name", name="Dot", level=1, go="on")
    step(ann, "focus", focus="soul", go="on")
    step(ann, "class", class_id="soldier", go="on")
    three = ["will", "guile", "intelligence"]
    assert "You have chosen 3" in step(ann, "stat_bonuses", bonus=three, go="on").text
    assert ann.get("builder")["HX-Redirect"].endswith("/stat_bonuses/")
    step(ann, "stat_bonuses", bonus=three[1:], go="on")
    points = {f"points-{skill}": 2 for skill in EIGHT}
    assert "Take back 1" in step(ann, "skill_points", **points, **{"points-brawl": 1}, go="on").text
    assert "Take back 1" in ann.reads("builder_step", "skill_points")
    assert "Take back 1" in step(ann, "kit", go="on").text
    step(ann, "skill_points", **points, go="on")
    step(ann, "kit", kit=["fists", "rifle"], languages="English， 中文,english", go="on")
    hero = newest(table)
    assert (hero.name, hero.health.life, hero.sheet.stats["guile"]) == ("Dot", 5, 3)
    assert sorted(item.name for item in hero.items.all()) == ["Fists", "Rifle"]
    assert len(hero.sheet.choices.languages) == 2


@pytest.mark.parametrize(
    ("picks", "level", "pending"), [({"suggest_levels": "on"}, 10, 0), ({}, 1, 9)]
)
def test_a_quick_build_at_any_level_is_finished_once(table, picks, level, pending):
    step(table.ann, "name", name="Vet", level=10, quick="soldier")
    for _ in range(2):
        step(table.ann, "kit", go="on", **picks)
    assert Character.objects.filter(name="Vet").count() == 1
    assert (newest(table).sheet.level, newest(table).sheet.levels_pending) == (level, pending)
    assert table.ann.get("builder")["HX-Redirect"].endswith("/name/")


def test_correcting_creation_keeps_the_levels(table):
    vet = table.recruit(table.ann, "Vet", level=4)
    picks = {"focus": "soul", "class_id": "soldier", "bonus": ["will", "guile"]}
    assert "Spend 16" in table.ann.is_refused("correct_creation", vet, **picks)
    table.ann.taps("correct_creation", vet, **picks, **{f"points-{skill}": 2 for skill in EIGHT})
    assert (table.hero(vet).sheet.level, table.hero(vet).sheet.stats["will"]) == (4, 3)


def test_the_sheet_tab_remembers_which_character(table):
    second = table.recruit(table.ann, "Second")
    assert table.ann.get("my-character")["HX-Redirect"] == table.ann.url("sheet", second)
    table.ann.client.cookies[f"character-{table.campaign.pk}"] = table.joe
    assert table.ann.get("my-character")["HX-Redirect"] == table.ann.url("sheet", table.joe)


def test_packs_are_rows_written_once_that_read_back_whole(db):
    for pack in (built_in_pack(), built_in_pack(), read_pack(SAMPLES / "mercenaries.yaml")):
        assert packs.load(packs.install(pack)).model_dump() == pack.model_dump()
    assert (SkillRow.objects.count(), ShtickRow.objects.count()) == (65, 171)


def save(person, hero, text, base="", field="notes"):
    return person.post("save-text", hero, field, text=text, version=version_of(base))


def test_notes_are_kept_exactly_and_only_for_their_keepers(table):
    assert (
        save(table.ann, table.joe, "\r\n the butler did it ").json()["text"]
        == "\n the butler did it "
    )
    assert "butler" in table.referee.reads("sheet", table.joe)
    for page in (("sheet", table.joe), ("party",), ("log",)):
        assert "butler" not in table.bob.reads(*page)


def test_a_second_editor_is_shown_the_first_ones_text(table):
    save(table.ann, table.joe, "Ann's")
    clash = save(table.referee, table.joe, "Rae's")
    assert (clash.status_code, clash.json()["text"]) == (409, "Ann's")
    assert save(table.ann, table.joe, "Ann's").status_code == 200
    assert save(table.referee, table.joe, "Rae's", field="background").status_code == 200


def test_one_sitting_of_typing_is_one_line_in_the_log(table):
    for length in range(1, 5):
        save(table.ann, table.joe, "a" * length, base="a" * (length - 1))
    assert [e.text for e in table.bob.get("log").context["entries"]].count("Joe has new notes") == 1


def test_names_stay_text_on_every_page(table):
    save(table.ann, table.joe, f" {AWKWARD_NAME}\u202e ", base="Joe", field="name")
    table.ann.taps("account-name", name=AWKWARD_NAME)
    table.referee.taps("rename-campaign", name=AWKWARD_NAME)
    table.play_session()
    table.referee.taps("start-session", 2)
    assert table.hero(table.joe).name == AWKWARD_NAME
    pages = [("home",), ("party",), ("referee",), ("log",), ("people",), ("sessions",)]
    pages += [
        (route, table.joe) for route in ("sheet", "manage-character", "life_tray", "creation_page")
    ]
    pages += [("end-session-tray", 2)]
    for html in [table.owner.reads("server"), *(table.referee.reads(*page) for page in pages)]:
        assert escape(AWKWARD_NAME) in html
        assert "<b>Зоя" not in html


def test_editing_a_deleted_character_says_so_and_makes_no_second(table):
    table.ann.taps("set-character-deleted", table.joe, on="yes")
    count = Character.objects.count()
    for answer in (
        save(table.ann, table.joe, "more"),
        table.ann.post("spend", table.joe, kind="logic"),
    ):
        assert (answer.status_code, answer.text[:20]) == (404, "Joe has been deleted")
    assert Character.objects.count() == count
    assert [card.hero.name for card in table.bob.get("party").context["cards"]] == ["Sam"]
    table.ann.taps("set-character-deleted", table.joe, on="no")
    table.ann.taps("spend", table.joe, kind="logic")


def test_a_player_retires_a_character_but_only_the_referee_kills_or_revives(table):
    table.ann.taps("set-status", table.joe, status="retired")
    table.ann.taps("set-status", table.joe, status="active")
    table.ann.is_refused("set-status", table.joe, status="dead", status_code=403)
    table.referee.taps("set-status", table.joe, status="dead")
    table.ann.is_refused("set-status", table.joe, status="active", status_code=403)
    table.referee.taps("set-status", table.joe, status="active")
    assert table.hero(table.joe).character.in_play


def upload(table, data, name="me.jpg"):
    return table.ann.post("upload-portrait", table.joe, portrait=SimpleUploadedFile(name, data))


def test_a_portrait_is_turned_upright_and_stripped(table):
    sideways = Image.new("RGB", (900, 900), "blue")
    sideways.paste("red", (0, 0, 450, 900))
    exif, data = Image.Exif(), BytesIO()
    exif[0x0112], exif[0x010E] = 6, "taken at my house"
    sideways.save(data, "JPEG", exif=exif)
    upload(table, picture())
    assert upload(table, data.getvalue()).status_code == 204
    served = table.bob.get("picture", Picture.objects.get())
    image = Image.open(BytesIO(served.content))
    assert (served["Content-Type"], image.format, image.size) == ("image/webp", "WEBP", (512, 512))
    assert image.getpixel((500, 10))[0] > 200 > image.getpixel((10, 500))[0]
    assert b"my house" not in served.content
    assert "private" in served["Cache-Control"]


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "P"), ("PNG", "I;16"), ("GIF", "P"), ("JPEG", "CMYK"), ("WEBP", "RGBA")],
)
def test_pictures_of_every_usual_sort(table, kind, mode):
    assert upload(table, picture(kind=kind, mode=mode)).status_code == 204
    assert Image.open(BytesIO(Picture.objects.get().data)).size == (40, 40)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole JPEG"),
        (lambda: picture((400, 400), "JPEG")[:700], "not a whole JPEG"),
        (lambda: picture(kind="TIFF"), "not a whole JPEG"),
        (lambda: b"", "empty"),
        (lambda: picture((8000, 7000), mode="1"), "50 megapixels"),
        (lambda: picture((20000, 20000), mode="1"), "50 megapixels"),
        (lambda: picture() + bytes(12_000_000), "larger than 12 MB"),
    ],
)
def test_anything_else_is_refused(table, data, cause):
    answer = upload(table, data())
    assert (answer.status_code, cause in answer.text, Picture.objects.count()) == (409, True, 0)


def draft(table):
    return table.ann.get("builder_step", "kit").context["draft"]


def test_a_second_quick_build_brings_its_own_name_and_past(table):
    witch = BOOK.classes["psi-witch"].ready_made
    step(table.ann, "name", level=1, quick="soldier")
    step(table.ann, "name", name=draft(table).name, level=1, quick="psi-witch")
    assert (draft(table).name, draft(table).background) == (witch.name, witch.background)
    assert draft(table).choices["languages"] == list(witch.languages)


def test_a_second_quick_build_keeps_what_the_player_wrote(table):
    step(table.ann, "name", level=1, quick="soldier")
    step(table.ann, "name", name="Dot", level=1, quick="psi-witch")
    assert (draft(table).name, draft(table).background) == ("Dot", "")
    step(table.ann, "kit", background="Raised by nuns.")
    step(table.ann, "name", level=1, quick="soldier")
    assert draft(table).background == "Raised by nuns."


def test_a_change_of_class_leaves_one_count_of_points(table):
    step(table.ann, "name", name="Dot", level=1, quick="psi-witch")
    step(table.ann, "class", class_id="gambler", go="on")
    page = table.ann.get("builder_step", "skill_points").context
    shown = {
        f"points-{line.skill.id}": spent
        for _, lines in page["skill_blocks"]()
        for line, spent, _ in lines
    }
    left = page["points_to_spend"] - sum(shown.values())
    assert page["points_left"] == left > 0
    assert f"Spend {left}." in step(table.ann, "skill_points", **shown, go="on").text


def test_a_text_over_the_limit_is_refused_whole(table):
    refusal = save(table.ann, table.joe, "a" * 21_000)
    assert (refusal.status_code, "at most 20000" in refusal.text) == (409, True)
    assert table.hero(table.joe).character.notes == ""


@pytest.mark.parametrize("with_notes", ["yes", "no"])
def test_the_referee_chooses_whether_notes_go_with_a_character(each_table, with_notes):
    table, rae = each_table, each_table.referee
    save(table.ann, table.joe, "I distrust Bob")
    assert "Hold them back" in rae.reads("manage-character", table.joe)
    handing = {"player": table.bob.member.pk}
    assert "Ann's private notes" in rae.is_refused("hand-over", table.joe, confirm="ask", **handing)
    rae.taps("hand-over", table.joe, with_notes=with_notes, **handing)
    found = table.bob.get("search", q="distrust").context["sections"]
    assert any(section.shown for section in found) == (with_notes == "yes")
    kept = table.campaign.pages.values_list("title", "text", "hidden")
    assert list(kept) == ([("Ann's notes on Joe", "I distrust Bob", True)] * (with_notes == "no"))
