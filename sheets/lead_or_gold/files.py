"""A fighter as a character file, and back."""

from itertools import chain, repeat
from typing import Any

from rsecampaign.campaigns.export_spec import FileBody, ParsedFile
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.character_file import read_character
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.words import listed
from sheets.models import Character

from .models import Fighter

_CHOSEN = ("culture", "cultural_virtues", "personal_virtues", "flaws")


def write(member: Member, character: Character) -> FileBody:
    fighter = Fighter.objects.get(character=character)
    fired = [arm["fired"] for arm in fighter.weapons]
    played = {
        "given_flaws": fighter.given_flaws,
        "crossed_off": fighter.crossed,
        "weapons": [arm["id"] for arm in fighter.weapons],
        "shots_fired": fired if any(fired) else [],
        "armor": fighter.armor,
        "lasting_penalty": fighter.lasting,
        "temporary_penalty": fighter.temporary,
        "felled": fighter.felled,
        "gold": fighter.gold,
        "plunder": fighter.plunder,
        "plays_with": fighter.medium,
    }
    chosen = {key: getattr(fighter, key) for key in _CHOSEN}
    return FileBody(chosen | {key: value for key, value in played.items() if value})


def read(book: Rulebook, document: dict[str, Any]) -> ParsedFile:
    illegal: list[str] = []
    file, choices, standing = read_character(book, document, illegal.extend)
    values, weapons = standing.values, [book.weapons[key] for key in choices.weapons]
    fired = zip(weapons, chain(file.shots_fired, repeat(0)), strict=False)
    arms = [Arm(weapon, min(shots, weapon.shots or 0)) for weapon, shots in fired]

    def place(tap: Tap, character: Character) -> None:
        Fighter.objects.create(
            campaign=tap.campaign,
            character=character,
            **choices.model_dump(mode="json", include=set(_CHOSEN)),
            given_flaws=list(values.flaws[len(choices.flaws) :]),
            crossed=list(values.crossed),
            weapons=Fighter.stored(arms),
            armor=choices.armor or "",
            lasting=file.lasting_penalty,
            temporary=file.temporary_penalty,
            felled=file.felled,
            gold=file.gold,
            plunder=list(file.plunder),
            medium=file.plays_with,
        )

    facts = [
        f"Rank {values.rank} {book.culture_name(choices.culture)}",
        f"Virtues: {listed(values.virtues or ['none'])}",
        f"Flaws: {listed(values.flaws or ['none'])}",
        f"Carries {listed([weapon.name for weapon in weapons] or ['no weapon'])}",
    ]
    texts = {"background": file.background, "notes": file.notes}
    name, culture = " ".join(file.name.split()), book.cultures.get(choices.culture)
    return ParsedFile(name, facts, illegal, place, texts, culture, values.virtues)
