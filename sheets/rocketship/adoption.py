"""What a change of packs does to the heroes."""

from collections.abc import Iterator

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.rolls import Action

from .heroes import in_play, with_book
from .models import Hero, Item
from .packs import rulebook_of


def readings(campaign: Campaign) -> list[tuple[str, dict[str, object]]]:
    return [(hero.name, dict(_numbers(hero))) for hero in with_book(campaign, in_play(campaign))]


def _numbers(hero: Hero) -> Iterator[tuple[str, object]]:
    sheet = hero.sheet
    if taken := sheet.character_class:
        yield "Class", f"{taken.name} (retired)" if taken.retired else taken.name
    yield "Full life", sheet.life_max.value
    yield from ((stat.title(), value) for stat, value in sheet.stats.items())
    yield from ((f"{kind.title()} pool", dice) for kind, dice in sheet.pool.items())
    yield from ((sheet.book.skills[key].name, ranks) for key, ranks in sheet.ranks.items())
    for weapon in (item for item in sheet.gear if item.skill):
        yield f"{weapon.name} multiplier", Action.with_weapon(sheet, weapon).multiplier().value
    yield from ((shtick.name, "a shtick") for shtick in sheet.active_shticks)
    yield from ((warning, "a warning") for warning in sheet.warnings)


def refit(campaign: Campaign) -> None:
    """Updates gear to newly adopted packs: new names, and surplus loaded rounds become spares."""
    equipment = rulebook_of(campaign).equipment
    for item in Item.objects.filter(hero__character__campaign=campaign, equipment_id__in=equipment):
        now = equipment[item.equipment_id]
        surplus = max(0, item.loaded - (now.capacity or item.loaded))
        if surplus or item.name != now.name:
            item.name = now.name
            item.loaded, item.spare = item.loaded - surplus, item.spare + surplus
            item.save(update_fields=["name", "loaded", "spare"])
