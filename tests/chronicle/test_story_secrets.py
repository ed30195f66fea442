"""Each secret has the word "zqx" in it, and no player may be sent that word."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.texts import version_of
from rsecampaign.story.models import LooseEnd
from tests.support.samples import picture
from tests.support.story import BLANK, Plot
from tests.support.streams import Stream


@pytest.fixture
def plot(table):
    return Plot(table)


def test_no_secret_is_in_a_players_pages_streams_or_search(table, plot):
    assert "zqx" not in plot.everything_sent_to(table.ann)
    assert plot.finds(table.ann) == []
    assert {find.label for find in plot.finds(table.bob)} == {"Notes", "Notes by Bob"}
    known = plot.everything_sent_to(table.referee)
    secrets = "villain face text serial handout deleted claw end later plans title next note sheet"
    assert [word for word in secrets.split() if f"zqx-{word}" not in known] == []


def test_nothing_hints_that_there_is_a_secret(table, plot):
    lil, place, serial = (table.ann.get("page", p) for p in (plot.lil, plot.place, plot.serial))
    assert "secret" not in lil.text.lower()
    assert (lil.context["mentions"], place.context["mentions"]) == ([], [])
    assert lil.context["billed_in"] == [(plot.serial, False)]
    assert serial.context["villain"] is None
    assert table.ann.get("page", plot.villain).text == table.ann.get("page", 999_999).text


def test_each_secret_can_be_revealed(table, plot):
    rae = table.referee
    for word, reveal in {
        "zqx-face": lambda: rae.taps("set-secret-out", plot.lil, on="yes"),
        "zqx-text": lambda: rae.taps("set-page-hidden", plot.villain, on="no"),
        "zqx-end": lambda: rae.taps("reveal-loose-end", LooseEnd.objects.get(hidden=True)),
        "zqx-note": lambda: table.bob.taps("share-note", 1, on="yes"),
        "zqx-next": lambda: rae.taps("start-session", 2),
    }.items():
        assert not plot.finds(table.ann, word)
        reveal()
        assert plot.finds(table.ann, word)
    assert not plot.finds(table.ann, "zqx-plans")


def test_hiding_a_page_ends_its_stream_and_withdraws_its_picture(table):
    page = table.write_page("Map", "handout")
    table.referee.taps("upload-page-picture", page, picture=SimpleUploadedFile("a.png", picture()))
    page.refresh_from_db()
    stream = Stream(table.ann, "page", page)
    assert page.picture_url in stream.read()
    table.referee.taps("set-page-hidden", page, on="yes")
    assert stream.read() is None
    assert table.ann.get(page.picture_url).status_code == 404
    assert table.ann.get("picture", page.picture_id).status_code == 404


def test_a_name_that_it_had_while_hidden_leads_nowhere(table):
    page = table.write_page("Zev", hidden=True)
    table.referee.taps("save-page-text", page, "title", text="The Mask", version=version_of("Zev"))
    table.referee.taps("set-page-hidden", page, on="no")
    table.play_session()
    table.ann.taps("save-note", 1, text="[[Zev]]", version=BLANK)
    assert '<span class="unlinked">Zev</span>' in table.ann.reads("session", 1)
