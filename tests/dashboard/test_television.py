import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Picture, TelevisionLink
from rsecampaign.campaigns.texts import version_of
from tests.support.samples import picture
from tests.support.streams import Stream


@pytest.fixture
def token(table):
    table.referee.taps("set-television", on="yes")
    return TelevisionLink.objects.get().token


def test_it_shows_the_party_and_open_rolls_and_no_secret(table, token):
    stream = Stream(table.visitor, "television", token)
    table.ann.taps("save-text", table.joe, "notes", text="the butler", version=version_of(""))
    table.ann.taps("roll", table.joe, roll="stat.guile", seen="roller")
    table.bob.taps("roll", table.sam, roll="stat.will")
    table.bob.taps("life", table.sam, change="damage", amount=1)
    # A referee who casts their own tab shows no more than a stranger would see.
    pages = [person.reads("television", token) for person in (table.visitor, table.referee)]
    for shown in (*pages, stream.read()):
        assert 'aria-label="Joe"' in shown
        assert "Sam rolls Will" in shown
        for absent in ("the butler", "Guile", "<form", "television link", "Stranger"):
            assert absent not in shown


def test_the_link_may_be_typed_in_capitals(table, token):
    assert table.campaign.name in table.visitor.reads("television", token.upper())


def test_players_are_never_given_the_link(table, token):
    assert token in table.referee.reads("television-setup")
    assert all(token not in table.ann.reads(page) for page in ("people", "party", "log"))


@pytest.mark.parametrize(
    ("route", "on"),
    [("set-television", "no"), ("set-television", "yes"), ("set-campaign-deleted", "yes")],
)
def test_revoking_it_ends_the_page_and_the_stream(table, token, route, on):
    stream = Stream(table.visitor, "television", token)
    table.referee.taps(route, on=on)
    assert stream.read() is None
    answer = table.visitor.get("television", token)
    assert (answer.status_code, "revoked" in answer.text) == (404, True)


def test_it_opens_no_picture_but_the_partys_portraits(table, token):
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    face = table.visitor.url("television-portrait", token, Picture.objects.get())
    assert face in table.visitor.reads("television", token)
    assert table.visitor.get(face)["Content-Type"] == "image/webp"
    handout = Picture.objects.create(campaign=table.campaign, data=b"a map")
    assert table.visitor.get("television-portrait", token, handout).status_code == 404
    table.referee.taps("set-television", on="no")
    assert table.visitor.get(face).status_code == 404
