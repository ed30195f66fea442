import re

import pytest

from rsecampaign.campaigns.models import Entry
from tests.support.queries import queries
from tests.support.showing import illustrated
from tests.support.streams import Stream
from tests.support.transfer import download, import_campaign


def on_show(html):
    return re.search(r'<section id="showing".*?</section>', html, re.DOTALL)[0]


def seen_by(person):
    return on_show(person.reads("party"))


def test_a_page_is_shown_on_every_screen_until_it_is_put_away(each_table):
    table = each_table
    wire = table.write_page("The Wire", "handout", text="Come **now**", secret="zqx-forged")
    live, static = Stream(table.ann, "log"), Stream(table.bob, "prompts")
    table.referee.taps("show-page", wire)
    for html in (live.read(), static.read(), table.ann.reads("party"), table.bob.reads("rules")):
        assert "Come <strong>now</strong>" in on_show(html)
        assert "zqx" not in html
        assert "Put away" not in html
    assert "Put away" in seen_by(table.referee)
    table.referee.taps("put-away")
    assert "The Wire" not in on_show(live.read()) + seen_by(table.ann)
    assert "Come" in table.ann.reads("page", wire)


def test_showing_reveals_a_hidden_page_and_undoing_that_leaves_no_trace(table):
    villain = illustrated(table, "zqx-villain", "person", hidden=True)
    table.referee.taps("show-page", villain)
    shown = table.number
    assert "zqx-villain" in table.ann.reads("cast")
    table.referee.taps("put-away")
    table.referee.taps("undo", shown, through=table.number)
    assert "zqx" not in table.ann.reads("log") + table.ann.reads("cast")
    assert table.ann.get(villain.picture_url).status_code == 404


def test_undo_and_rewind_bring_back_what_was_shown_before(table):
    first, second = table.write_page("Lil"), table.write_page("Zev")
    table.referee.taps("show-page", first)
    start = table.number
    table.referee.taps("show-page", second)
    table.referee.taps("put-away")
    table.referee.taps("undo", table.number)
    assert "Zev" in seen_by(table.ann)
    table.referee.taps("rewind", start + 1)
    assert "Lil" in seen_by(table.ann)
    table.referee.taps("rewind", start)
    assert "<details" not in seen_by(table.ann)


@pytest.mark.parametrize("route", ["set-page-hidden", "set-page-deleted"])
def test_a_page_that_is_hidden_or_deleted_comes_down_and_stays_down(table, route):
    lil = table.write_page("Lil")
    table.referee.taps("show-page", lil)
    for on in ("yes", "no"):
        table.referee.taps(route, lil, on=on)
        assert "Lil" not in seen_by(table.ann)


def test_a_deleted_page_cannot_be_shown(table):
    lil = table.write_page("Lil")
    table.referee.taps("set-page-deleted", lil, on="yes")
    assert "Restore it first" in table.referee.is_refused("show-page", lil)


def test_a_title_and_the_end_of_a_session_put_away_what_is_shown(table):
    lil = table.write_page("Lil")
    table.referee.taps("show-page", lil)
    table.referee.taps("set-title-card", title="  The   Docks ")
    assert table.last.text == "A title card: The Docks"
    assert "Lil" not in seen_by(table.ann)
    assert "The Docks</bdi>" in table.referee.reads("television-setup")
    assert "needs a title" in table.referee.is_refused("set-title-card", subtitle="Midnight")
    table.referee.taps("show-page", lil)
    table.play_session()
    assert "Lil" not in seen_by(table.ann)
    assert "The end of session 1" in table.referee.reads("television-setup")


def test_anyone_points_for_all_to_see_and_no_log_says_so(table):
    ceres, vesta = illustrated(table, "Ceres"), illustrated(table, "Vesta")
    table.referee.taps("show-page", ceres)
    shown, readable = table.number, Entry.objects.readable(by_referee=True)
    before, stream = readable.count(), Stream(table.bob, "party")
    for x in (100, 333):
        table.ann.taps("point", picture_id=ceres.picture_id, x=x, y=1000)
    assert 'x="33.3%" y="100.0%"' in stream.read()
    assert "<bdi>Ann</bdi> points" in seen_by(table.referee)
    assert readable.count() == before
    assert "put away" in table.ann.is_refused("point", picture_id=vesta.picture_id, x=1, y=1)
    table.referee.taps("undo", shown)
    table.referee.taps("show-page", ceres)
    assert "points" not in seen_by(table.bob)


def test_what_is_shown_costs_a_tap_nothing_and_a_page_one_query_or_two_for_a_map(table):
    lil, ceres = illustrated(table, "Lil", "person"), illustrated(table, "Ceres")

    def cost():
        tap = queries(lambda: table.ann.post("roll", table.joe, roll="stat.will"))
        return tap, queries(lambda: table.ann.get("party"))

    cost()
    tap, page = cost()
    for shown, more in ((lil, 1), (ceres, 2)):
        table.referee.taps("show-page", shown)
        assert cost() == (tap, page + more)
    table.referee.taps("put-away")
    assert cost() == (tap, page)


def test_what_is_shown_travels_in_a_campaign_file(table):
    table.referee.taps("show-page", table.write_page("Lil"))
    import_campaign(table.outsider, download(table.referee, "export-campaign"))
    assert table.outsider.campaign != table.campaign
    assert "Lil" in seen_by(table.outsider)
