"""The least that shared tests need to know to play each game. A new game adds itself to DRIVERS."""

from collections.abc import Callable
from typing import NamedTuple

from rsecampaign.rules import lead_or_gold, rocketship
from rsecampaign.rules.rocketship.quick_build import quick_build
from sheets.lead_or_gold.actions import values
from sheets.lead_or_gold.packs import rulebook_of
from sheets.rocketship.actions.growth import create_hero

from .samples import BOOK


class Driver(NamedTuple):
    namespaces: tuple
    """Of its routes, which tests name without one."""
    recruit: Callable
    """Given a tap and a name, makes a character and returns its id."""
    actor: Callable
    """Given a character, the id that the route "roll" takes."""
    roll: dict
    call: dict
    enemy: str


def _hero(tap, name, level=1, kind="soldier"):
    choices = quick_build(BOOK, BOOK.classes[kind], level)
    return create_hero(tap, name=name, choices=choices, level=level).pk


def _renegade(tap, name):
    dragon = rulebook_of(tap.campaign).characters["lord-dragon"]
    armed = dragon.model_copy(update={"weapons": ("large-blade", "small-pistol")})
    return values.create(tap, name=name, choices=armed).character_id


DRIVERS = {
    rocketship.GAME: Driver(
        namespaces=("rocketship", "vessels"),
        recruit=_hero,
        actor=lambda character: character.pk,
        roll={"roll": "stat.will", "difficulty": 4},
        call={"roll": "stat.will", "difficulty": 4},
        enemy="dock-thug",
    ),
    lead_or_gold.GAME: Driver(
        namespaces=("gold", "crafts"),
        recruit=_renegade,
        actor=lambda character: character.fighter.pk,
        roll={"words": "Dark", "medium": "coins"},
        call={"words": "Dark", "complexity": 1},
        enemy="fleet-marine",
    ),
}
