import json
import socket
import subprocess
import sys

import pytest
from django.core.management import CommandError
from ruamel.yaml import YAML

from tests.support.commands import run, sheet
from tests.support.samples import ROOT, SAMPLES
from tests.support.server import environment

DOT = SAMPLES / "dot-marlowe.yaml"
TEXT = DOT.read_text()


def test_a_finished_sheet():
    data = sheet(DOT)
    assert (data["level"], data["levels_pending"], data["life_max"]) == (3, 1, 17)
    assert list(data["stats"].values()) == [2, 3, 3, 2, 2, 1, 1, 1, 2, 1]
    assert data["psyche"] == {"aggression": 5, "logic": 3}
    assert data["skills"].items() >= {"brawl": 4, "pistols": 4, "swimming": 1, "forgery": 1}.items()
    assert "archery" not in data["skills"]
    assert data["shticks"] == ["True Child of Cane", "Atlantean Born", "Combat Leader"]
    assert "Level 3 Soldier, 12 sessions survived, 1 level pending" in run("sheet", DOT)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("class: soldier", "Class:  SOLDIER ").replace("focus: body", "FOCUS: Body"),
        TEXT.replace("class: soldier", "class: core:soldier"),
        TEXT.replace("  pistols: 2", '  "small arms: PISTOLS": "2"').replace(
            "brawl: 2", "Boxing: 2"
        ),
        TEXT.replace("skill_points", "Skill Points") + "notes:\n",
    ],
    ids=["bom", "utf-16", "crlf", "case", "prefix", "names", "keys"],
)
def test_files_as_people_save_them(saved, content):
    assert sheet(saved(content)) == sheet(DOT)


def test_json_reads_the_same(saved):
    document = YAML(typ="safe").load(TEXT) | {"name": "Dot 🚀"}
    path = saved(json.dumps(document, indent="\t").encode("utf-8-sig"), "hero.json")
    assert sheet(path) == sheet(DOT) | {"name": "Dot 🚀"}


@pytest.mark.parametrize("name", ["007", "1936", "No", "1e3"])
def test_a_name_stays_text(saved, name):
    assert sheet(saved(TEXT.replace("Dot Marlowe", name)))["name"] == name


def test_beauty_is_grace(saved):
    assert sheet(saved(TEXT.replace("perception]", "Beauty]")))["stats"]["grace"] == 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "stealth: 2",
            "stelth: 2",
            "skill_points: There is no skill “stelth”. Did you mean “stealth”",
        ),
        ("stealth: 2", "stealth: 3", "Stealth has 3 points"),
        ("stealth: 2", "stealth: 1", "spent 15 of 16 skill points"),
        ("stealth: 2", "stealth: two", "skill_points.stealth: This should be a whole number"),
        ("stealth: 2", "psi: 2", "Only a psi class"),
        ("stealth: 2", "drive: 2", "line 13: found duplicate key"),
        ("stealth: 2", "DRIVE: 2", "“drive” is given twice"),
        ("stealth: 2", "Intimidation: 2", "Did you mean “intimidation-will”"),
        ("perception]", "agility]", "Agility can take only one"),
        ("perception]", "soul]", "only the eight sub-stats"),
        ("class: soldier", "class: wizard", "class: There is no class “wizard”"),
        ("focus: body\n", "", "focus: This key is required"),
        ("focus: body", "focus: body\nlife: 99", "life: There is no such key"),
        ("character/1", "character/2", "format: .* A later release made it"),
        ("psyche: aggression", "psyche: logic", "levels.3: A Soldier must always have more"),
        ("survived: 12", "survived: 6", "Level 3 needs 7 sessions"),
        ("  3: {", "  4: {", "Level 3 must be taken first"),
        ("medical, forgery]", "medical, medical]", "Medical can gain only one rank"),
        ("psyche: logic}", "psyche: logic, stat: will}", "only at level 8"),
        ("[English]", "[English, German]", "Intelligence 1 reads 1 language"),
    ],
)
def test_a_fault_is_named(saved, old, new, cause):
    with pytest.raises(CommandError, match=cause):
        sheet(saved(TEXT.replace(old, new)))


def test_every_fault_is_named_at_once_and_only_once(saved):
    content = TEXT.replace("stealth: 2", "stelth: 2").replace("perception]", "agility]")
    with pytest.raises(CommandError) as refusal:
        sheet(saved(content.replace("psyche: aggression", "psyche: logic")))
    places = [line.split(": ")[1] for line in str(refusal.value).splitlines()]
    assert sorted(places) == ["levels.3", "skill_points", "stat_bonuses"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.json", "is empty"),
        (TEXT.replace("format: ", "format:\xa0"), "a.yaml", "line 2: .* no-break space"),
        (f"```yaml\n{TEXT}```", "a.yaml", "line 1: .* ``` fence"),
        ("- a list", "a.yaml", "holds no keys"),
        (TEXT[:-130], "a.yaml", "line 21"),
        (TEXT.replace("Dot", "Zoë").encode("cp1252"), "a.yaml", "Save it as UTF-8"),
        ("a: " + "[" * 5000, "a.yaml", "nested more than 20"),
        ("[" * 100_000, "a.json", "nested more than 20"),
        ("a: &a [1]\nb: [*a, *a]", "a.yaml", "line 2: aliases"),
        ("#" * 500_001, "a.yaml", "larger than 500 KB"),
        ('{"name": "a", "name": "b"}', "a.json", "“name” is given twice"),
        ('{"name": ', "a.json", "line 1"),
        ("name: A\nnotes:\n  [[Viz]]: the envoy", "a.yaml", "line 3: .* quotation marks"),
        ("%YAML 1.3\n---\nname: A", "a.yaml", "line 1: found incompatible YAML"),
        ('name: A\nnotes: "\\U99999999"', "a.yaml", "line 2: .* escape"),
        ("name: Зоя\r\nnotes: a\vb", "a.yaml", r"line 2: .* vertical tab \(U\+000B\)"),
        ("name: Зоя\n\nnotes: a\vb".encode("utf-16"), "a.yaml", "line 3: .* vertical tab"),
        ('{\n"notes": "a\vb"}', "a.json", "line 2: .* vertical tab"),
        ("name: A\n---\nname: B", "a.yaml", "line 2: A second document"),
    ],
    ids=range(19),
)
def test_a_broken_file_is_refused(saved, content, name, cause):
    with pytest.raises(CommandError, match=cause):
        sheet(saved(content, name))


def test_a_homebrew_pack(saved):
    hero = saved(TEXT.replace("soldier", "mercenaries:mercenary"))
    data = sheet(hero, "--pack", SAMPLES / "mercenaries.yaml")
    assert (data["life_max"], data["skills"]["cannon"], data["shticks"]) == (
        18,
        1,
        ["Old Campaigner"],
    )
    assert run("validate", SAMPLES / "mercenaries.yaml", hero).count(": fine") == 2


def test_a_pack_that_names_what_does_not_exist(saved):
    pack = saved((SAMPLES / "mercenaries.yaml").read_text().replace("item: rifle", "item: riffle"))
    with pytest.raises(CommandError, match=r"classes\.mercenary\.kit: .* Did you mean “rifle”"):
        run("validate", pack)


@pytest.mark.parametrize(("flags", "name"), [([], "pack.yaml"), (["--json"], "pack.json")])
def test_printed_content_is_a_pack(saved, flags, name):
    assert sheet(DOT, "--pack", saved(run("content", *flags), name)) == sheet(DOT)


def test_content_as_json():
    content = json.loads(run("content", "--json"))
    kinds = ["skills", "classes", "talents", "equipment", "maneuvers", "packets"]
    entries = [entry for kind in kinds for entry in content[kind]] + content["classes"][0][
        "shticks"
    ]
    assert (len(content["skills"]), len(content["classes"][0]["shticks"])) == (64, 10)
    assert all(e["id"] and e["name"] and e["source"] in ("published", "house") for e in entries)


@pytest.mark.parametrize(
    ("flags", "successes"),
    [
        ("--stat 3 --ranks 2 --difficulty 5", ["2/9", "4/9", "5/18", "1/18"]),
        ("--stat 3 --ranks 1 --difficulty 6 --edge 1", ["1/2", "1/2", "0"]),
        ("--stat 3 --ranks 1 --difficulty 4 --half --psyche 1", ["1/4", "1/2", "1/4"]),
        ("--stat 1 --ranks 0 --difficulty 1", ["0", "1"]),
    ],
)
def test_odds(flags, successes):
    assert json.loads(run("odds", "--json", *flags.split())) == {"successes": successes}


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        ("sheet missing.yaml", {}, "cannot be read"),
        ("odds --stat 2 --ranks 1 --difficulty 7", {}, "from 1 to 6"),
        ("odds --stat 2 --ranks 1 --difficulty 4 --edge 2", {}, "Only white dice"),
        ("serve --workers 2", {}, "set DATABASE_URL"),
        ("serve --port {busy}", {}, "Cannot listen"),
        ("serve", {"DATABASE_URL": "nonsense"}, "DATABASE_URL should look like"),
        ("serve", {"RSE_PUBLIC_URL": "games.example.org"}, "RSE_PUBLIC_URL should look like"),
        ("serve", {"RSE_DATA_DIR": str(DOT / "inside-a-file")}, "Set RSE_DATA_DIR"),
    ],
)
def test_a_mistake_gets_a_plain_message(tmp_path, arguments, settings, cause):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        words = arguments.format(busy=busy.getsockname()[1]).split()
        done = subprocess.run(
            [sys.executable, ROOT / "manage.py", *words],
            env=environment(tmp_path, **settings),
            capture_output=True,
            text=True,
            timeout=60,
        )
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("game", ["rocketship-empires", "lead-or-gold"])
def test_the_printed_schema_is_that_games(game):
    schema = json.loads(run("content", "--game", game, "--schema"))
    assert schema["properties"]["game"]["const"] == game
