import json
import random

import pytest
from django.core.management import CommandError

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pack import built_in_pack
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.stars.chart import Chart, cruise_au
from rsecampaign.rules.rocketship.stars.entries import Lane, Star
from rsecampaign.rules.rocketship.stars.layout import lay_out
from tests.support.commands import run
from tests.support.samples import BOOK

CHART = BOOK.chart()
HEAD = "format: rsecampaign-pack/1\ngame: rocketship-empires\nid: far\nname: Far\n"
VEGA = HEAD + "stars: [{id: vega, name: Vega, x: 9.1234567, y: '21,9', z: −8.3}]\n"


def route(*arguments):
    return json.loads(run("route", *arguments, "--json"))


def test_the_quickest_route_from_sol_to_procyon_is_by_sirius():
    by_sirius = {"stars": ["Sol", "Sirius", "Procyon"], "days": 15, "fuel": 2}
    assert route("sol", " PROCYON") == by_sirius
    assert run("route", "Sol", "Procyon").endswith("15 days of jumping, 2 fuel\n")
    assert route("Barnard\u2019s star", "barnards-star")["fuel"] == 0


def test_no_lane_joins_alpha_centauri_to_sirius():
    assert "sirius" not in CHART.lanes_from("alpha-centauri")
    assert "9.6 light-years" in CHART.no_lane(CHART.stars["alpha-centauri"], CHART.stars["sirius"])


@pytest.mark.parametrize(
    ("start", "end", "au"), [(1.0, 1.5, "0.5"), (1.0, 1.1, "0.2"), (0.1, 0, "0.1"), (0, 2.8, "2.8")]
)
def test_the_length_of_a_cruise(start, end, au):
    assert str(cruise_au(start, end)) == au


def test_every_star_is_in_reach_and_has_worlds():
    assert len(CHART.stars) == 26
    for star in CHART.stars:
        assert CHART.route("sol", star).stars[-1].id == star
        assert 1 <= len(CHART.worlds_of(star)) <= 4
    assert all(world.text and world.hook for world in CHART.worlds.values())
    listed = json.loads(run("content", "--json"))["stars"][0]
    assert (listed["id"], listed["name"], listed["source"]) == ("sol", "Sol", "house")


def test_no_public_text_gives_away_a_place_that_might_be_hidden():
    entries = [*BOOK.stars.values(), *BOOK.worlds.values(), *BOOK.lanes.values()]
    assert not [(a.id, b.id) for a in entries for b in entries if a != b and a.name in b.text]


def test_routes_are_as_short_as_floyd_and_warshall_find():
    chance = random.Random(15)
    stars = [
        Star(id=f"s{n}", name="S", **{axis: chance.uniform(0, 18) for axis in "xyz"})
        for n in range(30)
    ]
    chart = Chart(stars)
    days = {a: {b: chart.lanes_from(a).get(b, 999) for b in chart.stars} for a in chart.stars}
    for via in days:
        for row in days.values():
            row.update({end: min(row[end], row[via] + days[via][end]) for end in days})
    assert all(chart.route("s0", end).days == days["s0"][end] for end in days if end != "s0")


def test_a_lane_of_exactly_the_reach_exists_and_whole_distances_are_not_rounded_up():
    spots = {"a": (0.1, 0.2), "b": (5.8, 7.8), "c": (1.9, 2.6)}
    chart = Chart(Star(id=key, name=key, x=x, y=y, z=0) for key, (x, y) in spots.items())
    assert chart.lanes_from("a") == {"b": 10, "c": 3}


def test_homebrew_adds_and_closes_lanes(saved):
    lanes = """lanes:
      - {id: far, name: Far, stars: [sol, vega], days: 3}
      - {id: shut, name: Shut, stars: [sirius, sol], closed: true}"""
    pack = saved(VEGA + lanes, "far.yaml")
    assert route("Vega", "Sol", "--pack", pack) == {"stars": ["Vega", "Sol"], "days": 3, "fuel": 1}
    assert route("Sol", "Sirius", "--pack", pack)["fuel"] > 1


@pytest.mark.parametrize(
    ("end", "pack", "message"),
    [
        ("Procion", HEAD, "no star “Procion”. Did you mean “procyon”"),
        ("Mars", HEAD, "Mars is a world"),
        ("Vega", VEGA, "Vega cannot be reached from Sol: the lanes go no nearer than Altair"),
        ("Sol", HEAD + "lanes: [{id: a, name: A, stars: [sol, oz]}]", "a.stars: .* no star “oz”"),
        ("Sol", HEAD + "lanes: [{id: a, name: A, stars: [sol, sol]}]", "two different stars"),
        ("Sol", HEAD + "worlds: [{id: a, name: A, star: oz}]", "a.star: .* no star “oz”"),
        ("Sol", VEGA.replace("9.1234567", "nan"), "number from -9999 to 9999"),
    ],
)
def test_a_message_names_the_cause(saved, end, pack, message):
    with pytest.raises(CommandError, match=message):
        run("route", "Sol", end, "--pack", saved(pack, "far.yaml"))


def test_a_hidden_star_takes_its_worlds_and_lanes_along():
    hidden = BOOK.hidden({"stars:sirius": True})
    assert {"worlds:the-anvil", "lanes:dog-star-run"} < hidden
    assert "sirius" not in [star.id for star in BOOK.chart(hidden).route("sol", "procyon").stars]


def test_a_lane_that_starts_hidden_can_be_revealed():
    lane = Lane(id="cut", name="Cut", stars=("sol", "altair"), days=1, hidden=True)
    book = Rulebook([built_in_pack().but(lanes=(lane,))])
    assert book.chart(book.hidden({})).route("sol", "altair").fuel > 1
    assert book.chart(book.hidden({"lanes:altair+sol": False})).route("sol", "altair").days == 1
    with pytest.raises(Refusal, match="cannot be reached"):
        Chart(book.stars.values(), hidden=[f"lanes:sol+{key}" for key in book.stars]).route(
            "sol", "sirius"
        )


def test_stars_in_one_spot_are_drawn_apart():
    twins = [Star(id=key, name=key, x=1, y=1, z=1) for key in "abc"]
    assert len(set(lay_out(twins, 1000, 700).values())) == 3
