"""An enemy's name, figures, dice and life stay behind the referee's screen."""

import re

from rsecampaign.campaigns.models import Picture
from rsecampaign.story.models import Page
from sheets.rocketship.models import CastFigures
from tests.support.fights import Brawl, villain
from tests.support.samples import AWKWARD_NAME
from tests.support.streams import Stream, read_together

CLAW = {"name": "Claw", "ranks": 5, "multiplier": 1}
# Its name, its full life, its life once hurt, its picture, and the caption of its dice.
SECRETS = r"Zhang|(?<![\w-])(871|868|865)(?![\w-])|/picture/|, Claw"


def test_nothing_of_a_hidden_villain_reaches_a_player(table):
    page = villain(table.campaign, hidden=True, life=871, attacks=[CLAW])
    picture = Picture.objects.create(campaign=table.campaign, data=b"", for_all_members=False)
    Page.objects.filter(pk=page).update(picture=picture)
    brawl, ann, seen = Brawl(table, 0, cast=page), table.ann, []
    streams = [Stream(one, "rocketship:fight") for one in (table.referee, ann)]
    joe, zhang = brawl["Joe"].id, brawl["Zhang"].id

    def look(*answers):
        behind, streamed = read_together(*streams)
        assert "Zhang" in behind
        pages = [ann.reads("rocketship:fight"), ann.reads("log"), ann.reads("fighter_tray", joe)]
        seen.extend([streamed, *pages, ann.reads("turn_tray", joe), *answers])

    brawl.shoot("Joe", "Zhang", by=ann)
    brawl.declare("Sam", "skill", "Zhang", skill="skill.stealth")
    look(ann.is_refused("bid", zhang, edge=1, status_code=403))
    brawl.step("lock")
    look()
    contest = table.bob.taps("take_turn", brawl["Sam"].id, successes=1)
    look(ann.taps("take_turn", joe, successes=1).text, contest.text)
    brawl.rolls("Zhang", 2)
    look(ann.reads("hit_tray", hit=brawl.hit_by("Zhang")), ann.reads("hit_tray", hit=f"1-{joe}-0"))
    assert (table.last.rolls, len(table.last.referee_rolls[0]["dice"])) == ([], 6)
    brawl.step("apply")
    brawl.rule("Zhang", "damage", amount=3)
    table.referee.taps("undo", table.number)
    look()
    assert [found for html in seen for found in re.finditer(SECRETS, html)] == []
    assert "A stranger hits Joe for 2" in seen[-3]
    assert re.search(SECRETS, table.referee.reads("log"))

    Page.objects.filter(pk=page).update(hidden=False)
    assert "Khibor Zhang" in ann.reads("rocketship:fight")


def test_one_of_the_cast_fights_with_their_figures_as_they_are_now(table):
    page = villain(table.campaign, AWKWARD_NAME, attacks=[CLAW, CLAW | {"name": "Tail"}])
    brawl = Brawl(table, 0, cast=page)
    brawl.declare(AWKWARD_NAME, "attack.1", "Joe", edge=5)
    CastFigures.objects.update(values={"life": 40})
    assert brawl.life(AWKWARD_NAME) == [40]
    assert "<b>Зоя" not in table.referee.reads("rocketship:fight")
    brawl.step("lock", "extras")
    assert table.last.referee_rolls[0]["caption"].endswith("Fists")
