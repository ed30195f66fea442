from types import SimpleNamespace

from rsecampaign.rules.lead_or_gold import GAME
from sheets.lead_or_gold.models import Contest, Fighter

from ..renegades import Crew
from . import EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    """Joe is up. Ann's other characters are outside the fight, one of them in mid-roll."""
    table.begin(GAME)
    crew = Crew(table)
    foe = crew.foe()
    crew.fight(crew.joe, foe)
    busy, late = (Fighter.objects.get(character=table.recruit(table.ann, n)).pk for n in "XY")
    crew.rolls(crew.sam, 3, seen="roller")
    secret = crew.contest.pk
    table.ann.taps("gold:roll", busy, words="Dark", ours=3)
    return SimpleNamespace(
        hero=crew.joe, foe=foe, late=late, contest=crew.contest.pk, secret=secret
    )


def foreign(table, s):
    stranger = Fighter.objects.get(character=table.stranger)
    table.outsider.taps(
        f"/campaigns/{table.elsewhere.pk}/renegades/fighters/{stranger.pk}/roll/", words="Dark"
    )
    return {
        "hero": stranger.pk,
        "foe": stranger.pk,
        "late": stranger.pk,
        "contest": Contest.objects.latest("pk").pk,
    }


def routes(s):
    return {
        "gold:fight": [get(MEMBERS), get(MEMBERS, live=0)],
        "gold:join": [post(EDITORS, s.late)],
        "gold:wait": [post(EDITORS, s.hero)],
        "gold:pass_turn": [post(EDITORS, s.hero)],
        "gold:end": [post(REFEREE)],
        "gold:rename": [post(REFEREE, s.foe, name="Lefty")],
        "gold:rewind_tray": [get(REFEREE)],
        "gold:move_on": [post(REFEREE)],
        "gold:contest": [get(MEMBERS, s.contest), get({"referee", "bob"}, s.secret).secret],
        "gold:answer": [post(EDITORS, s.contest, stage="actor", expend="Duty", choice="stand")],
        "gold:call_off": [post(REFEREE, s.contest)],
    }
