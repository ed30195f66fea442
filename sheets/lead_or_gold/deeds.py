"""The rolls that people make: feats, attacks, healing, interrupts, and finding dice at 0."""

from dataclasses import replace

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.fighters import Standing
from rsecampaign.rules.lead_or_gold.hands import Throw
from rsecampaign.rules.lead_or_gold.harm import penalties
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEX,
    HIGHLY_COMPLEX,
    Attempt,
    Pool,
    obstacle_words,
)
from rsecampaign.rules.refusal import Forbid, Refusal
from rsecampaign.rules.words import count, sentences

from .actions import health, turns
from .actions.gear import arm_at, set_arm
from .deed import Deed, Escape, Escaped, Plan, deed_named
from .models import Contest, Fight, Fighter
from .roster import Roster


def _check_other(actor: Fighter, opponent: Fighter) -> None:
    if actor == opponent:
        raise Refusal(f"{actor.name} needs someone else to roll against.")


class Feat(Deed):
    name = "feat"

    def against_obstacle(self, actor: Fighter, described: str, attempt: Attempt) -> Plan:
        words = obstacle_words(described)
        text = f"{actor.name} takes on something {', '.join(words)}"
        ours, theirs = actor.standing.acting(attempt), Pool(tuple((word, 1) for word in words))
        return Plan(self, text, attempt, actor, actor.name, ours, theirs, None, "The obstacle")

    def against(self, actor: Fighter, opponent: Fighter, attempt: Attempt) -> Plan:
        _check_other(actor, opponent)
        ours = actor.standing.acting(attempt, opponent.values)
        theirs = opponent.standing.opposing(attempt, actor.values)
        text = f"{actor.name} rolls against {opponent.name}"
        return Plan(self, text, attempt, actor, actor.name, ours, theirs, opponent, opponent.name)

    def off_stage(
        self,
        name: str,
        standing: Standing,
        against: Fighter | str,
        attempt: Attempt,
        *,
        keyed: bool,
    ) -> Plan:
        """A roll by someone with no row, who expends nothing, against a hero or an obstacle."""
        if isinstance(against, str):
            words = obstacle_words(against)
            ours, theirs = standing.acting(attempt), Pool(tuple((word, 1) for word in words))
            text, opponent, opposing = (
                f"takes on something {', '.join(words)}",
                None,
                "The obstacle",
            )
        else:
            ours = standing.acting(attempt, against.values)
            theirs = against.standing.opposing(attempt, standing.values)
            text, opponent, opposing = f"rolls against {against.name}", against, against.name
        ours = ours.plus("Key", keyed)
        return Plan(self, f"{name} {text}", attempt, None, name, ours, theirs, opponent, opposing)


class Attack(Deed):
    name = "attack"
    graded = True

    def plan(self, actor: Fighter, place: int, target: Fighter, attempt: Attempt) -> Plan:
        _check_other(actor, target)
        weapon = arm_at(actor, place).fire().weapon
        ours = actor.standing.attacking(weapon, attempt, target.values)
        theirs = target.standing.resisting(attempt, actor.values)
        text = f"{actor.name} attacks {target.name}: {weapon.name}"
        detail = {"place": place, "damage": weapon.damage, "rank": weapon.damage_rank}
        return Plan(
            self, text, attempt, actor, actor.name, ours, theirs, target, target.name, detail
        )

    def check(self, forbid: Forbid, roster: Roster, plan: Plan) -> None:
        assert plan.actor
        assert plan.opponent
        for fighter in (plan.actor, plan.opponent):
            if fighter.standing.out:
                forbid(f"{fighter.name} is out of the fight.")
        if roster.fight_of(plan.opponent) and not roster.fight_of(plan.actor):
            forbid(f"{plan.actor.name} must join the fight first.")
        super().check(forbid, roster, plan)

    def begin(self, tap: Tap, roster: Roster, plan: Plan) -> None:
        assert plan.actor
        place = plan.detail["place"]
        set_arm(tap, plan.actor, place, arm_at(plan.actor, place).fire())

    def _penalties(self, contest: Contest) -> tuple[int, int]:
        return penalties(contest.detail["damage"], contest.margin, contest.detail["rank"])

    def stakes(self, roster: Roster, contest: Contest) -> str:
        temporary, lasting = self._penalties(contest)
        more = {COMPLEX: ", and disarmed", HIGHLY_COMPLEX: ", and felled"}.get(contest.needed, "")
        return f"Temporary penalty {temporary}, lasting {lasting}{more}"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        assert contest.opponent
        fells = contest.needed == HIGHLY_COMPLEX
        hurt = health.wound(tap, contest.opponent, *self._penalties(contest), fells=fells)
        if contest.needed == COMPLEX and contest.opponent.weapons:
            tap.change(contest.opponent, disarmed=True)
            hurt += ", and disarmed"
        return f"{contest.opponent_name} is hit by {contest.margin}: {hurt}"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return f"{contest.actor_name} does no harm, {contest.ours} against {contest.theirs}"

    def escape(self, roster: Roster, contest: Contest) -> Escape:
        assert contest.actor
        assert contest.opponent
        standing, fight = contest.opponent.standing, roster.fight_of(contest.opponent)
        if fight and contest.opponent_id in fight.owing:
            why = "Only one action may be owed, and the next is already spent on a dodge."
        elif standing.out or not standing.dodges(contest.ours, contest.actor.values.rank):
            why = f"A dodge of {standing.dodge} is too slow for this attack's {contest.ours}."
        else:
            return Escape("Dodge", "A dodge would work. It costs the next action.", True)
        return Escape("Dodge", why, False)

    def take_escape(self, tap: Tap, roster: Roster, contest: Contest, throw: Throw) -> Escaped:
        assert contest.opponent
        if fight := roster.fight_of(contest.opponent):
            tap.change(fight, **Fight.columns(fight.order.charged(contest.opponent.pk)))
        lost = turns.spend_action(tap, contest.opponent)
        return Escaped(True, sentences(f"{contest.opponent_name} dodges", lost))


class Healing(Deed):
    name = "heal"
    combos = False
    graded = True

    def plan(self, roster: Roster, healer: Fighter, patient: Fighter, attempt: Attempt) -> Plan:
        if not (patient.lasting or patient.felled):
            raise Refusal(f"{patient.name} has no lasting penalty to heal.")
        if patient.healed_in_scene == roster.scene.number:
            raise Refusal(f"{patient.name} has already been tended in this scene.")
        attempt = Attempt(key=attempt.key, modifier=attempt.modifier)
        text = f"{healer.name} tends {'their own wounds' if healer == patient else patient.name}"
        pool = healer.standing.acting(attempt)
        return Plan(self, text, attempt, healer, healer.name, pool, detail={"patient": patient.pk})

    def begin(self, tap: Tap, roster: Roster, plan: Plan) -> None:
        tap.change(roster.find(plan.detail["patient"]), healed_in_scene=roster.scene.number)

    def stakes(self, roster: Roster, contest: Contest) -> str:
        lasting = roster.find(contest.detail["patient"]).lasting
        return f"Heals {min(lasting, contest.ours)} of {lasting}"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return health.heal(tap, roster.find(contest.detail["patient"]), contest.ours)

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return "Nothing is healed"


class Interrupt(Deed):
    name = "interrupt"
    is_action = False
    combos = False

    def plan(self, roster: Roster, actor: Fighter, attempt: Attempt) -> Plan:
        order = turns.running(roster).order
        if actor.pk not in order.waiting or not order.current:
            raise Refusal(f"{actor.name} is not waiting, and so cannot interrupt.")
        other = roster.present(order.current)
        attempt = Attempt(key=attempt.key, their_key=attempt.their_key, modifier=attempt.modifier)
        ours = actor.standing.reacting(attempt, other.values)
        theirs = other.standing.opposing(attempt, actor.values)
        text = f"{actor.name} interrupts {other.name}"
        return Plan(self, text, attempt, actor, actor.name, ours, theirs, other, other.name)

    def check(self, forbid: Forbid, roster: Roster, plan: Plan) -> None:
        assert plan.actor
        assert plan.opponent
        if plan.actor.standing.out:
            raise Refusal(f"{plan.actor.name} is out of the fight.")
        turns.check_settled(roster, plan.opponent)

    def stakes(self, roster: Roster, contest: Contest) -> str:
        return f"{contest.actor_name} goes first"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        self._cut_in(tap, roster, contest, first=True)
        return f"{contest.actor_name} goes first, and {contest.opponent_name} follows"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        self._cut_in(tap, roster, contest, first=False)
        return f"{contest.opponent_name} goes first, and {contest.actor_name} follows"

    def _cut_in(self, tap: Tap, roster: Roster, contest: Contest, *, first: bool) -> None:
        fight = roster.fight
        if fight and contest.actor_id and contest.actor_id in fight.waiting:
            order = fight.order.interrupted(contest.actor_id, first=first)
            tap.change(fight, **Fight.columns(order))


class Rally(Deed):
    """A roll to win dice for an action that has none. That action's own checks apply."""

    name = "rally"
    is_action = False
    combos = False

    def plan(self, wanted: Plan, named: int) -> Plan:
        assert wanted.actor
        if not wanted.must_rally:
            raise Refusal(
                f"{wanted.actor_name} has dice for this, so there is no need to name any."
            )
        ours, theirs = wanted.actor.standing.rallying(named)
        return replace(
            wanted,
            deed=self,
            text=f"{wanted.actor_name} has no dice, and strains for {named}",
            attempt=Attempt(),
            ours=ours,
            theirs=theirs,
            opponent=None,
            opponent_name="The number named",
            detail=wanted.detail | {"for": wanted.deed.name, "named": named},
        )

    def stakes(self, roster: Roster, contest: Contest) -> str:
        return f"{count(contest.detail['named'], 'die', 'dice')} for the next action"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        assert contest.actor
        tap.change(contest.actor, rallied=contest.detail["named"])
        return f"{contest.actor_name} has {self.stakes(roster, contest)}"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        assert contest.actor
        lost = turns.spend_action(tap, contest.actor)
        onward = deed_named(contest.detail["for"]).forfeit(tap, roster, contest)
        return sentences(f"{contest.actor_name} cannot act", lost, onward)

    def close(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return ""
