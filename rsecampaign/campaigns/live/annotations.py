"""Small questions that most renders ask about a campaign, answered together in one query."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Generic, TypeVar, cast

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils.module_loading import import_string

from ..models import Campaign
from ..prepared import prepared
from .render_cache import cached_per_render, is_rendering

T = TypeVar("T")


class Annotation(Generic[T]):
    """A subquery about a campaign's row. It must be listed in `settings.RENDER_ANNOTATIONS`."""

    def __init__(self, expression: Subquery) -> None:
        self.expression = expression

    def of(self, campaign: Campaign) -> T:
        return cast(T, answers(campaign)[self])


class Has(Annotation[bool]):
    """Whether a campaign has any of these rows, which it seldom does."""

    def __init__(self, rows: QuerySet[Any], through: str = "campaign") -> None:
        super().__init__(Exists(rows.filter(**{through: OuterRef("pk")})))

    def rules_out(self, campaign: Campaign) -> bool:
        """Whether a render can skip its query for them. Elsewhere, asking would save nothing."""
        return is_rendering(campaign) and not self.of(campaign)


def annotated(campaigns: QuerySet[Campaign]) -> QuerySet[Campaign]:
    """Campaigns that come with every answer, and so must be used only for a render."""
    return campaigns.annotate(**{name: one.expression for one, name in _names().items()})


@cache
def _names() -> dict[Annotation[Any], str]:
    paths = enumerate(settings.RENDER_ANNOTATIONS)
    return {import_string(path): f"annotation_{number}" for number, path in paths}


@cached_per_render
def answers(campaign: Campaign) -> Mapping[Annotation[Any], Any]:
    """Outside a render, each call is a query."""
    row = vars(campaign)
    if "annotation_0" not in row:
        row = next(iter(_answers(campaign.pk)), {})
    return {one: row.get(name) for one, name in _names().items()}


@prepared
def _answers(campaign_id: int) -> QuerySet[Campaign, dict[str, Any]]:
    campaign = annotated(Campaign.objects.filter(pk=campaign_id))
    return cast("QuerySet[Campaign, dict[str, Any]]", campaign.values(*_names().values()))
