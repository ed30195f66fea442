"""The buttons that a fight offers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import urlencode

from rsecampaign.campaigns.prompts import Button
from rsecampaign.rules.rocketship.effects import CancelSuccess, GiveDie, Revive, TakeHit
from rsecampaign.rules.rocketship.fights import Deed
from rsecampaign.rules.rocketship.life import DYING_BELOW
from rsecampaign.rules.rocketship.pack import Shtick
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.web.links import address_of

from ..display import links_of
from ..models.fights import Turn
from ..tray import quick_rolls
from . import acting, hits, moves
from .lineup import Combatant, Lineup


def address(lineup: Lineup, route: str, *ids: int) -> str:
    return address_of(f"rocketship:{route}", lineup.fight.campaign_id, *ids)


def raise_button(lineup: Lineup, one: Combatant) -> Button | None:
    edge = one.row.edge + 1
    if not (lineup.declaring and one.yet_to_act):
        return None
    if edge > moves.most_edge(one, moves.intended(lineup, one)):
        return None
    fields = {"round": lineup.fight.round, "edge": edge}
    return Button(
        f"raise-{one.id}-{edge}", f"Raise to edge {edge}", address(lineup, "bid", one.id), fields
    )


def turn_buttons(lineup: Lineup, one: Combatant) -> list[Button]:
    """The buttons for a fighter whose tier has come. The last makes the usual choices."""
    if not one.is_up_next:
        return []
    if acting.psi_roll_of(one):
        tray = address(lineup, "fight_rung_tray", one.id)
        return [Button(f"rung-{one.id}", "Choose a rung", tray, primary=True)]
    if one.row.turn == Turn.RUNG or not (move := moves.intended(lineup, one)):
        return []
    key, fields = f"{one.id}-{lineup.fight.round}-{one.row.turn}", {"round": lineup.fight.round}
    act = Button(f"act-{key}", "Do it", address(lineup, "take_turn", one.id), fields, primary=True)
    if not (one.hero and move.is_rolled):
        return [replace(act, label="Roll" if move.is_rolled else act.label)]
    tray = address(lineup, "turn_tray", one.id)
    if move.deed == Deed.SKILL or acting.blast_targets(lineup, one, move):
        return [Button(f"roll-{key}", "Roll…", tray, primary=True)]
    roll = moves.roll_of(one, move, lineup.get(move.target))
    return [Button(f"options-{key}", "Options", tray), *quick_rolls(act, roll, one.hero, "Roll")]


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


def reaction_buttons(lineup: Lineup, one: Combatant, shtick: Shtick) -> Iterator[Button]:
    """A button for each waiting hit that `one` could answer with this shtick."""
    for proposal in hits.proposals(lineup):
        if (one, shtick) in hits.reactions(lineup, proposal):
            names = f"{proposal.attacker.public_name} hits {proposal.target.public_name}"
            button = react_button(lineup, proposal, one, shtick)
            yield replace(button, label=f"{names} for {proposal.hit.damage}")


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
