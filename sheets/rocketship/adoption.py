"""What a change of packs does to the heroes."""

from collections.abc import Iterator
from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.choices import Choices, keeping_training
from rsecampaign.rules.rocketship.rolls import Action
from rsecampaign.rules.rocketship.rulebook import Rulebook
from sheets.game import Reading, Readings

from .heroes import in_play, with_book
from .models import Hero, Item
from .packs import rulebook_of


def readings(campaign: Campaign) -> Readings:
    return [(hero.name, list(_numbers(hero))) for hero in with_book(campaign, in_play(campaign))]


def _numbers(hero: Hero) -> Iterator[Reading]:
    sheet = hero.sheet
    if taken := sheet.character_class:
        yield Reading("class", "Class", f"{taken.name} (retired)" if taken.retired else taken.name)
    yield Reading("life", "Full life", sheet.life_max.value)
    for stat, value in sheet.stats.items():
        yield Reading(f"stat.{stat}", stat.title(), value)
    for kind, dice in sheet.pool.items():
        yield Reading(f"psyche.{kind}", f"{kind.title()} pool", dice)
    for key, ranks in sheet.ranks.items():
        yield Reading(f"skill.{key}", sheet.book.skills[key].name, ranks)
    for weapon in (item for item in sheet.gear if item.skill):
        multiplier = Action.with_weapon(sheet, weapon).multiplier().value
        yield Reading(f"multiplier.{weapon.id}", f"{weapon.name} multiplier", multiplier)
    for shtick in sheet.active_shticks:
        yield Reading(f"shtick.{shtick.id}", shtick.name, "a shtick")
    for warning in sheet.warnings:
        yield Reading(warning, warning, "a warning")


def refit(campaign: Campaign, before: Rulebook) -> Iterator[tuple[Item, dict[str, Any]]]:
    """Heroes keep their training. Gear takes its new name, and surplus rounds become spares."""
    book = rulebook_of(campaign)
    for hero in Hero.objects.filter(character__campaign=campaign):
        choices = Choices.model_validate(hero.choices)
        if (kept := keeping_training(book, choices, was=(before, choices))) != choices:
            hero.choices = kept.model_dump(mode="json")
            hero.save(update_fields=["choices"])
    items = Item.objects.filter(hero__character__campaign=campaign)
    for item in items.filter(equipment_id__in=before.equipment):
        was, now = before.equipment[item.equipment_id], book.equipment[item.equipment_id]
        # A file may have given it a name of its own.
        if item.name == was.name != now.name:
            item.name = now.name
            item.save(update_fields=["name"])
        surplus = max(0, item.loaded - (now.capacity or item.loaded))
        yield item, {"loaded": item.loaded - surplus, "spare": item.spare + surplus}
