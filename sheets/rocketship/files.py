"""A hero as a character file, and back."""

from functools import partial
from typing import Any

from rsecampaign.campaigns.export_spec import FileBody, ParsedFile
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.numbers import json_number
from rsecampaign.rules.rocketship.belongings import Gear
from rsecampaign.rules.rocketship.character_file import CharacterFile, read_character
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.rolls import prowess
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import Sheet
from rsecampaign.rules.words import count, listed, signed
from sheets.models import Character

from .actions.gear import Parcel, outfit
from .display import BEST_SKILLS
from .heroes import all_heroes, carried, with_book
from .models import Hero, Item

_AS_STORED = ("damage", "non_lethal", "had_first_aid", "shticks_used", "complications")


def write(member: Member, character: Character) -> FileBody:
    campaign = member.campaign
    [hero] = with_book(campaign, all_heroes(campaign).filter(pk=character.pk))
    sheet, psyche = hero.sheet, hero.psyche
    choices = Choices.model_validate(hero.choices).model_dump(mode="json", exclude_defaults=True)
    # Postgres keeps no order in a mapping, and a file should not depend on the database.
    choices["skill_points"] = dict(sorted(choices.get("skill_points", {}).items()))
    choices["levels"] = dict(sorted(choices.get("levels", {}).items(), key=lambda at: int(at[0])))
    used = {key: getattr(hero, key) for key in _AS_STORED} | {
        "psyche_spent": {kind: dice for kind, dice in psyche.spent.items() if dice},
        "psyche_aside": {kind: dice for kind, dice in psyche.aside.items() if dice},
        "adjustments": [vars(adjustment) for adjustment in sheet.adjustments],
    }
    keys = {
        "class": choices.pop("class_id"),
        "sessions_survived": sheet.sessions_survived,
        **choices,
        "cash": json_number(hero.cash),
        "gear": [_gear(item) for item in carried(hero)],
        **{key: value for key, value in used.items() if value},
    }
    return FileBody(keys, uses=[*sheet.ranks, *(card.id for card in sheet.studies.cards)])


def _gear(item: Item) -> dict[str, Any]:
    named = {"item": item.equipment_id} if item.equipment_id else {}
    ammo = {"loaded": item.loaded, "spare": item.spare}
    armed = item.equipment.capacity or any(ammo.values())
    return {**named, "name": item.name, "quantity": item.quantity, **(ammo if armed else {})}


def read(book: Rulebook, document: dict[str, Any]) -> ParsedFile:
    illegal: list[str] = []
    file, sheet = read_character(book, document, illegal.extend)
    character_class, life = book.classes[sheet.choices.class_id], sheet.life_max.value
    kit = [Gear(item=k.item, quantity=k.quantity, spare=k.spare) for k in character_class.kit]
    items = [_parcel(book, gear) for gear in (kit if file.gear is None else file.gear)]
    rulings = [f"{one.number} {signed(one.amount)} ({one.reason})" for one in file.adjustments]
    facts = [
        f"Level {sheet.level} {character_class.name}"
        + (f", with {count(len(rulings), 'adjustment')} by a referee" if rulings else ""),
        f"{count(sheet.sessions_survived, 'session')} survived",
        f"Life {life - file.damage} of {life}, "
        + ", ".join(f"{kind} {dice}" for kind, dice in sheet.pool.items()),
        f"Carries {listed([item.name for item in items] or ['nothing'])}",
        *(f"Adjusted: {ruling}" for ruling in rulings),
    ]
    texts = {"background": file.background, "notes": file.notes}
    best = sorted((book.skills[key] for key in sheet.ranks), key=lambda one: -prowess(sheet, one))
    strengths = [skill.label for skill in best[:BEST_SKILLS]]
    place = partial(_place, file, sheet, items)
    return ParsedFile(file.name, facts, illegal, place, texts, character_class, strengths)


def _parcel(book: Rulebook, gear: Gear) -> Parcel:
    equipment = book.equipment[gear.item] if gear.item else None
    full = (equipment and equipment.capacity) or 0
    return Parcel(
        equipment_id=gear.item or "",
        name=gear.name or (equipment.name if equipment else ""),
        quantity=gear.quantity,
        loaded=full if gear.loaded is None else min(gear.loaded, full or gear.loaded),
        spare=gear.spare,
    )


def _place(
    file: CharacterFile, sheet: Sheet, items: list[Parcel], tap: Tap, character: Character
) -> None:
    starting_cash = sheet.book.classes[sheet.choices.class_id].cash
    hero = Hero.objects.create(
        character=character,
        choices=sheet.choices.model_dump(mode="json"),
        sessions_credit=file.sessions_survived,
        cash=starting_cash if file.cash is None else file.cash,
        **file.model_dump(mode="json", include={*_AS_STORED, "adjustments"}),
        **{f"{kind}_spent": dice for kind, dice in file.psyche_spent.items()},
        **{f"{kind}_aside": dice for kind, dice in file.psyche_aside.items()},
    )
    hero.book = sheet.book
    outfit(hero, items)
