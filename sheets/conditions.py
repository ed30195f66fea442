"""Conditions as every game stores them: a JSON column on the row of whoever is under them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.conditions import Condition, Passing
from rsecampaign.rules.words import listed

Stored = dict[str, Any]


class HasConditions(Undoable):
    conditions = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def under(self) -> list[Condition]:
        """The conditions, to show. Each game's rules read their effects."""
        return [Condition.model_validate(one) for one in self.conditions]


@dataclass(frozen=True)
class Bearer:
    """A hero, an enemy or a ship, as far as its conditions go."""

    key: str
    name: str
    """As the table knows it."""
    conditions: Sequence[Condition]
    save: Callable[[Tap, list[Stored]], None]
    true_name: str = ""
    """What referees know it as, if that differs."""
    feels: Callable[[Stored], bool] = lambda effect: True
    """Whether an effect would do anything to it."""

    @classmethod
    def of(cls, row: HasConditions, key: str, name: str, **more: Any) -> "Bearer":
        return cls(key, name, row.under, lambda tap, new: tap.change(row, conditions=new), **more)


@dataclass(frozen=True)
class ConditionEffects:
    """What a game's conditions can do, for the form that makes one."""

    kinds: Mapping[str, str]
    scopes: Callable[[Campaign], Mapping[str, Mapping[str, str]]]
    """The rolls that an effect may be limited to: labels by key, under headings."""
    build: Callable[[Campaign, str, int, str], tuple[Stored, str]]
    """Given a kind, an amount and a scope or "", returns the effect and its wording."""


def let_pass(tap: Tap, bearers: Iterable[Bearer], passing: Passing) -> None:
    """Counts down or ends conditions. Call it before `tap.log`, whose entry says what ended."""
    ended: dict[str, list[str]] = {}
    for bearer in bearers:
        after = [passing(one) for one in bearer.conditions]
        if after != list(bearer.conditions):
            bearer.save(tap, [one.stored for one in after if one])
        for was, now in zip(bearer.conditions, after, strict=True):
            if not now:
                ended.setdefault(was.name, []).append(bearer.name)
    for name, whom in ended.items():
        tap.mention(f"{name} ends for {listed(whom)}")
