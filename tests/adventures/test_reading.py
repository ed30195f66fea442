"""What a file may hold, with no database."""

import json
from base64 import b64encode
from functools import reduce
from io import BytesIO
from operator import getitem
from pathlib import Path

import pytest
from PIL import Image

from rsecampaign.adventures.documents import tidied
from rsecampaign.adventures.names import free_names
from rsecampaign.adventures.reading import CheckedAdventure
from rsecampaign.adventures.writing import as_yaml
from rsecampaign.rules.files import parse_document
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.markdown import relinked
from tests.support.adventures import sample

BUTTON, AT = "episodes 0 scenes 0 buttons 0", "episodes.#1.scenes.#1.buttons.#1: "
SVG = b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>').decode()


def faults(document):
    with pytest.raises(Refusal) as refused:
        CheckedAdventure(document)
    return refused.value.reasons


def changed(path, value, document=None):
    document = document or sample()
    *way, last = (int(step) if step.isdigit() else step for step in path.split())
    reduce(getitem, way, document)[last] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("format", "rsecampaign-adventure/2", "format: This should be rsecampaign-adventure/1"),
        ("episodes", [], "episodes: This needs at least 1"),
        ("episodes", [{"scenes": [{"title": "A"}] * 30}] * 7, "episodes: They hold 200 scenes"),
        ("cast 0 secrets", "x", "cast.#1.secrets: There is no such key. Did you mean “secret”?"),
        ("cast 1 title", "zinc  KATE", "cast.#2.title: Another page is called “zinc KATE”"),
        ("cast 0 picture", "https://example.com/a.png", "cast.#1.picture: The file's “pictures”"),
        ("cast 0 stats", "dragon", "cast.#1.stats: There is no enemy “dragon”"),
        ("cast 0 stats", {"life": 0}, "cast.#1.stats: life: This should be 1 or more"),
        ("villain", "Kat", "villain: The file has no page “Kat”. Did you mean “kate”?"),
        ("villain", "Zinc Letter", "villain: This should be one of the cast"),
        ("places 0 pins", [{"x": 1, "y": 1, "label": "A"}], "places.#1.pins.#1: A pin needs a map"),
        ("tables 0 rows", ["A", "{9d}"], "tables.#1: rows: Line 2"),
        ("heroes 0 class", "wizard", "heroes.#1: class: There is no class “wizard”"),
        ("heroes 0 skill_points", {"dance": 9}, "heroes.#1: skill_points"),
        ("heroes 0 game", "lead-or-gold", "heroes.#1: game: This should be rocketship-empires"),
        ("heroes 0 portrait", "nobody", "heroes.#1: portrait: The file's “pictures” has none"),
        ("ships 0 packet", "raft", "ships.#1: packet: There is no"),
        ("homebrew stars", [{"id": "a", "name": "A", "x": 1, "y": 1, "z": 1}], "homebrew.stars"),
        ("pictures", {"spare": "AAAA"}, "pictures.spare: Nothing in the file shows this picture"),
        ("text", [["Kate"]], "text: This should be text. Put it in quotes if it begins with ["),
        (BUTTON, {"kind": "zzz"}, f"{AT}kind: There is no such kind as “zzz”. It is one of fight"),
        (BUTTON, {"kind": "fihgt"}, f"{AT}kind: There is no such kind as “fihgt”. Did you mean"),
        (BUTTON, {"kind": "show", "page": 1}, f"{AT}page: The file has no page “1”"),
        (BUTTON, {"kind": "table", "table": 1}, f"{AT}table: The file has no table “1”"),
        (BUTTON, {"kind": "dogfight", "allies": [1]}, f"{AT}allies: The file has no ship “1”"),
        (BUTTON, {"kind": "fight", "enemies": [{"id": "ogre"}]}, f"{AT}The enemy “ogre” is not"),
        (BUTTON, {"kind": "fight", "cast": ["Zinc Wharf"]}, f"{AT}Zinc Wharf is not among"),
        (BUTTON, {"kind": "call", "roll": "x", "difficulty": 4}, f"{AT}This campaign's rules"),
        (BUTTON, {"kind": "reveal", "page": "Zinc Guild"}, f"{AT}Zinc Guild has no secret"),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, fault):
    assert faults(changed(path, value))[0].startswith(fault)


def test_a_renegades_weapon_must_be_in_the_file_or_the_rules():
    document = changed("cast 0 stats weapons", ["cannon-x"], sample("lead-or-gold"))
    assert faults(document)[0].startswith("cast.#1.stats.weapons: There is no weapon “cannon-x”")


@pytest.mark.parametrize(
    ("text", "cause"), [(SVG, "That is not a whole JPEG"), ("é!", "It is not")]
)
def test_a_picture_must_be_raster(text, cause):
    document = sample() | {"picture": "cover", "pictures": {"cover": text}}
    assert faults(document)[0].startswith(f"pictures.cover: {cause}")


def test_even_a_plain_webp_is_drawn_afresh():
    Image.new("RGB", (8, 8), "red").save(webp := BytesIO(), "WEBP")
    body = webp.getvalue()[8:] + b"XTRA\x08\0\0\0smuggled"
    text = b64encode(b"RIFF" + len(body).to_bytes(4, "little") + body).decode()
    drawn = CheckedAdventure(sample() | {"picture": "a", "pictures": {"a": text}}).pictures["a"]
    assert b"smuggled" not in drawn
    assert Image.open(BytesIO(drawn)).size == (8, 8)


def test_keys_kinds_and_names_may_be_in_any_letter_case():
    loud = {"Kind": "REVEAL", "PAGE": "zinc  kate", "Part": "Page"}
    [action, *_] = CheckedAdventure(changed(BUTTON, loud)).buttons[1, 1]
    assert action.model_dump() == {"kind": "reveal", "page": 2, "part": "page"}


def test_yaml_may_be_large_only_for_its_pictures():
    document = tidied("rocketship-empires", sample()) | {"pictures": {"a": "QUJD" * 200_000}}
    assert parse_document(BytesIO(as_yaml(document).encode()), "a.yaml")["pictures"]
    for name, text in (
        ("a.yaml", as_yaml(document | {"text": "word " * 110_000})),
        ("a.yaml", as_yaml(document | {"text": "A" * 600_000})),
        ("a.json", json.dumps(document | {"text": "word " * 110_000})),
        ("a.yaml", as_yaml(document | {"pictures": {"a": "QUJD" * 3_100_000}})),
    ):
        with pytest.raises(Refusal, match="larger than 500 KB"):
            parse_document(BytesIO(text.encode()), name)


def test_a_number_is_added_only_to_a_name_that_is_taken():
    wanted, taken = ["Kate", "Kate (2)", "Lil", "x" * 60], ["KATE", "x" * 60]
    assert free_names(wanted, taken) == ["Kate (3)", "Kate (2)", "Lil", "x" * 56 + " (2)"]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("[[kate]] and [[Lil]]", "[[Kate (2)|kate]] and [[Lil]]"),
        ("[[Kate|her]]", "[[Kate (2)|her]]"),
        ("| [[Kate]] |", "| [[Kate (2)\\|Kate]] |"),
    ],
)
def test_a_link_follows_a_new_title_and_reads_as_it_did(text, result):
    assert relinked(text, {"kate": "Kate (2)"}) == result


def test_the_manuals_example_is_sound():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text()
    text = manual.split("## Adventures")[1].split("```")[1].removeprefix("yaml")
    assert len(CheckedAdventure(parse_document(BytesIO(text.encode()), "a.yaml")).scenes) == 1


def test_one_picture_cannot_be_multiplied_to_fill_the_disk(monkeypatch):
    monkeypatch.setattr("rsecampaign.adventures.reading.redrawn", lambda *_: bytes(400_000))
    many = [{"title": f"Copy {number}", "picture": "a"} for number in range(100)]
    document = sample() | {"factions": many, "pictures": {"a": "AAAA"}}
    assert faults(document)[0].startswith("pictures.a: With this one, the pictures pass 30 MB")
    assert faults(document | {"picture": "a"})[0].startswith("pictures: They are shown 101 times")
