from types import SimpleNamespace

from sheets.rocketship.models import Hero

from . import EDITORS, MEMBERS, REFEREE, get, post

LEVEL = {"skills": ["brawl", "melee", "dance", "drive"], "psyche": "aggression"}
CREATION = {"focus": "soul", "class_id": "soldier", "bonus": ["will", "guile"]} | {
    f"points-{skill}": 2
    for skill in ["pistols", "rifles", "stealth", "drive", "medical", "acting", "dance", "forgery"]
}


def scene(table):
    hero = table.recruit(table.ann, "Vet", level=3)
    table.referee.taps("start-session", 1)
    table.referee.taps("adjust", hero, number="stat.will", amount=1, reason="grit")
    Hero.objects.filter(pk=hero).update(complications=["red-mist"], damage=3)
    psi = table.recruit(table.ann, "Mim", kind="psi-warlock")
    talent = table.hero(psi).sheet.studies.talents[0][0].id
    table.ann.taps("roll", psi, roll=f"talent.{talent}", successes=2)
    gun = table.item(hero, "revolver").pk
    table.ann.taps("mark", hero, item=gun)
    spray = table.item(hero, "healing-spray").pk
    return SimpleNamespace(hero=hero, ally=table.sam, gun=gun, spray=spray, psi=psi, talent=talent)


def foreign(table, s):
    gun = table.item(table.stranger, "revolver").pk
    return {"hero": table.stranger, "ally": table.stranger, "gun": gun}


def routes(s):
    hero, ruling = s.hero, {"number": "stat.will", "amount": 1, "reason": "grit"}
    return {
        "rocketship:builder": [get(MEMBERS)],
        "rocketship:builder_step": [
            get(MEMBERS, "kit"),
            post(MEMBERS, "name", name="Dot", level=2, quick="soldier"),
        ],
        "rocketship:sheet": [get(MEMBERS, hero), get(MEMBERS, hero, live=0)],
        "rocketship:rung_tray": [get(EDITORS, s.psi)],
        "rocketship:rung": [post(EDITORS, s.psi, rung=1, target=s.ally)],
        "rocketship:hand": [post(EDITORS, hero, item=s.gun, quantity=1, to=s.ally)],
        "rocketship:studies_tray": [get(EDITORS, s.psi)],
        "rocketship:study": [post(EDITORS, s.psi, kind="talents", unlearn=s.talent)],
        "rocketship:numbers": [get(MEMBERS, hero, of="life")],
        "rocketship:adjust": [post(REFEREE, hero, **ruling)],
        "rocketship:lift": [post(REFEREE, hero, **ruling)],
        "rocketship:lift_complication": [post(REFEREE, hero, complication="red-mist")],
        "rocketship:roll_tray": [
            get(EDITORS, hero, roll=f"item.{s.gun}", difficulty=4, edge=1, psyche="aggression-1")
        ],
        "rocketship:roll": [
            post(EDITORS, hero, roll=f"item.{s.gun}", difficulty=4, edge=1, psyche="aggression-1"),
            post(EDITORS, hero, roll="stat.will", faces="6 6"),
            post(EDITORS, hero, roll="stat.will", successes=1),
        ],
        "rocketship:spend": [post(EDITORS, hero, kind="aggression")],
        "rocketship:life_tray": [get(MEMBERS, hero)],
        "rocketship:life": [post(EDITORS, hero, change="damage", amount=1)],
        "rocketship:shtick_tray": [get(EDITORS, hero, shtick="combat-leader")],
        "rocketship:shtick": [post(EDITORS, hero, shtick="combat-leader", ally=s.ally)],
        "rocketship:item_tray": [get(EDITORS, hero, item=s.gun), get(EDITORS, hero, item=s.spray)],
        "rocketship:mark": [post(EDITORS, hero, item=s.gun)],
        "rocketship:reload": [post(EDITORS, hero, item=s.gun)],
        "rocketship:restock": [post(EDITORS, hero, item=s.gun, spare=3, reason="looted")],
        "rocketship:treat": [post(EDITORS, hero, item=s.spray, patient=hero)],
        "rocketship:drop": [post(EDITORS, hero, item=s.gun)],
        "rocketship:add_tray": [get(EDITORS, hero)],
        "rocketship:add": [post(EDITORS, hero, name="Rope", quantity=1)],
        "rocketship:cash_tray": [get(EDITORS, hero)],
        "rocketship:cash": [post(EDITORS, hero, amount=5, direction="spend")],
        "rocketship:languages": [post(EDITORS, hero, languages="English")],
        "rocketship:creation_page": [get(EDITORS, hero)],
        "rocketship:correct_creation": [post(EDITORS, hero, **CREATION)],
        "rocketship:level_page": [
            get(EDITORS, hero, 2, **LEVEL),
            get(EDITORS, hero, 3, suggest=""),
        ],
        "rocketship:choose_level": [post(EDITORS, hero, 2, **LEVEL)],
    }
