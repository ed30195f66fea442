"""What a kind of roll must supply for `actions.contests` to see it through."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.lead_or_gold.hands import Throw
from rsecampaign.rules.lead_or_gold.rolls import Attempt, Pool, chance

from .actions import turns
from .company import Company
from .models import Contest, Fighter


@dataclass(frozen=True)
class Plan:
    """A roll about to be made. The tray shows one, and the tap throws one made the same way."""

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
    """Each subclass is known by its name, which is how the ships' rolls plug in from above."""

    known: ClassVar[dict[str, "Deed"]] = {}
    name: ClassVar[str]
    is_action = True
    combos = True
    graded = False
    """Every further success does more."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            Deed.known[cls.name] = cls()

    def check(self, tap: Tap, company: Company, plan: Plan) -> None:
        """Whether it may be done now."""
        assert plan.actor
        turns.check_turn(tap, company, plan.actor)

    def begin(self, tap: Tap, company: Company, plan: Plan) -> None:
        """Spends what it costs, whatever comes of it."""

    def stand(self, tap: Tap, company: Company, contest: Contest) -> str:
        return f"{contest.actor_name} succeeds, {contest.ours} against {contest.theirs}"

    def fail(self, tap: Tap, company: Company, contest: Contest) -> str:
        return f"{contest.actor_name} fails, {contest.ours} against {contest.theirs}"

    def close(self, tap: Tap, company: Company, contest: Contest) -> str:
        """Moves the fight on."""
        if contest.detail["on_turn"] and turns.has_turn(company, contest.actor):
            return turns.end_turn(tap, company)
        return turns.keep_moving(tap, company)

    def forfeit(self, tap: Tap, company: Company, contest: Contest) -> str:
        """The action is lost, for want of dice."""
        return self.close(tap, company, contest)

    def stakes(self, company: Company, contest: Contest) -> str:
        """What it would do, if it stood as it is."""
        return ""

    def escape(self, company: Company, contest: Contest) -> Escape | None:
        return None

    def take_escape(self, tap: Tap, company: Company, contest: Contest, throw: Throw) -> Escaped:
        raise NotImplementedError
