"""Builds a fight's log entry in two versions: the table's and the referees'."""

from collections.abc import Iterable
from dataclasses import dataclass

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.refusal import Refusal

from ..actions.health import life_text
from .lineup import Combatant


@dataclass(frozen=True)
class RefereeText:
    """Words for the referees alone, and what the table reads in their place."""

    words: str
    instead: str = ""


Part = str | RefereeText | Combatant


def text_of(parts: Iterable[Part], *, referee: bool) -> str:
    def word(part: Part) -> str:
        if isinstance(part, Combatant):
            return part.name(referee=referee)
        if isinstance(part, RefereeText):
            return part.words if referee else part.instead
        return part

    return "".join(map(word, parts))


def names(some: Iterable[Combatant]) -> list[Part]:
    parts: list[Part] = [part for one in some for part in (", ", one)]
    return parts[1:]


def life_suffix(one: Combatant) -> Part:
    """A fighter's life, to end a sentence. Of an extra, players read only that they fell."""
    health = one.health
    if one.hero:
        return f": {life_text(health)}"
    fallen = "knocked out" if health.state == "knocked out" else "down"
    return RefereeText(f": {life_text(health)}", f": {fallen}" if health.state else "")


class FightLog:
    def __init__(self, tap: Tap, *, crowded: bool = False) -> None:
        self.tap = tap
        self.crowded = crowded
        """Whether the entry covers several fighters, so that each roll needs a caption."""
        self._lines: list[tuple[Part, ...]] = []
        self._rolls: list[tuple[ShownRoll, bool]] = []

    def say(self, *parts: Part) -> None:
        self._lines.append(parts)

    def repeat(self, *more: Part) -> None:
        """Adds the text that one of the sheet's own actions has just logged in this tap."""
        assert self.tap.entry
        self.say(self.tap.entry.text, *more)

    def show(self, roll: ShownRoll, *, to_players: bool = True) -> None:
        self._rolls.append((roll, to_players))

    def log(self, kind: Kind, about: Iterable[Undoable] = (), *, final: bool = False) -> None:
        if self.tap.secret:
            raise Refusal("What happens in a fight is seen by the table. Nothing was rolled.")
        public, whole = (
            ". ".join(text_of(line, referee=referee) for line in self._lines)
            for referee in (False, True)
        )
        seen = [roll for roll, to_players in self._rolls if to_players]
        self.tap.log(
            kind,
            public,
            about=about,
            rolls=seen,
            final=final,
            referee_text=whole if whole != public else "",
            referee_rolls=[roll for roll, _ in self._rolls if len(seen) < len(self._rolls)],
        )
