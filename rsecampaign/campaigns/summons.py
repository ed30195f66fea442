"""Banners that follow people to every page of a campaign: a call for a roll, a fight."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .models import Campaign, Member


@dataclass(frozen=True, eq=False)
class Summons:
    key: str
    """Unique in the campaign, and fit for an element's id."""
    text: str
    action: str = ""
    """What its button says."""
    address: str = ""
    hint: str = ""
    opens_tray: bool = False
    """The address is a tray's, which opens by itself for someone who is not busy."""
    is_for: Callable[[Member], bool] = lambda member: True
    tab: str = ""
    """The tab that it leads to, where it is not shown."""
    template: str = "campaigns/summons.html"
    detail: Any = None
    """For a template of its own."""


Summoner = Callable[[Campaign], Iterable[Summons]]
_summoners: list[Summoner] = []


def register(summoner: Summoner) -> None:
    """For the apps above this one. It is asked once for a page or a redrawing, never in a tap."""
    _summoners.append(summoner)


def standing(campaign: Campaign) -> list[Summons]:
    return [summons for summoner in _summoners for summons in summoner(campaign)]


def meant_for(member: Member, tab: str, every: Sequence[Summons]) -> tuple[Summons, ...]:
    return tuple(one for one in every if one.is_for(member) and not (tab and one.tab == tab))
