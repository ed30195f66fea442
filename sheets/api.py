"""What a game supplies for `rsecampaign.api` to read and play its characters."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.files import Folded, Record
from rsecampaign.rules.refusal import Refusal

from .models import Called, Character


class BadInput(Refusal):
    """A request that is wrong whatever the state of play, such as one for a misspelled skill."""


@contextmanager
def as_bad_input() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(*refusal.reasons) from refusal


class Change(Record):
    """A request's body, and the action that it leads to. The docstrings go in the API's docs."""

    override: bool = False
    """For referees: go ahead with what the rules would refuse."""

    def apply(self, tap: Tap, character: Character) -> None:
        raise NotImplementedError


class RollChange(Change):
    seen_by: Annotated[Literal["table", "roller", "referees"], Folded] = "table"
    """`roller` keeps it between you and the referees. With `referees`, a player rolls blind."""
    called: bool = False
    """Answer the referee's call, which then decides what is rolled and who sees it."""


@dataclass(frozen=True)
class CharacterApi:
    sheet: Callable[[Campaign, Character], dict[str, Any]]
    """A character's numbers, all of which any member may see."""
    changes: Mapping[str, type[Change]]
    """By the last word of its address. Games may share a word, each with a body of its own."""


def owed_call(character: Character) -> int:
    """The id of the earliest call that this character has yet to answer."""
    waiting = Called.objects.filter(character=character, call__is_open=True, answer=None)
    if called := waiting.order_by("call").first():
        return called.call_id
    raise Refusal(f"The referee has called for no roll from {character.name}.")
