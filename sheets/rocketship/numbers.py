"""Every number on a sheet has a key, by which it is explained and adjusted."""

from dataclasses import dataclass

from rsecampaign.rules.rocketship.rolls import Action
from rsecampaign.rules.rocketship.sheet import Adjustment, Figure, Source
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS, other_kind
from rsecampaign.web.errors import NotFound

from .models import Hero


@dataclass(frozen=True)
class Number:
    key: str
    label: str
    figure: Figure
    rulings: list[Adjustment]


def number_of(hero: Hero, key: str) -> Number:
    label, figure = _explain(hero, key)
    return Number(key, label, figure, [one for one in hero.sheet.adjustments if one.number == key])


def _explain(hero: Hero, key: str) -> tuple[str, Figure]:
    sheet, book = hero.sheet, hero.book
    match key.split("."):
        case ["life"]:
            sources = [Source("Full life", sheet.life_max.value), Source("Damage", -hero.damage)]
            return "Life", Figure(tuple(sources))
        case ["life_max"]:
            return "Full life", sheet.life_max
        case ["ship_pool"]:
            return "Station pool", Figure(tuple(sheet.sources.get("ship_pool", ())))
        case ["stat", stat] if stat in STATS:
            return stat.title(), sheet.stat(stat)
        case ["skill", skill] if skill in book.skills:
            return book.skills[skill].name, sheet.skill(skill)
        case ["psyche", kind] if kind in PSYCHE_KINDS:
            return f"{kind.title()} pool", sheet.psyche(kind)
        case ["left", kind] if kind in PSYCHE_KINDS:
            psyche = hero.psyche
            sources = [
                Source("Pool", psyche.pool[kind]),
                Source("Spent tonight", -psyche.spent[kind]),
                Source(f"Set aside by spending {other_kind(kind)}", -psyche.aside[kind]),
            ]
            return f"{kind.title()} left", Figure.of(sources)
        case ["multiplier", item] if item in book.equipment and book.equipment[item].skill:
            weapon = book.equipment[item]
            return f"{weapon.name} multiplier", Action.with_weapon(sheet, weapon).multiplier()
        case ["sessions"]:
            sources = [Source("Played here", hero.attended), Source("Credit", hero.sessions_credit)]
            return "Sessions survived", Figure.of(sources, most=10**9)
    raise NotFound("The sheet has no such number.")
