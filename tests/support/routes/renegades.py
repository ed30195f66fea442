from types import SimpleNamespace

from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.story.models import Page
from sheets.lead_or_gold.models import Fighter

from ..renegades import PISTOL, Crew
from . import EDITORS, MEMBERS, REFEREE, get, post

CHOICES = {"culture": "calderian", "virtues-calderian": "Honor", "personal_virtues": "Glory"}
FIGURES = {"virtues": "Greed", "flaws": "Pride", "weapons": "rifle", "armor": "leather"}


def scene(table):
    table.begin(GAME)
    crew = Crew(table)
    foe = crew.foe()
    crew.attacks(crew.joe, foe, 0, 3, weapon=PISTOL)
    crew.settles()
    return SimpleNamespace(
        character=table.joe, hero=crew.joe, foe=foe, page=table.write_page("Zev").pk
    )


def foreign(table, s):
    stranger = Fighter.objects.get(character=table.stranger).pk
    page = Page.objects.create(campaign=table.elsewhere, kind="person", title="Theirs")
    return {"character": table.stranger, "hero": stranger, "foe": stranger, "page": page.pk}


def routes(s):
    feat = {"words": "Dark", "complexity": 2, "keyed": "Honor", "modifier": 1, "medium": "cards"}
    return {
        "gold:builder": [get(MEMBERS, ready="lord-dragon")],
        "gold:standing": [get(MEMBERS, **CHOICES)],
        "gold:create": [post(MEMBERS, name="Zed", weapons="rifle", armor="leather", **CHOICES)],
        "gold:newest": [get(MEMBERS)],
        "gold:sheet": [get(MEMBERS, s.character), get(MEMBERS, s.character, live=0)],
        "gold:revision": [get(EDITORS, s.hero)],
        "gold:revise": [post(EDITORS, s.hero, **CHOICES)],
        "gold:roll_tray": [get(EDITORS, s.hero, deed="attack", weapon=0), get(REFEREE, s.foe)],
        "gold:roll": [
            post(EDITORS, s.hero, **feat),
            post(EDITORS, s.hero, deed="attack", against=s.foe, weapon=0, ours=2),
        ],
        "gold:adjust_tray": [get(EDITORS, s.hero), get(REFEREE, s.foe)],
        "gold:reload": [post(EDITORS, s.hero, weapon=PISTOL)],
        "gold:take": [post(EDITORS, s.hero, weapon="rifle")],
        "gold:drop": [post(EDITORS, s.hero, weapon=0)],
        "gold:purse_tray": [get(EDITORS, s.hero)],
        "gold:gold": [post(EDITORS, s.hero, amount=5, direction="gain")],
        "gold:plunder": [post(EDITORS, s.hero, name="Spyglass")],
        "gold:cast_roll_tray": [get(REFEREE)],
        "gold:cast_roll": [post(REFEREE, who="enemy.fleet-marine", words="Dark", complexity=1)],
        "gold:wear": [post(EDITORS, s.hero, armor="leather")],
        "gold:cross": [post(EDITORS, s.hero, value="Duty", on="yes")],
        "gold:flaw": [post(REFEREE, s.hero, value="Pride", on="yes")],
        "gold:harm": [post(REFEREE, s.hero, damage="rifle", x=1, rank=0)],
        "gold:wounds": [post(REFEREE, s.hero, temporary=1, lasting=1)],
        "gold:dismiss": [post(REFEREE, s.foe)],
        "gold:call_tray": [get(REFEREE)],
        "gold:call": [post(REFEREE, who=s.character, words="Dark", complexity=1)],
        "gold:start_tray": [get(REFEREE)],
        "gold:start": [post(REFEREE, who=[s.hero, s.foe])],
        "gold:new_scene": [post(REFEREE)],
        "gold:foe_tray": [get(REFEREE)],
        "gold:bring_on": [
            post(REFEREE, name="Vane", number=2, **FIGURES),
            post(REFEREE, foe=f"cast.{s.page}"),
        ],
        "gold:figures_tray": [get(REFEREE, s.page)],
        "gold:set_figures": [post(REFEREE, s.page, **FIGURES)],
        "gold:date_tray": [get(REFEREE)],
        "gold:set_date": [post(REFEREE, day="2701-05-01", hour=3)],
        "gold:episode_tray": [get(REFEREE)],
    }
