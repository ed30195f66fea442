"""The fighting figures of the story's people, as every game stores them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import models

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.files import Record
from rsecampaign.rules.packs import Shelf
from rsecampaign.story.models import Page, PageKind, page_subject
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read

F = TypeVar("F", bound=Record)


def find_person(campaign: Campaign, page_id: int) -> Page:
    if page := campaign.pages.filter(kind=PageKind.PERSON, deleted_at=None, pk=page_id).first():
        return page
    raise NotFound("There is no such person in the cast.")


def living_cast(campaign: Campaign) -> list[Page]:
    people = campaign.pages.filter(kind=PageKind.PERSON, deleted_at=None, dead=False)
    return sorted(people.defer("text", "secret"), key=lambda page: page.sort_title)


@dataclass(frozen=True)
class Extra(Generic[F]):
    """Someone whom the referee plays."""

    name: str
    public_name: str
    figures: F


def chosen_extra(
    campaign: Campaign,
    who: str,
    enemies: Shelf[Any],
    of_page: Callable[[Page], F],
    of_enemy: Callable[[Any], F],
) -> Extra[F]:
    """The choice made in sheets/extras.html, which is `cast.ID` or `enemy.ID`."""
    kind, _, key = who.partition(".")
    if kind != "cast":
        enemy = enemies.find_offered(key)
        return Extra(enemy.name, enemy.name, of_enemy(enemy))
    page = find_person(campaign, read({"who": key}, who=IdField())["who"])
    return Extra(page.title, page.title if page.is_known else "A stranger", of_page(page))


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
