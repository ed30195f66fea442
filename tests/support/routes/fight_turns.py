from types import SimpleNamespace

from ..fights import Brawl
from . import EDITORS, MEMBERS, REFEREE, get, post

IN_THE_OPEN = "What happens in a fight is seen by the table."


def scene(table):
    vet = table.recruit(table.ann, "Vet", level=5)
    mim = table.recruit(table.ann, "Mim", kind="psi-warlock")
    guard = table.recruit(table.ann, "Guard", kind="bodyguard", level=10)
    brawl = Brawl(table, who=[vet, mim, guard])
    brawl.shoot("Vet", "Thug 1")
    brawl.declare("Mim", f"psi.{brawl['Mim'].hero.sheet.studies.talents[0][0].id}", "Thug 1")
    brawl.step("lock")
    brawl.rolls("Thug 1", 2)
    brawl.rolls("Mim", 2)
    vet, mim, guard, _, thug = (one.id for one in brawl.lineup.everyone)
    return SimpleNamespace(
        vet=vet,
        mim=mim,
        guard=guard,
        thug=thug,
        hit=brawl.hit_by("Thug 1"),
        moment=brawl.lineup.moment,
    )


def routes(s):
    roll = {"psyche": "aggression-1", "target": "", "difficulty": 4, "round": 1}
    return {
        "rocketship:turn_tray": [get(EDITORS, s.vet, **roll)],
        "rocketship:take_turn": [post(EDITORS, s.vet, **roll), post(REFEREE, s.thug, successes=1)],
        "rocketship:fight_rung_tray": [get(EDITORS, s.mim)],
        "rocketship:fight_rung": [post(EDITORS, s.mim, rung=1)],
        "rocketship:hit_tray": [get(MEMBERS, hit=s.hit)],
        "rocketship:react": [post(EDITORS, s.vet, hit=s.hit, shtick="commando-training", faces=6)],
        "rocketship:decline": [post(EDITORS, s.guard, moment=s.moment)],
        "rocketship:pass": [post(EDITORS, s.vet, round=1)],
        "rocketship:amend_hit": [post(REFEREE, hit=s.hit, damage=1, targets=s.mim)],
        "rocketship:step": [post(REFEREE, step="everyone", moment=s.moment)],
    }
