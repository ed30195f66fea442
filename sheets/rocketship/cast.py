"""The fighting figures of the story's people."""

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.enemies import Enemy, Figures
from rsecampaign.story.models import Page

from .models import CastFigures
from .packs import rulebook_of


def templates(campaign: Campaign) -> list[Enemy]:
    return rulebook_of(campaign).enemies.offered


def enlist(tap: Tap, page: Page, template_id: str) -> None:
    enemies = rulebook_of(tap.campaign).enemies
    values = enemies.find_offered(template_id).figures if template_id else Figures()
    tap.create(CastFigures(page=page, values=values.model_dump(mode="json")))


def figures_of(page: Page) -> Figures:
    row = CastFigures.objects.filter(page=page).first()
    return row.figures if row else Figures()


def may_return(page: Page) -> bool:
    """Martians are cloned, and remember."""
    return figures_of(page).kind == "martian"


def set_figures(tap: Tap, *, page: Page, figures: Figures) -> None:
    values = figures.model_dump(mode="json")
    if row := CastFigures.objects.filter(page=page).first():
        tap.change(row, values=values)
    else:
        tap.create(CastFigures(page=page, values=values))
    if tap.has_changes:
        tap.log(Kind.RULING, f"{page.title} has new figures", seen_by=SeenBy.REFEREES)
