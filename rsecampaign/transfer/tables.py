"""The tables of a campaign file, worked out from the models and each app's `exports.py`."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from graphlib import TopologicalSorter
from typing import Any, get_args

from django.conf import settings
from django.db.models import Model, QuerySet
from django.utils.module_loading import import_string
from pydantic import BaseModel, TypeAdapter

import sheets.games
import ships.games
from rsecampaign.api import exports as api
from rsecampaign.campaigns import exports as campaigns
from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, FileCodec, Renumber, Row
from rsecampaign.campaigns.models import Campaign
from rsecampaign.discord import exports as discord
from rsecampaign.homebrew import exports as homebrew
from rsecampaign.improvising import exports as improvising
from rsecampaign.money import exports as money
from rsecampaign.plans import exports as plans
from rsecampaign.rules.refusal import Refusal
from rsecampaign.scheduling import exports as dates
from rsecampaign.showing import exports as showing
from rsecampaign.story import exports as story
from rsecampaign.story.searchable import DerivedField
from sheets import exports as characters
from ships import exports as fleet

SHARED = [
    app.TABLES
    for app in (homebrew, improvising, fleet, money, characters, showing, dates, story, campaigns)
]
SHARED += [api.TABLES, discord.TABLES]


class Table:
    def __init__(self, model: type[Model], spec: ExportedTable) -> None:
        self.model, self.spec, self.label = model, spec, model._meta.label_lower
        fields: list[Any] = list(model._meta.fields)
        self.to_campaign = [field for field in fields if field.related_model is Campaign]
        self.columns = {
            field.name: field
            for field in fields
            if field not in (*self.to_campaign, model._meta.auto_field)
            and field.name not in spec.fresh
            and not isinstance(field, DerivedField)
        }
        self.links = {name: f.related_model for name, f in self.columns.items() if f.is_relation}

    @cached_property
    def shapes(self) -> dict[str, Callable[[str], object]]:
        """A validator for each JSON column. Values are stored as given, so most are strict."""
        return {
            name: partial(TypeAdapter(one).validate_json, strict=not _is_model(one), extra="forbid")
            for name, one in self.spec.shapes.items()
        }

    def relinked(self, row: Row, renumber: Renumber) -> Row:
        return row | {key: row[key] and renumber(to, row[key]) for key, to in self.links.items()}

    def rows(self, campaign: Campaign) -> QuerySet[Any]:
        owned = {path_to_campaign(self.model): campaign}
        return self.model._base_manager.filter(self.spec.only, **owned).order_by("pk")


def _is_model(shape: object) -> bool:
    is_class = isinstance(shape, type) and issubclass(shape, BaseModel)
    return is_class or any(map(_is_model, get_args(shape)))


def path_to_campaign(model: type[Model]) -> str:
    """The shortest look-up that leads from a row to its campaign, or "" if it belongs to none."""
    paths: list[tuple[Any, list[str]]] = [(model, [])]
    for reached, names in paths:
        if reached is Campaign:
            return "__".join(names)
        links = (field for field in reached._meta.fields if field.is_relation and not field.null)
        paths += [(link.related_model, [*names, link.name]) for link in links]
    return ""


def export_spec(game: str) -> ExportSpec:
    specs = [*SHARED, plans.tables(game), *(layer.tables for layer in ships.games.games_of(game))]
    specs += map(import_string, settings.EXPORT_SPECS)
    return {model: how for spec in specs for model, how in spec.items()}


def codec_of(game: str, kind: str) -> FileCodec:
    """A game's codec for `kind`, which is "character" or "ship"."""
    if kind == "character":
        return sheets.games.GAMES[game].codec
    if game not in ships.games.GAMES:
        raise Refusal("This game has no ships.")
    return ships.games.GAMES[game].codec


@cache
def tables_of(game: str) -> dict[type[Model], Table]:
    """A game's exported tables, each after those that it has foreign keys to."""
    found = {
        model: Table(model, how)
        for model, how in export_spec(game).items()
        if isinstance(how, ExportedTable)
    }
    order = TopologicalSorter({model: table.links.values() for model, table in found.items()})
    return {model: found[model] for model in order.static_order()}
