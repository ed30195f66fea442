"""The television's scenes."""

import re

import pytest
from django.utils.html import strip_tags

from rsecampaign.campaigns.models import Picture
from rsecampaign.campaigns.texts import version_of
from rsecampaign.rules.lead_or_gold import GAME
from sheets.rocketship.models import Hero
from tests.support.fights import Brawl
from tests.support.queries import queries
from tests.support.renegades import SLOOP, Crew
from tests.support.ships import Flight
from tests.support.showing import Television, illustrated


@pytest.fixture
def television(table):
    return Television(table)


def words(html):
    return " ".join(strip_tags(html).split())


def scene(television):
    """The words of the scene, apart from the log beneath it."""
    html = re.search(r'<div id="scene".*?(?=<div id="party")', television.read(), re.DOTALL)[0]
    return words(html)


def test_the_title_is_the_scenes_or_else_the_episodes_the_serials_or_the_campaigns(each_table):
    table, television = each_table, Television(each_table)
    table.write_page("zqx-serial", "serial", hidden=True)
    table.referee.taps("save-recap", 1, "title", text="Adrift", version=version_of(""))
    assert scene(television).endswith("Raiders of Ceres")
    table.referee.taps("start-session", 1)
    table.write_page("Mutiny", "serial")
    assert scene(television).endswith("Mutiny · Episode 1 Adrift")
    table.referee.taps("set-title-card", title="The Docks", subtitle="Midnight")
    assert scene(television).endswith("Adrift The Docks Midnight")
    table.referee.taps("end-session", 1)
    table.referee.taps("start-session", 2)
    assert scene(television).endswith("Episode 2 Mutiny")
    assert "zqx" not in television.read()


def test_a_picture_is_served_only_while_it_is_shown(table, television):
    lil = illustrated(table, "Lil", "person", text="Keeps a bar", secret="zqx-spy")
    assert not television.serves(lil.picture_id)
    table.referee.taps("show-page", lil)
    assert scene(television) == "Lil Keeps a bar"
    assert f"/tv/{television.token}/{lil.picture_id}/" in television.read()
    assert "zqx" not in television.read()
    assert television.serves(lil.picture_id)
    table.referee.taps("put-away")
    assert not television.serves(lil.picture_id)


def test_a_fight_takes_the_screen_and_keeps_its_secrets(table, television):
    lil = illustrated(table, "Lil", "person")
    zev = illustrated(table, "zqx-Zev", "person", hidden=True)
    chart = table.write_page("Chart", "handout")
    table.referee.taps("show-page", chart)
    brawl = Brawl(table, cast=[lil.pk, zev.pk])
    table.referee.taps("impose-condition", who=f"character.{table.joe}", name="Lost", until="fight")
    shown = scene(television)
    for part in ("Round 1", "Joe", "Lost", "Dock Thug ×2", "Lil", "A stranger"):
        assert part in shown
    assert shown.count(" of ") == 2, "Only the heroes' life is public."
    assert "Waiting for Joe and Sam" in words(television.read())
    assert "zqx" not in television.read()
    assert f'src="/tv/{television.token}/{lil.picture_id}/"' in television.read()
    assert [television.serves(one.picture_id) for one in (lil, zev)] == [True, False]
    table.referee.taps("show-page", chart)
    assert scene(television) == "Chart"
    table.referee.taps("put-away")
    table.referee.taps("end_fight", fight=brawl.lineup.fight.pk)
    assert "Round" not in scene(television)
    assert not television.serves(lil.picture_id)


def test_a_fight_left_for_next_time_gives_way_to_the_ending_until_it_is_played(table, television):
    brawl = Brawl(table)
    table.play_session()
    assert "The end of session 1" in scene(television)
    brawl.step("lock")
    assert "Round 1" in scene(television)


def test_a_dogfight_shows_how_bogies_look_and_not_their_figures(table, television):
    Flight(table).meets("ace")
    shown = scene(television)
    assert "Dogfight, turn 1" in shown
    assert "Ace 1 Unhurt Lark" in shown


def test_lead_or_gold_shows_its_fight_and_its_battle(table):
    table.begin(GAME)
    television, crew = Television(table), Crew(table)
    crew.fight(crew.joe, crew.foe())
    ships = [crew.launch("Gull", SLOOP), crew.launch("Shark", SLOOP, hostile="on")]
    crew.launch("zqx-reserve", SLOOP, hostile="on")
    table.referee.taps("crafts:start", who=ships)
    shown = scene(television)
    assert re.search("Round 1 .* is up .*Joe.*Vane.* Battle, round 1 .*Gull.*Shark", shown)
    assert "zqx" not in shown
    assert "Greed" not in television.read()


def test_the_night_ends_with_who_lived_who_died_and_who_rose(table, television):
    absent, green = (table.recruit(table.ann, name) for name in ("Away", "Green"))
    face = Picture.objects.create(campaign=table.campaign, data=b"a face")
    table.campaign.characters.filter(pk=table.sam).update(portrait=face)
    Hero.objects.exclude(pk=green).update(sessions_credit=2)
    table.play_session(**{f"fate-{table.sam}": "died", f"fate-{absent}": "absent"})
    assert scene(television).endswith("Joe Survived Rises to level 2 Green Survived Sam Died")
    assert television.serves(face.pk)
    table.referee.taps("start-session", 2)
    assert not television.serves(face.pk)


def test_a_concluded_campaign_is_not_to_be_continued(table, television):
    table.play_session()
    assert "To be continued!" in scene(television)
    table.referee.taps("conclude")
    assert "The End Joe" in scene(television)


def test_only_public_clocks_are_on_it(table, television):
    table.referee.taps("start-counter", name="The reactor", segments=6, value=2)
    table.referee.taps("start-counter", name="zqx-doom", segments=4, hidden="on")
    assert re.search(r'id="counters".*The reactor.*?</ul>', television.read())
    assert "zqx" not in television.read()


def test_its_queries_do_not_grow_with_the_party(table, television):
    def counted():
        table.play_session()
        return queries(lambda: table.visitor.get("television", television.token))

    counted()
    few = counted()
    for number in range(4):
        table.recruit(table.ann, f"Hero {number}")
    assert counted() == few
