import re

import pytest

from rsecampaign.campaigns.models import Campaign, TelevisionLink
from rsecampaign.campaigns.texts import version_of
from rsecampaign.rules.games import RULES
from rsecampaign.rules.portraits import Parts
from rsecampaign.story.highlights import highlights
from tests.support.table import Table
from tests.support.transfer import bring_in, document, download, import_campaign

DAPPER = Parts(hat="top-hat", eyewear="monocle", whiskers="handlebar")
MARTIAN = Parts(face="martian", skin="red")


@pytest.fixture(params=RULES)
def table(request, db):
    return Table(request.param)


def parts_of(table, character_id):
    return table.campaign.characters.get(pk=character_id).drawn_parts(table.campaign.game)


def shuffled(person, parts, what, **more):
    text = person.reads("shuffle-portrait", "poster", portrait=parts.code, shuffle=what, **more)
    return Parts.from_code(re.search(r'name="portrait" value="(\w+)"', text)[1])


def test_a_kept_portrait_is_shown_to_all_and_can_be_undone(table):
    before = parts_of(table, table.joe)
    table.ann.taps("draw-portrait", table.joe, portrait=DAPPER.code)
    kept = table.number
    table.ann.taps("draw-portrait", table.joe, portrait=DAPPER.code)
    assert (parts_of(table, table.joe), table.number) == (DAPPER, kept)
    assert DAPPER.code in table.bob.reads("portrait", table.joe)
    assert "Keep this" not in table.bob.reads("portrait", table.joe)
    table.ann.taps("undo", kept)
    assert parts_of(table, table.joe) == before


def test_a_new_portrait_is_no_highlight_of_the_session(table):
    villain = table.write_page("Khibor Zhang", hidden=False)
    before = table.number
    table.ann.taps("draw-portrait", table.joe, portrait=DAPPER.code)
    table.referee.taps("draw-page-portrait", villain.pk, portrait=MARTIAN.code)
    entries = table.campaign.entries.filter(number__gt=before)
    assert [one.text for one in entries.readable(by_referee=False)] == [
        "Joe sits for a new portrait"
    ]
    assert entries.count() == 2
    assert highlights(table.campaign.game, entries, ()) == []


def test_a_face_that_nobody_chose_outlasts_a_rename_and_a_campaign_file(table):
    villain, game = table.write_page("Khibor Zhang"), table.campaign.game
    joes, villains = parts_of(table, table.joe), villain.drawn_parts(game)
    table.ann.taps("save-text", table.joe, "name", text="Joseph", version=version_of("Joe"))
    import_campaign(table.referee, download(table.referee, "export-campaign"))
    copy = Campaign.objects.latest("pk")
    assert copy != table.campaign
    assert copy.characters.get(name="Joseph").drawn_parts(game) == joes
    assert copy.pages.get().drawn_parts(game) == villains


def test_a_character_file_carries_the_parts(table):
    table.ann.taps("draw-portrait", table.joe, portrait=DAPPER.code)
    file = document(table.ann, "export-character", table.joe)
    file["portrait_parts"]["hat"] = " Top-Hat "
    bring_in(table.ann, file)
    assert parts_of(table, table.campaign.characters.latest("pk").pk) == DAPPER


@pytest.mark.parametrize("table", [next(iter(RULES))], indirect=True)
class TestInOneGame:
    def test_the_drawing_is_kept_for_good_and_needs_no_sign_in(self, table):
        answer = table.visitor.get("drawn-portrait", "ink", DAPPER.code)
        assert answer["Content-Type"] == "image/svg+xml"
        assert "immutable" in answer["Cache-Control"]
        for medium, code in ("oils", DAPPER.code), ("ink", "z" * 14):
            assert table.visitor.get("drawn-portrait", medium, code).status_code == 404

    def test_the_editor_changes_one_part_or_all(self, table):
        assert shuffled(table.ann, DAPPER, "eyewear") == DAPPER.model_copy(
            update={"eyewear": "eyepatch"}
        )
        assert shuffled(table.referee, DAPPER, "beast", any_species="yes").species == "beast"

    def test_the_television_and_the_printer_show_it(self, table):
        table.ann.taps("draw-portrait", table.joe, portrait=DAPPER.code)
        table.referee.taps("set-television", on="yes")
        token = TelevisionLink.objects.get().token
        assert DAPPER.code in table.visitor.reads("television", token)
        assert DAPPER.code in table.ann.reads("print-sheet", table.joe)
        assert DAPPER.code in table.bob.reads("party")

    def test_a_hidden_face_reaches_only_referees(self, table):
        page = table.write_page("Zev", hidden=True)
        table.referee.taps("draw-page-portrait", page, portrait=MARTIAN.code)
        assert MARTIAN.code in table.referee.reads("cast")
        assert MARTIAN.code not in table.ann.reads("cast")
        assert "Zev" not in table.ann.reads("log")
        assert table.ann.get("page-portrait", page).status_code == 404

    def test_someone_called_a_martian_is_drawn_as_one(self, table):
        zev = table.write_page("Zev", tagline="A Red MARTIAN commander")
        hank = table.write_page("Hank", tagline="Distrusts Martians")
        species = [page.drawn_parts(table.campaign.game).species for page in (zev, hank)]
        assert species == ["martian", "human"]

    def test_only_people_are_drawn(self, table):
        place = table.write_page("Ceres", "place")
        refusal = table.referee.is_refused("draw-page-portrait", place, portrait=DAPPER.code)
        assert "Only a person" in refusal

    def test_someone_with_a_beasts_figures_is_drawn_as_one(self, table):
        pet = table.write_page("Tiddles", template="dune-cat")
        assert pet.drawn_parts(table.campaign.game).species == "beast"
