import json
from io import BytesIO, TextIOWrapper

import pytest
from jsonschema import Draft202012Validator

from rsecampaign.adventures.starters import starter
from rsecampaign.rules.games import RULES
from tests.support.adventures import add, assert_same, saved
from tests.support.commands import run
from tests.support.table import new_campaign


@pytest.mark.parametrize("game", RULES)
def test_the_command_prints_a_file_that_is_valid_and_fits_the_schema(game, tmp_path, monkeypatch):
    """With no `db` fixture, any query would fail."""
    monkeypatch.setattr("rsecampaign.adventures.reading.redrawn", lambda data, side: data)
    for name, flags in (("a.yaml", ()), ("a.json", ("--json",))):
        (path := tmp_path / name).write_text(run("adventure", "--game", game, *flags))
        assert run("validate", path) == f"{path}: fine\n"
        monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(path.read_bytes())))
        assert run("validate", "-") == "-: fine\n"
    schema = json.loads(run("adventure", "--game", game, "--schema"))
    Draft202012Validator.check_schema(schema)
    validator, document = Draft202012Validator(schema), json.loads(path.read_text())
    validator.validate(document)
    document["episodes"][0]["scenes"][0]["buttons"] = [{"kind": "show", "page": 7}]
    assert not validator.is_valid(document)


def test_the_starter_is_added_in_one_tap_and_is_the_same_when_saved_and_added_elsewhere(each_table):
    referee, game = each_table.referee, each_table.campaign.game
    assert "Add it to this campaign" in referee.reads("adventures")
    referee.taps("add-starter")
    assert "Add it to this campaign" not in referee.reads("adventures")
    serial = each_table.campaign.pages.get(kind="serial")
    _, first = saved(referee, serial)

    def buttons(episodes):
        return [len(scene.get("buttons", ())) for one in episodes for scene in one["scenes"]]

    assert buttons(first["episodes"]) == list(map(len, starter(game).buttons.values()))
    new_campaign(referee, "Elsewhere", game)
    copy = add(each_table, first)
    assert_same(first, saved(referee, copy)[1])
    assert copy.parts.count() == serial.parts.count()
