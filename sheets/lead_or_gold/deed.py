"""`Deed`, the base class for each kind of roll that `actions.contests` runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any, ClassVar, NamedTuple

from django.utils.module_loading import import_string

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.lead_or_gold.hands import Throw
from rsecampaign.rules.lead_or_gold.rolls import Attempt, Pool, chance
from rsecampaign.rules.refusal import Forbid

from .actions import turns
from .models import Contest, Fighter
from .roster import Roster

# Dotted paths, since the ships' rolls are in the layer above.
DEEDS = {
    "feat": "sheets.lead_or_gold.deeds.Feat",
    "attack": "sheets.lead_or_gold.deeds.Attack",
    "heal": "sheets.lead_or_gold.deeds.Healing",
    "interrupt": "sheets.lead_or_gold.deeds.Interrupt",
    "rally": "sheets.lead_or_gold.deeds.Rally",
    "gunnery": "ships.lead_or_gold.deeds.Gunnery",
    "repair": "ships.lead_or_gold.deeds.Repair",
}


@cache
def deed_named(name: str) -> "Deed":
    kind: type[Deed] = import_string(DEEDS[name])
    return kind()


@dataclass(frozen=True)
class Plan:
    """A roll about to be made. The tray previews one, and the tap builds the same and rolls it."""

    deed: "Deed"
    text: str
    attempt: Attempt
    actor: Fighter | None
    actor_name: str
    ours: Pool
    theirs: Pool = field(default_factory=Pool)
    opponent: Fighter | None = None
    opponent_name: str = ""
    detail: dict[str, Any] = field(default_factory=dict)

    @property
    def chance(self) -> Fraction:
        return chance(self.ours.dice, self.theirs.dice, self.attempt.complexity)

    @property
    def must_rally(self) -> bool:
        return bool(self.actor) and self.deed.is_action and not self.ours.dice


class Escape(NamedTuple):
    """A way out of a hit, besides expending."""

    label: str
    hint: str
    possible: bool
    dice: int = 0


class Escaped(NamedTuple):
    worked: bool
    text: str
    rolls: Sequence[ShownRoll] = ()


class Deed:
    """A kind of roll. Each subclass is listed in `DEEDS`."""

    name: ClassVar[str]
    """The key in `DEEDS`. It is stored with each contest, so it can never change."""
    is_action = True
    combos = True
    graded = False
    """Whether successes beyond those needed make the result stronger."""

    def check(self, forbid: Forbid, roster: Roster, plan: Plan) -> None:
        """Refuses the roll if it may not be made now."""
        if plan.actor:
            turns.check_turn(forbid, roster, plan.actor)

    def begin(self, tap: Tap, roster: Roster, plan: Plan) -> None:
        """Spends what the roll costs, such as a shot, whatever its result."""

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return f"{contest.actor_name} succeeds, {contest.ours} against {contest.theirs}"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return f"{contest.actor_name} fails, {contest.ours} against {contest.theirs}"

    def close(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        """Advances the turn once the contest is settled. Returns any news for the log."""
        if contest.detail["on_turn"] and turns.has_turn(roster, contest.actor):
            return turns.end_turn(tap, roster)
        return turns.advance_if_done(tap, roster)

    def forfeit(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        """Ends the turn of an actor who had no dice for this deed, and failed to rally."""
        return self.close(tap, roster, contest)

    def stakes(self, roster: Roster, contest: Contest) -> str:
        """What the roll would do if it were settled now, in words for the tray."""
        return ""

    def defenders(self, roster: Roster, contest: Contest) -> list[Fighter]:
        """Those who may answer for the side that is rolled against."""
        return [contest.opponent] if contest.opponent else []

    def escape(self, roster: Roster, contest: Contest) -> Escape | None:
        return None

    def take_escape(self, tap: Tap, roster: Roster, contest: Contest, throw: Throw) -> Escaped:
        raise NotImplementedError
