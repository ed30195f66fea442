"""The fighting figures of the story's people, as every game stores them."""

from typing import Any

from django.db import models

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.files import Record
from rsecampaign.story.models import Page, PageKind, page_subject
from rsecampaign.web.errors import NotFound


def find_person(campaign: Campaign, page_id: int) -> Page:
    if page := campaign.pages.filter(kind=PageKind.PERSON, deleted_at=None, pk=page_id).first():
        return page
    raise NotFound("There is no such person in the cast.")


class AbstractCastFigures(Undoable):
    """One person's figures. `values` holds the game's own `Figures` as JSON."""

    page = models.OneToOneField(Page, models.CASCADE, primary_key=True, related_name="+")
    values = models.JSONField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"Figures of {self.page}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.pk),)

    @classmethod
    def values_of(cls, page: Page) -> Any:
        row = cls._default_manager.filter(page=page).first()
        return row.values if row else {}

    @classmethod
    def set_figures(cls, tap: Tap, page: Page, figures: Record) -> None:
        values = figures.model_dump(mode="json")
        if row := cls._default_manager.filter(page=page).first():
            tap.change(row, values=values)
        else:
            tap.create(cls(page=page, values=values))
        if tap.has_changes:
            tap.log(Kind.RULING, f"{page.title} has new figures", seen_by=SeenBy.REFEREES)
