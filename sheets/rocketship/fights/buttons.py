"""The buttons that a fight offers, and each viewer's next action."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.urls import reverse

from rsecampaign.rules.rocketship.effects import CancelSuccess, GiveDie, Revive, TakeHit
from rsecampaign.rules.rocketship.fights import tier_name
from rsecampaign.rules.rocketship.life import DYING_BELOW
from rsecampaign.rules.rocketship.pack import Shtick
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.words import count, listed

from ..display import links_of
from ..models.fights import Turn
from . import acting, hits, moves, steps
from .declaring import may_declare
from .fight_log import text_of
from .lineup import Combatant, Lineup
from .steps import Step


@dataclass(frozen=True)
class Button:
    key: str
    """Identifies the element. A new key replaces it, so a late press cannot hit a new meaning."""
    label: str
    address: str
    fields: Mapping[str, object] | None = None
    """The form fields that the button posts. With None, it opens a tray instead."""
    hint: str = ""
    primary: bool = False
    quiet: bool = False
    """Whether to keep the tap's dice out of the tray."""


@dataclass(frozen=True)
class NextAction:
    text: str
    buttons: Sequence[Button] = field(default_factory=list)


def address(lineup: Lineup, route: str, *ids: int) -> str:
    return reverse(f"rocketship:{route}", args=[lineup.fight.campaign_id, *ids])


def raise_button(lineup: Lineup, one: Combatant) -> Button | None:
    edge = one.row.edge + 1
    if not (lineup.declaring and one.yet_to_act):
        return None
    if edge > moves.most_edge(one, moves.intended(lineup, one)):
        return None
    fields = {"round": lineup.fight.round, "edge": edge}
    return Button("raise", f"Raise to edge {edge}", address(lineup, "bid", one.id), fields)


def turn_button(lineup: Lineup, one: Combatant) -> Button | None:
    if not one.is_up_next:
        return None
    if acting.psi_roll_of(one):
        return Button("rung", "Choose a rung", address(lineup, "fight_rung_tray", one.id))
    if one.row.turn == Turn.RUNG or not (move := moves.intended(lineup, one)):
        return None
    hint = text_of(moves.described(lineup, one, move), referee=False)
    if move.is_rolled and one.hero:
        return Button("roll", "Roll", address(lineup, "turn_tray", one.id), hint=hint)
    label, fields = "Roll" if move.is_rolled else "Do it", {"round": lineup.fight.round}
    return Button("act", label, address(lineup, "take_turn", one.id), fields, hint)


def react_button(lineup: Lineup, proposal: hits.Proposal, one: Combatant, shtick: Shtick) -> Button:
    assert one.hero
    power, left = shtick.power, one.hero.sheet.uses_left(shtick)
    does = ""
    if isinstance(power, CancelSuccess):
        does = f"cancel on {power.on}+" if power.on < 6 else "cancel on 6"
    hint = ", ".join(filter(None, [does, shtick.when, f"{left} left" if left else ""]))
    fields = {"hit": proposal.key, "shtick": shtick.id}
    key = f"react-{proposal.key}-{one.id}-{shtick.id}"
    return Button(key, shtick.name, address(lineup, "react", one.id), fields, hint)


def shtick_buttons(one: Combatant, *, powers_only: bool) -> Iterator[Button]:
    """Buttons for the shticks used at will, which take no action and open the sheet's tray."""
    if not (one.hero and one.present):
        return
    sheet, fallen = one.hero.sheet, DYING_BELOW <= one.health.life <= 0
    for shtick in sheet.active_shticks:
        power, left = shtick.power, sheet.uses_left(shtick)
        if not shtick.has_button or left == 0 or isinstance(power, CancelSuccess | TakeHit):
            continue
        if (fallen if isinstance(power, Revive) else one.able) and (power or not powers_only):
            tray = f"{links_of(one.hero)['shtick_tray']}?{urlencode({'shtick': shtick.id})}"
            hint = shtick.limit if shtick.per == "round" else f"{left} left" if left else ""
            yield Button(f"use-{one.id}-{shtick.id}", shtick.name, tray, hint=hint)


def gift_buttons(lineup: Lineup, one: Combatant, givers: Sequence[Combatant]) -> Iterator[Button]:
    """Buttons for the dice that `givers` could give to the roll that `one` is about to make."""
    move = one.hero and one.is_up_next and one.row.turn != Turn.RUNG and moves.intended(lineup, one)
    if not (one.hero and move and move.is_rolled):
        return
    roll = moves.roll_of(one, move, lineup.get(move.target))
    if roll.gift_on_offer:
        return
    for giver in givers:
        if not (giver.hero and giver.able and giver is not one and giver.row.side == one.row.side):
            continue
        for shtick in giver.hero.sheet.active_shticks:
            power = shtick.power
            if (
                isinstance(power, GiveDie)
                and giver.hero.sheet.uses_left(shtick) != 0
                and giver.hero.psyche.left(power.kind)
                and replace(roll, gifts=[Gift(giver.true_name, shtick.id)]).gift_on_offer
            ):
                yield Button(
                    f"give-{giver.id}-{one.id}-{shtick.id}",
                    f"Give {one.true_name} a die",
                    links_of(giver.hero)["shtick"],
                    {"shtick": shtick.id, "ally": one.hero.pk},
                    hint=shtick.name,
                )


def player_action(lineup: Lineup, own: Sequence[Combatant]) -> NextAction:
    """A player's next action, for whichever of their heroes is needed most urgently."""
    prompts = [(*_hero_action(lineup, one), one) for one in own if one.present]
    if not prompts:
        return NextAction("You have nobody in this fight.")
    _, prompt, one = min(prompts, key=lambda each: each[0])
    return replace(prompt, text=f"{one.true_name}: {prompt.text}") if prompts[1:] else prompt


def _hero_action(lineup: Lineup, one: Combatant) -> tuple[int, NextAction]:
    """One hero's urgency (the lower, the sooner) and next action."""
    tray = address(lineup, "fighter_tray", one.id)
    if not one.able:
        if rise := next(shtick_buttons(one, powers_only=True), None):
            return 1, NextAction("You are down, but not out.", [replace(rise, primary=True)])
        return 9, NextAction(f"You are {one.health.state or 'out of the action'}.")
    if turn := turn_button(lineup, one):
        return 0, NextAction("Your turn.", [replace(turn, primary=True)])
    for proposal in hits.proposals(lineup):
        for who, shtick in hits.reactions(lineup, proposal):
            if who is one:
                hit = f"{proposal.target.public_name} is about to take {proposal.hit.damage}."
                answer = react_button(lineup, proposal, one, shtick)
                return 1, NextAction(hit, [replace(answer, primary=True)])
    if moves.intended(lineup, one) and lineup.declaring:
        bid = [button] if (button := raise_button(lineup, one)) else []
        text = "Declared. The highest edge acts first."
        return 5, NextAction(text, [Button("change", "Change", tray), *bid])
    if not may_declare(lineup, one):
        return 6, NextAction("Wait for your turn." if one.yet_to_act else "You have acted.")
    text = "You have half an action left." if one.on_half_action else "Declare your move."
    if not (move := moves.suggested(lineup, one)):
        return 2, NextAction(text, [Button("choose", "Choose a move", tray, primary=True)])
    fields = {
        "round": lineup.fight.round,
        "move": move.key,
        "target": move.target or "",
        **{switch: "on" for switch in ("burst", "non_lethal") if getattr(move, switch)},
    }
    hint = text_of(moves.described(lineup, one, move), referee=False)
    usual = Button("declare", "Declare", address(lineup, "declare", one.id), fields, hint, True)
    return 2, NextAction(text, [Button("choose", "Choose", tray), usual])


def referee_action(lineup: Lineup) -> NextAction:
    def button(step: Step, label: str, *, primary: bool = True, hint: str = "") -> Button:
        fields = {"step": step, "moment": lineup.moment}
        key = f"{step}-{lineup.moment}"
        return Button(key, label, address(lineup, "step"), fields, hint, primary, quiet=True)

    if lineup.declaring and lineup.decided:
        ending = {"fight": lineup.fight.pk}
        end = Button("end", "End the fight", address(lineup, "end_fight"), ending, primary=True)
        return NextAction(
            "Only one side is standing.", [button(Step.LOCK, "Lock", primary=False), end]
        )
    if lineup.declaring:
        late = [one for one in lineup.everyone if one.yet_to_act and not one.move]
        text = f"Yet to declare: {_named(late)}" if late else "Everyone has declared."
        return NextAction(text, [button(Step.LOCK, "Lock the round")])

    due = [one for one in lineup.up_next if one.row.turn != Turn.RUNG or acting.psi_roll_of(one)]
    ready = [one for one in due if steps.default_move(lineup, one)]
    extras = [one for one in ready if not one.hero]
    landed = [proposal for proposal in hits.proposals(lineup) if proposal.hit.damage]
    coming = steps.next_tier(lineup, [one for one in lineup.everyone if not one.is_up_next])
    then = "next round" if coming is None else tier_name(coming).lower()
    roll_all = button(Step.ROLL_EVERYONE, "Roll for all", primary=False)
    everyone = [roll_all] if ready != extras else []
    if extras:
        label = "Roll the enemies" if extras[1:] else f"Roll for {extras[0].true_name}"
        return NextAction(f"To act: {_named(due)}", [*everyone, button(Step.ROLL_EXTRAS, label)])
    if due:
        skip = button(Step.APPLY, "Skip and apply" if landed else "Skip", primary=False)
        return NextAction(f"Waiting for {_named(due)}", [replace(skip, key="skip"), *everyone])
    may_react = {one: None for hit in landed for one, _ in hits.reactions(lineup, hit)}
    text = f"{_named([*may_react])} may still react." if may_react else "Everyone here has acted."
    if landed:
        label = f"Apply {count(len(landed), 'hit')}"
        return NextAction(text, [button(Step.APPLY, label, hint=f"then {then}")])
    return NextAction(text, [button(Step.APPLY, "Go on", hint=then)])


def _named(some: Sequence[Combatant], most: int = 3) -> str:
    more = [count(len(some) - most, "other")] if len(some) > most else []
    return listed([*(one.true_name for one in some[:most]), *more])
