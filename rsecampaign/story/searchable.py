"""Columns worked out from a row's texts, by which the database finds it without loading the rest.

They are written with the row, so an import, an undo or a restore cannot leave them stale. They hold
secrets too: they only narrow the candidates, and a `Chronicle` decides what a reader sees.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypeVar
from zlib import crc32

from django.db import models

from rsecampaign.rules.words import searchable

from .links import link_key
from .markdown import names_linked

M = TypeVar("M", bound=models.Model)
# With more names than this, a pattern would cost more than it spares.
MOST_KEYS = 500


def _keys(names: Iterable[str]) -> list[str]:
    return sorted({f"{crc32(link_key(name).encode()):08x}" for name in names})


def key_pattern(names: Collection[str]) -> str:
    """A regex for the `link_keys` or `name_keys` that may hold any of these names."""
    keys = _keys(names)
    return "|".join(keys) if len(keys) <= MOST_KEYS else "."


class DerivedField(models.TextField):  # type: ignore[type-arg]
    """Worked out from the columns named in `of`, on every save and in `bulk_create`."""

    def __init__(self, *, of: Collection[str], default: str = "") -> None:
        super().__init__(default=default)
        self.of = of

    def deconstruct(self) -> Any:
        name, path, arguments, options = super().deconstruct()
        return name, path, arguments, options | {"of": self.of}

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        values = (getattr(model_instance, name) for name in self.of)
        texts = [text for one in values for text in (one if isinstance(one, list) else [one])]
        derived = " ".join(self.derive(texts))
        setattr(model_instance, self.attname, derived)
        return derived

    def derive(self, texts: list[str]) -> Iterable[str]:
        raise NotImplementedError


class SearchWordsField(DerivedField):
    def derive(self, texts: list[str]) -> Iterable[str]:
        return dict.fromkeys(searchable(" ".join(texts)).split())


class LinkKeysField(DerivedField):
    """The names that the row's texts link to."""

    def derive(self, texts: list[str]) -> Iterable[str]:
        return _keys(name for text in texts for name in names_linked(text))


class NameKeysField(DerivedField):
    """The names by which a link may reach the row."""

    def derive(self, texts: list[str]) -> Iterable[str]:
        return _keys(filter(None, texts))


def derived_from(model: type[models.Model], columns: Collection[str] | None) -> Iterator[str]:
    """The names of the derived fields that depend on these columns, or on any."""
    for field in model._meta.fields:
        if isinstance(field, DerivedField) and (columns is None or {*columns} & {*field.of}):
            yield field.name


def derive_again(rows: models.QuerySet[Any]) -> None:
    """For a migration, or after an `update`."""
    fields = list(derived_from(rows.model, None))
    for pk in list(rows.values_list("pk", flat=True)):
        rows.get(pk=pk).save(update_fields=fields)


class SearchableQuerySet(models.QuerySet[M]):
    def update(self, **values: Any) -> int:
        """Undo writes this way, which passes `save` by."""
        if not any(derived_from(self.model, values)):
            return super().update(**values)
        ids = list(self.values_list("pk", flat=True))
        changed = super().update(**values)
        derive_again(self.model._default_manager.filter(pk__in=ids))
        return changed


class Searchable(models.Model):
    """A row with derived fields."""

    objects = SearchableQuerySet.as_manager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        if fields := options.get("update_fields"):
            options["update_fields"] = [*fields, *derived_from(type(self), fields)]
        super().save(*args, **options)
