"""Picking a school, its cards, and psi talents."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.choices import Choices

from ..models import Hero


def learn(tap: Tap, *, hero: Hero, kind: str, key: str) -> None:
    book, studies, choices = hero.book, hero.sheet.studies, hero.sheet.choices
    if kind == "school":
        school = book.schools.find_offered(key)
        if not studies.flies:
            raise Refusal(f"{hero.name}'s class learns no school of maneuvers.")
        if school != studies.school:
            # Another school's cards would be no use.
            _save(tap, hero, choices.but(school=school.id, maneuvers=()), f"follows {school.name}")
        return
    offered = studies.cards_on_offer if kind == "maneuvers" else studies.talents_on_offer
    if not (pick := next((one for one in offered if one.id == key), None)):
        raise Refusal(f"That is not open to {hero.name} at this level.")
    picked = (*getattr(choices, kind), pick.id)
    _save(tap, hero, choices.but(**{kind: picked}), f"learns {pick.name}")


def unlearn(tap: Tap, *, hero: Hero, kind: str, key: str) -> None:
    choices = hero.sheet.choices
    shelf = hero.book.maneuvers if kind == "maneuvers" else hero.book.talents
    if kind == "school" or key not in getattr(choices, kind):
        raise Refusal(f"{hero.name} has not learned that.")
    kept = tuple(one for one in getattr(choices, kind) if one != key)
    name = shelf[key].name if key in shelf else key
    _save(tap, hero, choices.but(**{kind: kept}), f"takes back the pick of {name}")


def _save(tap: Tap, hero: Hero, choices: Choices, happening: str) -> None:
    tap.change(hero, choices=choices.model_dump(mode="json"))
    tap.log(Kind.CHARACTER, f"{hero.name} {happening}")
