"""Proposed hits: reacting to one, correcting one, and applying them all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Die, Roller, ShownRoll, throw
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.effects import CancelSuccess
from rsecampaign.rules.rocketship.fights import Hit, is_reflex
from rsecampaign.rules.rocketship.pack import Shtick

from ..actions.shticks import use_columns
from .fight_log import FightLog, life_suffix, names
from .lineup import Combatant, Lineup


@dataclass(frozen=True)
class Proposal:
    attacker: Combatant
    place: int
    target: Combatant

    @property
    def key(self) -> str:
        return f"{self.attacker.fight.round}-{self.attacker.id}-{self.place}"

    @property
    def hit(self) -> Hit:
        return self.attacker.hits[self.place]

    def replace_with(self, tap: Tap, hit: Hit, *more: Hit) -> None:
        """Replaces this hit and appends `more`. Hits keep their indexes, which taps refer to."""
        hits = self.attacker.hits
        hits[self.place] = hit
        self.attacker.set_hits(tap, [*hits, *more])


Choice = tuple[Proposal, Shtick]


def proposals(lineup: Lineup) -> list[Proposal]:
    return [
        Proposal(one, place, target)
        for one in lineup.everyone
        for place, hit in enumerate(one.hits)
        if (target := lineup.get(hit.target))
    ]


def find_proposal(lineup: Lineup, key: str) -> Proposal:
    for proposal in proposals(lineup):
        if proposal.key == key:
            return proposal
    raise Refusal("Too late: that hit has been applied.")


def reactions(lineup: Lineup, proposal: Proposal) -> Iterator[tuple[Combatant, Shtick]]:
    hit = proposal.hit
    for one in lineup.side_of(proposal.target):
        if one.hero and one.able:
            yield from ((one, shtick) for shtick in hit.answers(one.id, one.hero.sheet))


def open_choices(lineup: Lineup) -> dict[Combatant, list[Choice]]:
    """The reactions that heroes have yet to decide on. A reflex needs no deciding."""
    choices = defaultdict(list)
    for proposal in proposals(lineup):
        for one, shtick in reactions(lineup, proposal):
            if not is_reflex(shtick):
                choices[one].append((proposal, shtick))
    return choices


def decline(tap: Tap, lineup: Lineup, one: Combatant) -> None:
    """Passes up every reaction that is open to `one`."""
    if not (choices := open_choices(lineup).get(one)):
        raise Refusal(f"{one.public_name} has no hit to answer.")
    for proposal, shtick in choices:
        proposal.replace_with(tap, proposal.hit.tried(one.id, shtick))
    log = FightLog(tap)
    log.say(one, " lets the hits come")
    log.log(Kind.PLAY, [one.row])


def react(
    tap: Tap, lineup: Lineup, one: Combatant, *, key: str, shtick_id: str, roller: Roller
) -> None:
    proposal = find_proposal(lineup, key)
    for who, shtick in reactions(lineup, proposal):
        if (who, shtick.id) == (one, shtick_id):
            log = FightLog(tap)
            _react(log, one, shtick, proposal, roller)
            log.log(Kind.ROLL if isinstance(shtick.power, CancelSuccess) else Kind.PLAY, [one.row])
            return
    raise Refusal(f"{one.public_name} cannot answer that hit with that shtick, or already has.")


def _react(
    log: FightLog, one: Combatant, shtick: Shtick, proposal: Proposal, roller: Roller
) -> None:
    assert one.hero
    hit = proposal.hit.tried(one.id, shtick)
    if isinstance(shtick.power, CancelSuccess):
        dice = throw([Die("skill", shtick.power.on)], roller)
        hit = hit.less_one_success() if dice[0].hit else hit
        outcome = f"Cut to {hit.damage} damage" if dice[0].hit else "The attack stands"
        log.show(ShownRoll(dice, outcome, shtick.name if log.crowded else "", dice[0].hit))
        log.say(one, f" uses {shtick.name} against ", proposal.attacker)
    else:
        hit = replace(hit, target=one.id)
        log.say(one, f" uses {shtick.name}, and takes the hit meant for ", proposal.target)
    log.tap.change(one.hero, **use_columns(one.hero, [shtick]))
    proposal.replace_with(log.tap, hit)


def amend(
    tap: Tap, proposal: Proposal, *, damage: int, non_lethal: bool, targets: Sequence[Combatant]
) -> None:
    """Changes a proposed hit's damage or targets by ruling, as for a shield or a blast."""
    if not targets:
        raise Refusal("Choose who is hit. For nobody, make the damage 0.")
    hit = replace(proposal.hit, damage=damage, non_lethal=non_lethal)
    first_the_same = sorted(targets, key=lambda target: target is not proposal.target)
    proposal.replace_with(tap, *(replace(hit, target=target.id) for target in first_the_same))
    if tap.has_changes:
        log = FightLog(tap)
        amount = f" for {damage}{' non-lethal' if non_lethal else ''}"
        log.say("The referee rules that ", proposal.attacker, " hits ", *names(targets), amount)
        log.log(Kind.RULING)


def apply_all(log: FightLog, lineup: Lineup, roller: Roller) -> None:
    """Applies every proposed hit at once, so that two fighters can kill each other."""
    waiting = proposals(lineup)
    for proposal in waiting:
        # The referee need not wait for a reaction that nobody would pass up.
        for one, shtick in list(reactions(lineup, proposal)):
            if is_reflex(shtick) and proposal.hit.damage:
                _react(log, one, shtick, proposal, roller)
    for one in lineup.everyone:
        taken = [proposal.hit for proposal in waiting if proposal.target is one]
        health, amounts = one.health, []
        for non_lethal in (False, True):
            if points := sum(hit.damage for hit in taken if hit.non_lethal == non_lethal):
                health = health.hurt(points, non_lethal=non_lethal)
                amounts.append(f"{points}{' non-lethal' if non_lethal else ''}")
        if amounts:
            one.set_health(log.tap, health)
            log.tap.change(one.row, struck=one.row.struck + sum(hit.damage for hit in taken))
            log.say(one, f" takes {' and '.join(amounts)}", life_suffix(one))
    for one in lineup.everyone:
        one.set_hits(log.tap, [])
