"""The rolls that a crew makes: firing a weapon, and repair."""

from dataclasses import replace

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import ShownRoll
from rsecampaign.rules.lead_or_gold.fighters import NOBODY
from rsecampaign.rules.lead_or_gold.hands import OURS, Throw
from rsecampaign.rules.lead_or_gold.rolls import Attempt, Pool, chance
from rsecampaign.rules.lead_or_gold.ships import ARMOR, SPEED
from rsecampaign.rules.refusal import Forbid, Refusal
from rsecampaign.rules.words import count, percent
from sheets.lead_or_gold.deed import Deed, Escape, Escaped, Plan
from sheets.lead_or_gold.models import Contest, Fighter
from sheets.lead_or_gold.roster import Roster

from .actions import battles, hulls
from .fleet import HAND, Deck, Fleet
from .models import Battle


def _name(deck: Deck, fighter: Fighter | None) -> str:
    if not fighter and not deck.design.hands:
        raise Refusal(f"{deck.name} has no nameless hands. Someone must go aboard.")
    return fighter.name if fighter else f"The crew of {deck.name}"


def _check_placed(deck: Deck) -> None:
    if deck.hull.to_place:
        raise Refusal(f"{deck.name} must first take the last damage off its areas.")


class CrewDeed(Deed):
    """A roll made for a ship. In a battle, each of the crew makes one on the ship's turn."""

    graded = True

    def check(self, forbid: Forbid, roster: Roster, plan: Plan) -> None:
        fleet = Fleet(roster)
        deck = fleet.find(plan.detail["ship"])
        if plan.actor and plan.actor.standing.out:
            forbid(f"{plan.actor_name} is out of the fight.")
        if not deck.battle or deck.hull.disabled or battles.verdict(fleet):
            return
        if not deck.has_turn:
            forbid(f"It is not {deck.name}'s turn.")
        elif plan.actor and plan.actor not in deck.crew:
            forbid(f"{plan.actor_name} is not aboard {deck.name}.")
        elif not (plan.actor in deck.idle if plan.actor else deck.idle_hands):
            forbid(f"{plan.actor_name} can do no more this turn: it is one weapon each.")
        elif plan.detail.get("gun") in deck.fired:
            forbid("That weapon has already fired this turn.")

    def begin(self, tap: Tap, roster: Roster, plan: Plan) -> None:
        deck = Fleet(roster).find(plan.detail["ship"])
        self._act(tap, deck, plan.actor, plan.detail.get("gun"))

    def _act(self, tap: Tap, deck: Deck, who: Fighter | None, gun: int | None = None) -> None:
        if (battle := deck.battle) and deck.has_turn:
            fired = [*battle.fired, gun] if gun else battle.fired
            tap.change(battle, acted=[*battle.acted, who.pk if who else HAND], fired=fired)

    def close(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return battles.advance_if_done(tap, Fleet(roster))

    def forfeit(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        if deck := Fleet(roster).get(contest.detail["ship"]):
            self._act(tap, deck, contest.actor)
        return self.close(tap, roster, contest)


class Gunnery(CrewDeed):
    name = "gunnery"

    def plan(
        self, deck: Deck, place: int, gunner: Fighter | None, target: Deck, attempt: Attempt
    ) -> Plan:
        for one in (deck, target):
            if one.hull.disabled:
                raise Refusal(f"{one.name} is disabled.")
        if deck is target:
            raise Refusal(f"{deck.name} needs another ship to fire on.")
        if gunner and gunner not in deck.crew:
            raise Refusal(f"{gunner.name} is not aboard {deck.name}.")
        _check_placed(deck)
        gun, name, pilot = deck.hull.gun(place), _name(deck, gunner), target.pilot
        attempt = replace(attempt, agile=False, their_key=attempt.their_key and bool(pilot))
        if gunner:
            base = deck.hull.pool(place, gunner.values.rank)
            ours = gunner.standing.acting(attempt, pilot.values if pilot else NOBODY, base)
        else:
            attempt = replace(attempt, key="", follow_up=False)
            ours = deck.hull.pool(place, deck.design.crew_rank).plus("Situation", attempt.modifier)
        theirs = target.helm(ARMOR, attempt, gunner.values if gunner else NOBODY)
        text = f"{name} fires on {target.name}: {gun.name}"
        detail = {"ship": deck.pk, "gun": place, "target": target.pk}
        return Plan(self, text, attempt, gunner, name, ours, theirs, pilot, target.name, detail)

    def check(self, forbid: Forbid, roster: Roster, plan: Plan) -> None:
        fleet = Fleet(roster)
        deck = fleet.find(plan.detail["ship"])
        if fleet.find(plan.detail["target"]).battle and not deck.battle:
            forbid(f"{deck.name} must join the battle first.")
        super().check(forbid, roster, plan)

    def stakes(self, roster: Roster, contest: Contest) -> str:
        return f"{contest.margin} damage"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        target = Fleet(roster).get(contest.detail["target"])
        return hulls.strike(tap, target, contest.margin) if target else "The target is gone"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return f"{contest.opponent_name} is unharmed, {contest.ours} against {contest.theirs}"

    def defenders(self, roster: Roster, contest: Contest) -> list[Fighter]:
        """The pilot or, while a nameless hand has the helm, everyone aboard."""
        target = Fleet(roster).get(contest.detail["target"])
        return super().defenders(roster, contest) or (target.crew if target else [])

    def escape(self, roster: Roster, contest: Contest) -> Escape | None:
        target = Fleet(roster).get(contest.detail["target"])
        if not target or not target.pilot_rank or target.hull.disabled:
            return None
        if target.battle and target.pk in target.battle.owing:
            why = "Only one turn may be owed, and the next is already spent on an evasion."
            return Escape("Evade", why, False)
        dice = target.helm(SPEED).dice
        needs = f"Evading takes {contest.ours} from {count(dice, 'die', 'dice')}"
        if dice < contest.ours:
            return Escape("Evade", f"{needs}, which cannot be done.", False)
        odds = percent(chance(dice, 0, contest.ours))
        return Escape("Evade", f"{needs}: {odds}. It costs the ship's next turn.", True, dice)

    def take_escape(self, tap: Tap, roster: Roster, contest: Contest, throw: Throw) -> Escaped:
        target = Fleet(roster).find(contest.detail["target"])
        hand = throw.hand(OURS, target.helm(SPEED).dice)
        if battle := target.battle:
            tap.change(battle, **Battle.columns(battle.order.charged(target.pk)))
        worked, score = hand.successes >= contest.ours, f"{hand.successes} against {contest.ours}"
        text = f"{target.name} {'evades' if worked else 'fails to evade'}"
        return Escaped(worked, text, [ShownRoll(hand.shown, score, success=worked)])


class Repair(CrewDeed):
    name = "repair"
    combos = False

    def plan(self, deck: Deck, worker: Fighter | None, first: int, attempt: Attempt) -> Plan:
        if not deck.craft.damage:
            raise Refusal(f"{deck.name} needs no repair.")
        if deck.craft.repaired_in_scene == deck.fleet.roster.scene.number:
            raise Refusal(f"{deck.name} has already been worked on in this scene.")
        _check_placed(deck)
        name = _name(deck, worker)
        attempt = Attempt(key=attempt.key if worker else "", modifier=attempt.modifier)
        hands = Pool().plus("Rank", deck.design.crew_rank).plus("Situation", attempt.modifier)
        pool = worker.standing.acting(attempt) if worker else hands
        text = f"{name} {f'works on {deck.name}' if worker else 'makes repairs'}"
        return Plan(
            self, text, attempt, worker, name, pool, detail={"ship": deck.pk, "first": first}
        )

    def begin(self, tap: Tap, roster: Roster, plan: Plan) -> None:
        super().begin(tap, roster, plan)
        craft = Fleet(roster).find(plan.detail["ship"]).craft
        tap.change(craft, repaired_in_scene=roster.scene.number)

    def stakes(self, roster: Roster, contest: Contest) -> str:
        return f"Mends up to {contest.ours} Structure"

    def stand(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        if not (deck := Fleet(roster).get(contest.detail["ship"])):
            return "The ship is gone"
        hull = deck.hull.repaired(contest.ours, contest.detail["first"])
        areas = hulls.save_hull(tap, deck, hull)
        mended = ", ".join(filter(None, [f"Structure {deck.hull.structure}", areas]))
        return f"{deck.name} is repaired to {mended}"

    def fail(self, tap: Tap, roster: Roster, contest: Contest) -> str:
        return "Nothing is mended"
