"""Every hero's numbers, for showing a referee what a change of packs would do to them."""

from collections.abc import Iterator

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.rolls import Action

from .heroes import in_play, with_book
from .models import Hero


def readings(campaign: Campaign) -> list[tuple[str, dict[str, object]]]:
    return [(hero.name, dict(_numbers(hero))) for hero in with_book(campaign, in_play(campaign))]


def _numbers(hero: Hero) -> Iterator[tuple[str, object]]:
    sheet = hero.sheet
    if taken := sheet.character_class:
        yield "Class", taken.name + " (retired)" * taken.retired
    yield "Full life", sheet.life_max.value
    yield from ((stat.title(), value) for stat, value in sheet.stats.items())
    yield from ((f"{kind.title()} pool", dice) for kind, dice in sheet.pool.items())
    yield from ((sheet.book.skills[key].name, ranks) for key, ranks in sheet.ranks.items())
    for weapon in (item for item in sheet.gear if item.skill):
        yield f"{weapon.name} multiplier", Action.with_weapon(sheet, weapon).multiplier().value
    yield from ((shtick.name, "a shtick") for shtick in sheet.active_shticks)
    yield from ((warning, "a warning") for warning in sheet.warnings)
