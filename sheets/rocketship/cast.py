"""The fighting figures of the story's people."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.portraits import POSTER, SPECIES
from rsecampaign.rules.rocketship.enemies import Enemy, Figures
from rsecampaign.story.models import Page

from .models import CastFigures
from .packs import rulebook_of


def templates(campaign: Campaign) -> list[Enemy]:
    return rulebook_of(campaign).enemies.offered


def create_figures(tap: Tap, page: Page, template_id: str) -> None:
    enemies = rulebook_of(tap.campaign).enemies
    values = enemies.find_offered(template_id).figures if template_id else Figures()
    tap.create(CastFigures(page=page, values=values.model_dump(mode="json")))
    if values.kind in SPECIES.keys() - {page.likely_species, "human"}:
        tap.change(page, portrait_parts=POSTER.default(page.title, values.kind).model_dump())


def figures_of(page: Page) -> Figures:
    return Figures.model_validate(CastFigures.values_of(page))


def may_return(page: Page) -> bool:
    """Whether a dead person can come back. Only Martians can, as clones."""
    return figures_of(page).kind == "martian"
