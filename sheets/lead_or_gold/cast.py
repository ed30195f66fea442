"""The fighting figures of the story's people."""

from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.pack import Armor, Enemy, Figures, ReadyMade, Weapon
from rsecampaign.story.models import Page

from .models import CastFigures
from .packs import rulebook_of


class ShownFigures(NamedTuple):
    figures: Figures
    weapons: list[Weapon]
    armor: Armor | None


def templates(campaign: Campaign) -> list[Enemy]:
    return rulebook_of(campaign).enemies.offered


def figures_from(entry: Enemy | ReadyMade) -> Figures:
    if isinstance(entry, ReadyMade):
        return entry.figures
    return Figures(**entry.model_dump(include=set(Figures.model_fields)))


def create_figures(tap: Tap, page: Page, template_id: str) -> None:
    enemies = rulebook_of(tap.campaign).enemies
    figures = figures_from(enemies.find_offered(template_id)) if template_id else Figures()
    tap.create(CastFigures(page=page, values=figures.model_dump(mode="json")))


def figures_of(page: Page) -> Figures:
    return Figures.model_validate(CastFigures.values_of(page))


def shown_figures(page: Page) -> ShownFigures:
    book = rulebook_of(page.campaign)
    figures = figures_of(page)
    weapons = [book.weapons[key] for key in figures.weapons if key in book.weapons]
    return ShownFigures(figures, weapons, book.armor.get(figures.armor or ""))
