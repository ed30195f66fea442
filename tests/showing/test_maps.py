from io import BytesIO

from PIL import Image

from rsecampaign.campaigns import pictures
from rsecampaign.showing import pins
from tests.support.showing import Television, illustrated, pin, upload
from tests.support.streams import Stream
from tests.support.transfer import download, import_campaign


def size_of(response):
    return Image.open(BytesIO(response.content)).size


def sent_to(person, place):
    routes = [("page", place), ("log",)]
    pages = [person.reads(*route) + Stream(person, *route).read() for route in routes]
    return "".join([*pages, person.reads("search", q="pin")])


def test_a_secret_pin_reaches_no_player_until_it_is_revealed(each_table):
    table, television = each_table, Television(each_table)
    ceres, bar = illustrated(table, "Ceres"), table.write_page("Lil's Bar", "place")
    lair = table.write_page("zqx-lair", "place", hidden=True)
    gone = table.write_page("Gone", "place", hidden=True)
    table.referee.taps("set-page-deleted", gone, on="yes")
    pin(table, ceres, target=bar)
    cache = pin(table, ceres, "zqx-cache pin", target=bar, hidden="yes")
    pin(table, ceres, "zqx-door pin", target=lair)
    pin(table, ceres, "zqx-ruin pin", target=gone)
    table.referee.taps("show-page", ceres)
    sent = sent_to(table.ann, ceres) + table.ann.reads("page", bar) + television.read()
    assert f'href="{bar.get_absolute_url()}"' in table.ann.reads("party")
    assert "On the map of" in sent
    assert "zqx" not in sent
    assert lair.get_absolute_url() not in sent
    assert "zqx-door" in table.referee.reads("page", ceres)

    table.referee.taps("set-pin-hidden", cache, on="no")
    assert "zqx-cache" in table.ann.reads("party")
    assert "zqx-cache" in table.ann.reads("search", q="CACHE").replace("<mark>", "")
    table.referee.taps("undo", table.number)
    assert "zqx" not in sent_to(table.ann, ceres)
    table.referee.taps("set-page-hidden", lair, on="no")
    assert "zqx-door" in table.ann.reads("page", ceres)


def test_a_pin_on_a_hidden_map_is_not_given_away_by_the_page_it_leads_to(table):
    lil = table.write_page("Lil")
    pin(table, illustrated(table, "zqx-base", hidden=True), "pin", target=lil)
    assert "zqx" not in sent_to(table.ann, lil)


def test_a_pin_is_moved_and_removed_and_both_are_undone(table):
    ceres = illustrated(table, "Ceres")
    dock = pin(table, ceres, "<b>Док</b>")
    table.referee.taps("move-pin", dock, x=0, y=5)
    assert 'x="0.0%" y="0.5%"' in table.ann.reads("page", ceres)
    table.referee.taps("remove-pin", dock)
    assert "-pin-" not in table.ann.reads("page", ceres)
    table.referee.taps("undo", table.number - 1, through=table.number)
    page = table.ann.reads("page", ceres)
    assert 'x="25.0%" y="75.5%"' in page
    assert "&lt;b&gt;Док&lt;/b&gt;</text>" in page


def test_a_pin_needs_a_map_a_name_and_room(table, monkeypatch):
    def refusal(place, label="Dock"):
        return table.referee.is_refused("add-pin", place, x=1, y=1, label=label, hidden="no")

    ceres = illustrated(table, "Ceres")
    assert "Upload its map" in refusal(table.write_page("Vesta", "place"))
    assert "Name the pin" in refusal(ceres, " ")
    monkeypatch.setattr(pins, "MOST_PINS", 1)
    pin(table, ceres, "Bar")
    assert "at most" in refusal(ceres)


def test_a_map_is_kept_large_and_comes_through_a_campaign_file_with_its_pins(table):
    ceres = table.write_page("Ceres", "place")
    upload(table, ceres, (5000, 100))
    pin(table, ceres, target=table.write_page("Lil"), hidden="yes")
    oz = table.outsider
    copy = import_campaign(oz, download(table.referee, "export-campaign")).pages.get(kind="place")
    assert size_of(oz.get(copy.picture_url))[0] == pictures.MAP_SIDE
    theirs = copy.pins.get()
    assert (str(theirs), theirs.target.campaign, theirs.hidden) == ("Lil", copy.campaign, True)


def test_lists_load_a_thumbnail_that_is_made_once_even_for_an_old_picture(table, monkeypatch):
    chart = illustrated(table, "Chart", "handout")
    assert f'src="{chart.thumbnail_url}"' in table.ann.reads("handouts")
    assert size_of(table.ann.get(chart.picture_url, thumbnail="yes")) == (320, 240)
    monkeypatch.delattr(pictures, "_decoded")
    assert size_of(table.bob.get(chart.picture_url, thumbnail="yes")) == (320, 240)
    table.referee.taps("set-page-hidden", chart, on="yes")
    assert table.bob.get(chart.picture_url, thumbnail="yes").status_code == 404


def test_a_maps_preview_has_its_pins_and_a_referees_buttons(table):
    ceres = illustrated(table, "Ceres")
    pin(table, ceres, "Dock")
    cache = pin(table, ceres, "zqx-cache", hidden="yes")
    hers, theirs = (
        one.reads("link-preview", at=ceres.get_absolute_url()) for one in (table.referee, table.ann)
    )
    for address in (table.ann.url("set-pin-hidden", cache), table.ann.url("show-page", ceres)):
        assert address in hers
        assert address not in theirs
    assert "Dock" in theirs
    assert "zqx" not in theirs
