import json

import pytest
from django.core.management import CommandError

from tests.support.commands import run, sheet
from tests.support.samples import SAMPLES

DRAGON = SAMPLES / "lord-dragon.yaml"
TEXT = DRAGON.read_text()
PACK = """{format: rsecampaign-pack/1, game: lead-or-gold, id: ours, name: Ours,
  cultures: [{id: calderian, name: Calderian, virtues: [Law, Peace, Truth]}]}"""


def test_a_finished_sheet():
    data = sheet(DRAGON)
    assert (data["rank"], data["culture"], data["flaws"]) == (5, "Calderian", ["Ruthlessness"])
    assert (data["weapons"], data["dodge"]) == (["Large blade", "Small pistol"], 4)
    assert "Rank 5 Calderian" in run("sheet", DRAGON)


def test_letter_case_and_the_format_line_do_not_matter(saved):
    loud = TEXT.upper().replace("LORD DRAGON", "Lord  Dragon").partition("\n")[2]
    assert sheet(saved(loud)) == sheet(DRAGON)


@pytest.mark.parametrize(
    ("was", "now", "fault"),
    [
        ("Glory", "HONOR", "personal_virtues: Honor is chosen twice"),
        ("Face]", "Face, Fame]", "personal_virtues: A character has at most 2"),
        ("Tradition", "Greed", "cultural_virtues: Greed is not one of the Calderian"),
        ("[Ruthlessness]", "[Lust, Rage, Pride]", "flaws: A character has at most 2"),
        ("Leather", "Lether", "armor: There is no armor “Lether”. Did you mean “leather”"),
        ("armor:", "crossed_off: [Fame]\narmor:", "crossed_off: Fame is not one of"),
        ("lead-or-gold", "lead", "game: This should be rocketship-empires or lead-or-gold"),
    ],
)
def test_an_illegal_choice_is_named(saved, was, now, fault):
    with pytest.raises(CommandError, match=fault):
        run("validate", saved(TEXT.replace(was, now)))


def test_a_pack_serves_only_its_own_game(saved):
    pack, dot = saved(PACK, "pack.yaml"), SAMPLES / "dot-marlowe.yaml"
    assert run("validate", pack, dot).count("fine") == 2
    with pytest.raises(CommandError, match="which are Law, Peace and Truth"):
        sheet(DRAGON, "--pack", pack)
    with pytest.raises(CommandError, match="This pack is for Lead or Gold"):
        sheet(dot, "--pack", pack)


@pytest.mark.parametrize(("flags", "name"), [([], "all.yaml"), (["--json"], "all.json")])
def test_the_content_is_a_valid_pack(saved, flags, name):
    assert "fine" in run("validate", saved(run("content", "--game", "lead-or-gold", *flags), name))


def test_odds():
    roll = ["odds", "--dice", 5, "--against", 3]
    assert json.loads(run(*roll, "--margin", 1, "--json")) == {"win": "163/256"}
    assert "14.5%, or exactly 37/256" in run(*roll, "--margin", 3)
    with pytest.raises(CommandError, match="also needs --margin"):
        run(*roll)
    with pytest.raises(CommandError, match="Give either"):
        run(*roll, "--margin", 1, "--stat", 3)
