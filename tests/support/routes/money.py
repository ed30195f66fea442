from datetime import date
from types import SimpleNamespace

from rsecampaign.money.models import Debt
from sheets.rocketship.models import Hero

from . import EDITORS, MEMBERS, REFEREE, get, post

TERMS = {"name": "Wages", "amount": "12.50", "due_on": "1936-03-01", "every": 7, "payments": 3}


def overdue(campaign):
    terms = {"name": "Rent", "amount": 5, "due_on": date(1935, 1, 1), "every": 30}
    return Debt.objects.create(campaign=campaign, **terms).pk


def scene(table):
    table.ann.taps("pay-in", amount=100, reason="A reward")
    Hero.objects.update(cash=50)
    return SimpleNamespace(hero=table.joe, debt=overdue(table.campaign))


def foreign(table, s):
    return {"hero": table.stranger, "debt": overdue(table.elsewhere)}


def routes(s):
    return {
        "purse": [get(MEMBERS), get(MEMBERS, live=0), get(MEMBERS, before=5)],
        "ledger-csv": [get(MEMBERS)],
        "pay-in-tray": [get(MEMBERS)],
        "pay-in": [post(EDITORS, amount=5, character=s.hero), post(MEMBERS, amount=5, reason="A")],
        "draw-out-tray": [get(MEMBERS)],
        "draw-out": [post(EDITORS, amount=5, character=s.hero, reason="Cigars")],
        "share-tray": [get(MEMBERS)],
        "share-purse": [post(MEMBERS, amount=10, who=s.hero)],
        "new-debt-tray": [get(REFEREE)],
        "new-debt": [post(REFEREE, **TERMS)],
        "debt-tray": [get(REFEREE, s.debt)],
        "write-debt": [post(REFEREE, s.debt, **TERMS)],
        "pay-debt": [post(MEMBERS, s.debt)],
        "remove-debt": [post(REFEREE, s.debt)],
    }
