"""A traitor stays secret, and a showing that is undone leaves every screen."""

import pytest

from rsecampaign.campaigns.models import TelevisionLink
from tests.support.story import retype
from tests.support.streams import Stream


@pytest.fixture
def table(each_table):
    return each_table


@pytest.fixture
def serial(table):
    table.referee.taps("start-session", 1)
    return table.write_page("Mutiny", "serial")


def screens(person, *routes):
    return "".join(person.reads(*route) + Stream(person, *route).read() for route in routes)


def test_a_traitor_is_secret_until_revealed(table, serial):
    rae, lil = table.referee, table.write_page("Lil")
    routes = [("story",), ("page", serial), ("page", lil), ("log",), ("glance",)]

    def told():
        pages = screens(table.ann, *routes) + table.ann.reads("print-chronicle")
        return "villain" in pages.lower() or "against <bdi>Lil" in pages

    rae.taps("set-plan", serial, opens_with=1, villain=lil.pk, featuring=[lil.pk])
    assert not told()
    assert table.ann.get("page", serial).context["featuring"] == [lil]
    assert "Reveal the villain" in rae.reads("page", serial)
    rae.taps("set-villain-secret", serial, on="no")
    revealed = table.last
    assert revealed.text == "The villain of Mutiny is Lil"
    assert table.ann.get("page", serial).context["villain"] == lil
    rae.taps("undo", revealed.number)
    assert not told()


def test_a_new_plan_keeps_a_villain_revealed_but_not_their_successor(table, serial):
    rae, lil, zev = table.referee, table.write_page("Lil"), table.write_page("Zev")
    assert "no villain yet" in rae.is_refused("set-villain-secret", serial, on="no")
    rae.taps("set-plan", serial, opens_with=1, villain=lil.pk)
    rae.taps("set-villain-secret", serial, on="no")
    for villain, seen in ((lil, lil), (zev, None)):
        rae.taps("set-plan", serial, opens_with=1, episodes=5, villain=villain.pk)
        assert table.ann.get("page", serial).context["villain"] == seen


def test_a_hidden_villain_can_be_shown_as_a_friend(table, serial):
    rae, zev = table.referee, table.write_page("Zev", hidden=True)
    rae.taps("set-plan", serial, opens_with=1, villain=zev.pk)
    rae.taps("set-villain-secret", serial, on="yes")
    rae.taps("set-page-hidden", zev, on="no")
    assert "villain" not in screens(table.ann, ("story",), ("page", zev), ("log",)).lower()


@pytest.mark.parametrize("later", ["nothing", "writing", "a death"])
def test_undoing_a_showing_withdraws_the_name_from_every_screen(table, serial, later):
    rae, villain = table.referee, table.write_page("zqx-Zev", hidden=True)
    rae.taps("set-television", on="yes")
    television = ("television", TelevisionLink.objects.get(campaign=table.campaign).token)
    rae.taps("set-plan", serial, opens_with=1, villain=villain.pk)
    rae.taps("set-page-hidden", villain, on="no")
    shown, open_page = table.number, Stream(table.ann, "page", villain)
    assert "zqx" in screens(table.visitor, television)
    if later == "writing":
        retype(rae, "save-page-text", villain, "text", was="", now="A cad")
        retype(rae, "save-page-text", villain, "title", was="zqx-Zev", now="zqx-Count")
    elif later == "a death":
        rae.taps("set-page-dead", villain, on="yes")
    rae.taps("undo", shown, through=table.number)

    routes = [("story",), ("cast",), ("page", serial), ("session", 1), ("log",), ("party",)]
    assert "zqx" not in screens(table.ann, *routes) + screens(table.visitor, television)
    assert not any(part.shown for part in table.ann.get("search", q="zqx").context["sections"])
    assert open_page.read() is None
    assert "Undone: “Enter zqx-Zev”" in rae.reads("log")
