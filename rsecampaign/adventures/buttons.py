"""Prepared buttons in a file, where names stand for the ids of a campaign's rows."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

from django.db.models import Model
from pydantic import Field, create_model

from rsecampaign.plans.buttons import kinds_of
from rsecampaign.rules.files import Folded, check, did_you_mean, heading, placed
from rsecampaign.rules.refusal import Refusal
from sheets.scene_buttons import MOST_ROWS, Action

from .schema import Keys, Title

Swap = Callable[[type[Model], Any], Any]
"""Given a model and one way of naming a row of it, returns another."""


@cache
def written_as(kind: type[Action]) -> type[Action]:
    """The schema of a kind of button in a file."""
    fields: dict[str, Any] = {}
    for key, field in kind.model_fields.items():
        if key in kind.rows:
            several = get_origin(field.annotation) is tuple
            shape = Annotated[tuple[Title, ...], Field(max_length=MOST_ROWS)] if several else Title
            fields[key] = (shape, ... if field.is_required() else field.default)
        elif get_origin(field.annotation) is Literal and isinstance(
            get_args(field.annotation)[0], str
        ):
            fields[key] = (Annotated[field.annotation, Folded], ... if key == "kind" else field)
    return create_model(kind.__name__, __base__=kind, __doc__=kind.title, **fields)


def swapped(action: Action, swap: Swap) -> Keys:
    """A button's keys, with `swap` applied to each row that it names."""
    keys = action.model_dump(mode="json")
    for key, model in action.rows.items():
        with placed(key):
            if isinstance(named := keys[key], list):
                keys[key] = [swap(model, one) for one in named]
            elif named is not None:
                keys[key] = swap(model, named)
    return keys


def read_button(game: str, keys: Keys, number_of: Swap) -> Action:
    """A file's button, whose rows are then numbered by their places in the file."""
    kinds = kinds_of(game)
    if not (name := heading(keys, "kind")):
        raise Refusal(f"kind: This key is required. It is one of {', '.join(kinds)}.")
    if name not in kinds:
        advice = did_you_mean(name, kinds) or f" It is one of {', '.join(kinds)}."
        raise Refusal(f"kind: There is no such kind as “{name}”.{advice}")
    return check(kinds[name], swapped(check(written_as(kinds[name]), keys), number_of))
