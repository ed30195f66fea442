"""The fighting figures of the story's people."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.pack import Armor, Enemy, Figures, ReadyMade, Weapon
from rsecampaign.story.models import Page, PageKind
from rsecampaign.web.errors import NotFound

from .models import CastFigures
from .packs import rulebook_of


class ShownFigures(NamedTuple):
    figures: Figures
    weapons: list[Weapon]
    armor: Armor | None


def templates(campaign: Campaign) -> list[Enemy]:
    return rulebook_of(campaign).enemies.offered


def figures_from(entry: Enemy | ReadyMade) -> Figures:
    values: Mapping[str, Any] = entry.model_dump(include=set(Figures.model_fields))
    if isinstance(entry, ReadyMade):
        values = {**values, "virtues": entry.cultural_virtues + entry.personal_virtues}
    return Figures(**values)


def enlist(tap: Tap, page: Page, template_id: str) -> None:
    enemies = rulebook_of(tap.campaign).enemies
    figures = figures_from(enemies.find_offered(template_id)) if template_id else Figures()
    tap.create(CastFigures(page=page, values=figures.model_dump(mode="json")))


def person(campaign: Campaign, page_id: int) -> Page:
    if page := campaign.pages.filter(kind=PageKind.PERSON, deleted_at=None, pk=page_id).first():
        return page
    raise NotFound("There is no such person in the cast.")


def figures_of(page: Page) -> Figures:
    row = CastFigures.objects.filter(page=page).first()
    return row.figures if row else Figures()


def shown_figures(page: Page) -> ShownFigures:
    book = rulebook_of(page.campaign)
    figures = figures_of(page)
    weapons = [book.weapons[key] for key in figures.weapons if key in book.weapons]
    return ShownFigures(figures, weapons, book.armor.get(figures.armor or ""))


def set_figures(tap: Tap, *, page: Page, figures: Figures) -> None:
    values = figures.model_dump(mode="json")
    if row := CastFigures.objects.filter(page=page).first():
        tap.change(row, values=values)
    else:
        tap.create(CastFigures(page=page, values=values))
    if tap.has_changes:
        tap.log(Kind.RULING, f"{page.title} has new figures", seen_by=SeenBy.REFEREES)
