import pytest

from rsecampaign.campaigns.models import TelevisionLink
from tests.support.markup import Html, offers
from tests.support.story import BLANK


def screens(table):
    token = TelevisionLink.objects.get_or_create(campaign=table.campaign)[0].token
    pages = [table.ann.reads("party"), table.referee.reads("referee")]
    return [*pages, table.visitor.reads("television", token)]


def is_up(table):
    (up,) = {"They got away" in html for html in screens(table)}
    return up


def second_night(table):
    rae, serial = table.referee, table.write_page("Mutiny", "serial")
    table.play_session()
    rae.taps("save-recap", 1, "text", text="They got away from [[zqx|him]].", version=BLANK)
    rae.taps("save-recap", 1, "secret", text="zqx-plans", version=BLANK)
    rae.taps("save-recap", 2, "text", text="zqx-tonight", version=BLANK)
    for text, hidden in [("Who sent it?", "no"), ("zqx-hidden", "yes"), ("zqx-tied", "no")]:
        rae.taps("add-loose-end", serial, text=text, hidden=hidden)
    rae.taps("set-tied", serial.loose_ends.latest("pk"), on="yes")
    rae.taps("start-session", 2)


def test_a_session_opens_with_the_recap_and_the_loose_ends(each_table):
    second_night(each_table)
    for html in screens(each_table):
        telling = html[html.index('class="telling"') :].partition("</ul>")[0]
        assert "They got away" in telling
        assert "Who sent it?" in telling
        assert "zqx" not in telling


def test_a_first_night_has_none(table):
    table.referee.taps("start-session", 1)
    assert not any("Previously" in html for html in screens(table))
    assert "nothing to tell" in table.referee.is_refused("set-previously", on="yes")


def test_the_recaps_tray_offers_to_write_one_until_there_is_one_to_put_up(table):
    rae = table.referee
    table.play_session()
    assert rae.url("previously-tray") in rae.reads("referee")
    (write,) = offers(Html(rae.reads("previously-tray")))
    assert write.address == f"{rae.url('session', 1)}#recap"
    rae.taps("save-recap", 1, "text", text="They got away.", version=BLANK)
    tray = Html(rae.reads("previously-tray"))
    assert "the recap of session 1." in tray.text()
    assert [one.label for one in offers(tray)] == ["Put it up"]


@pytest.mark.parametrize("ending", ["button", "roll", "title", "undo", "end"])
def test_it_stays_until_play_begins(table, ending):
    second_night(table)
    started, rae = table.number, table.referee
    table.ann.taps("send-words", to="table", text="Hush")
    table.ann.taps("spend", table.joe, kind="logic")
    table.ann.taps("roll", table.joe, roll="stat.will", seen="roller")
    assert is_up(table)
    {
        "button": lambda: rae.taps("set-previously", on="no"),
        "roll": lambda: table.ann.taps("roll", table.joe, roll="stat.will"),
        "title": lambda: rae.taps("set-title-card", title="Dawn"),
        "undo": lambda: rae.taps("undo", started, through=table.number),
        "end": lambda: rae.taps("end-session", 2),
    }[ending]()
    assert not any('class="telling"' in html for html in screens(table))
    rae.taps("set-previously", on="yes")
    assert all('class="telling"' in html for html in screens(table))
