"""Prompts: notices shown on every page of a campaign, such as a call for a roll or a fight."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from .models import Campaign, Member


@dataclass(frozen=True, eq=False)
class Prompt:
    key: str
    """Unique in the campaign, and fit for an element's id."""
    text: str
    action: str = ""
    """The label of the prompt's button."""
    address: str = ""
    hint: str = ""
    opens_tray: bool = False
    """Whether `address` is a tray, which opens by itself for someone who is not busy."""
    is_for: Callable[[Member], bool] = lambda member: True
    tab: str = ""
    """The tab that the prompt leads to. It is not shown on that tab."""
    template: str = "campaigns/prompt.html"
    detail: Any = None
    """Extra data for a custom `template`."""


def active(campaign: Campaign) -> list[Prompt]:
    """Every prompt of a campaign, whomever it is for."""
    sources = map(import_string, settings.PROMPT_SOURCES)
    return [prompt for source in sources for prompt in source(campaign)]


def meant_for(member: Member, tab: str, every: Sequence[Prompt]) -> tuple[Prompt, ...]:
    return tuple(one for one in every if one.is_for(member) and not (tab and one.tab == tab))
