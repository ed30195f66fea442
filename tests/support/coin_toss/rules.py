from datetime import date
from typing import ClassVar, Literal

from rsecampaign.rules import packs
from rsecampaign.rules.games import Rules

GAME = "coin-toss"


class Enemy(packs.Entry):
    secret: ClassVar[bool] = True


class Rule(packs.Entry):
    pass


class Pack(packs.Pack):
    game: Literal["coin-toss"]
    enemies: tuple[Enemy, ...] = ()
    rules: tuple[Rule, ...] = ()


CORE = Pack(
    format="rsecampaign-pack/1",
    game=GAME,
    id="core",
    name="Coin Toss",
    enemies=[Enemy(id="cheat", name="Cheat"), Enemy(id="magpie", name="Magpie")],
    rules=[Rule(id="heads", name="Heads"), Rule(id="tails", name="Tails")],
)


class Rulebook:
    def __init__(self, stack, options=()):
        self.enemies = packs.Shelf("enemy", ((pack.id, pack.enemies) for pack in stack))
        self.rules = packs.Shelf("rule", ((pack.id, pack.rules) for pack in stack))

    def faults(self):
        return []


COIN_TOSS = Rules(
    title="Coin Toss",
    first_day=date(2000, 1, 1),
    pack=Pack,
    built_in_pack=lambda: CORE,
    built_in_text=CORE.model_dump_json,
    book=Rulebook,
    options={},
    printout=lambda book, document: None,
)
