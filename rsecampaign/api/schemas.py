"""The API's answers. The docstrings go in its OpenAPI document."""

from datetime import date, datetime
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Output(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(Output):
    detail: str


class List(BaseModel, Generic[T]):
    # Not an `Output`: looking for docstrings in each of its forms would add a second to start-up.
    items: list[T]


class Campaign(Output):
    id: int
    name: str
    game: str
    """`rocketship-empires` or `lead-or-gold`."""
    role: str
    """Yours: `referee` or `player`."""
    last_number: int
    """The log's latest number. Read the log after it to follow play from now on."""


class Character(Output):
    id: int
    name: str
    player: str
    status: str
    """`active`, `retired` or `dead`."""
    can_edit: bool
    """Whether you may roll and mark for them."""


class Sheet(Character):
    """It also has the keys of the command `sheet --json`, and the game's counters."""

    model_config = ConfigDict(extra="allow")

    game: str
    life: int | None
    """What is left. It is null in Lead or Gold, which counts penalties instead."""
    background: str
    notes: str | None
    """Null unless you are their player or a referee."""


class Gauge(Output):
    name: str
    left: int
    full: int


class Ship(Output):
    """A rocket also has `where` and `troubles`. A ship of Lead or Gold has `hostile`."""

    model_config = ConfigDict(extra="allow")

    id: int
    name: str
    design: str
    in_fight: bool
    gauges: list[Gauge]
    """Those that you can read. A foreign panel may keep some from you."""
    crew: list[int]
    """The characters' ids."""
    conditions: list[str]


class Die(Output):
    kind: str
    target: int
    """The lowest face that succeeds."""
    face: int | None
    """Null if only the successes of real dice were given."""
    hit: bool = False
    mark: str = ""
    """For a card or a coin, what the table sees."""


class Roll(Output):
    dice: list[Die]
    outcome: str
    caption: str
    success: bool


class Entry(Output):
    number: int
    text: str
    kind: str
    actor: str
    at: datetime
    seen_by: str
    """`table`, `roller` or `referees`."""
    undone: bool
    rolls: list[Roll]


class Log(Output):
    items: list[Entry]
    cursor: int | None
    """If there is more, the `after` of the next page."""


class Result(Output):
    """What a change did. Of a blind roll, a player is told only the number."""

    number: int | None
    """Its entry in the log, or null if nothing needed changing."""
    text: str = ""
    successes: int = 0
    """For a roll: how many of the character's own dice succeeded."""
    rolls: list[Roll] = []


class Choice(Output):
    label: str
    hint: str


class Prompt(Output):
    key: str
    text: str
    cue: str
    """`turn` or `move` if play waits for it, or else `offer` or `leisure`."""
    choices: list[Choice]
    """Its buttons."""


class Topic(Output):
    """Something under way, such as a fight or a call for a roll."""

    name: str
    title: str
    waiting_for: str
    """Whom else the table is waiting for."""
    prompts: list[Prompt]
    """What is asked of you."""


class Prose(Output):
    text: str
    """Plain, as a reader sees it."""
    html: str


class PageHead(Output):
    id: int
    kind: str
    """`person`, `place`, `faction`, `handout` or `serial`."""
    title: str
    tagline: str
    hidden: bool


class LooseEnd(Output):
    text: str
    tied: bool
    hidden: bool


class Page(PageHead):
    body: Prose
    secret: Prose | None
    """For referees, and for everyone once it is out."""
    dead: bool
    loose_ends: list[LooseEnd]


class SessionHead(Output):
    number: int
    title: str
    played_on: date
    ended: bool


class Session(SessionHead):
    recap: Prose
    secret: Prose | None
    """For referees."""


class Webhook(Output):
    """Its address is never given out."""

    connected: bool
    fault: str
    """Why it was switched off, if it was."""
    topics: list[str]


def responses(success: Any, *, changes: bool = False) -> dict[int, Any]:
    """An operation's answers, by status."""
    errors = (401, 403, 404, 422, 429, *((409, 413) if changes else ()))
    return {200: success} | dict.fromkeys(sorted(errors), Error)
