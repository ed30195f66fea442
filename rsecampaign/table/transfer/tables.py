"""The tables of a campaign file, worked out from the models and each app's `packing.py`."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from graphlib import TopologicalSorter
from importlib import import_module
from types import ModuleType
from typing import Any, get_args

from django.apps import apps
from django.db.models import Model, QuerySet
from django.utils.module_loading import module_has_submodule
from pydantic import BaseModel, TypeAdapter

from rsecampaign.campaigns.luggage import Excused, Packed, Porter
from rsecampaign.campaigns.models import Campaign


class Table:
    def __init__(self, model: type[Model], packed: Packed) -> None:
        self.model, self.packed, self.label = model, packed, model._meta.label_lower
        fields: list[Any] = list(model._meta.fields)
        self.to_campaign = [field for field in fields if field.related_model is Campaign]
        self.columns = {
            field.name: field
            for field in fields
            if field not in (*self.to_campaign, model._meta.auto_field)
            and field.name not in packed.fresh
        }
        self.links = {name: f.related_model for name, f in self.columns.items() if f.is_relation}

    @cached_property
    def shapes(self) -> dict[str, Callable[[str], object]]:
        """A value is kept as it came, so only a model, which will read it again, may be lenient."""
        return {
            name: partial(TypeAdapter(one).validate_json, strict=not _is_model(one), extra="forbid")
            for name, one in self.packed.shapes.items()
        }

    def rows(self, campaign: Campaign) -> QuerySet[Any]:
        owned = {path_to_campaign(self.model): campaign}
        return self.model._base_manager.filter(self.packed.only, **owned).order_by("pk")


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


def _modules(game: str) -> Iterator[ModuleType]:
    for app in apps.get_app_configs():
        if app.module and module_has_submodule(app.module, "packing"):
            module = import_module(f"{app.name}.packing")
            if getattr(module, "GAME", game) == game:
                yield module


def listed(game: str) -> Iterator[tuple[type[Model], Packed | Excused]]:
    return (pair for module in _modules(game) for pair in module.PACKING.items())


def porter_of(game: str, kind: str) -> Porter:
    porters: Iterator[Porter] = (one.PORTER for one in _modules(game) if hasattr(one, "PORTER"))
    return next(porter for porter in porters if porter.kind == kind)


@cache
def tables_of(game: str) -> dict[type[Model], Table]:
    """Each comes after those that it links to."""
    found = {model: Table(model, how) for model, how in listed(game) if isinstance(how, Packed)}
    order = TopologicalSorter({model: table.links.values() for model, table in found.items()})
    return {model: found[model] for model in order.static_order()}
