from collections.abc import Collection
from typing import Any, Self

from django.db import models
from django.db.models.base import ModelState


class OftenLoaded(models.Model):
    """A model of which every render loads many rows. It sends no `pre_init` or `post_init`."""

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        # As unpickling does. `__init__` takes several times as long, and has nothing to fill in.
        row, state = cls.__new__(cls), ModelState()
        state.db, state.adding = db, False
        vars(row).update(zip(field_names, values, strict=True), _state=state)
        return row
