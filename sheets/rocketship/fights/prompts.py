"""What a fight is waiting for: each hero's next move, and the referee's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rsecampaign.campaigns.prompts import REFEREE, Button, Cue, Prompt, Topic, named
from rsecampaign.rules.rocketship.fights import Move, tier_name
from rsecampaign.rules.words import count

from . import buttons, hits, moves, steps
from .buttons import address
from .declaring import may_declare
from .fight_log import text_of
from .lineup import Combatant, Lineup
from .steps import Step

MOST_OFFERS = 2

Next = tuple[Cue, str, str, Sequence[Button]]
"""A hero's cue, a word for the stage that they are at, the text, and the buttons."""


def prompts_of(lineup: Lineup) -> Iterator[Prompt]:
    fight = lineup.fight
    phase = "declare" if fight.tier is None else tier_name(fight.tier).lower()
    title = lineup.verdict if lineup.decided else f"Round {fight.round}: {phase}"
    topic = Topic("the fight", title, address(lineup, "fight"), is_fight=True, steps_in=False)
    players = [one.hero.character.player_id for one in lineup.everyone if one.hero and one.present]
    for one in lineup.everyone:
        if one.hero and one.present and (found := _next_for(lineup, one)):
            cue, stage, text, offered = found
            asked = one.hero.character.asked
            if not asked or players.count(asked[0]) > 1:
                text = f"{one.true_name}: {text}" if text else one.true_name
            key = f"{stage}-{one.id}-{fight.round}"
            yield Prompt(key, topic, text, offered, asked, cue, one.true_name)
    yield _referee_prompt(lineup, topic)


def _told(lineup: Lineup, one: Combatant, move: Move) -> str:
    return text_of(moves.described(lineup, one, move), referee=False)


def _next_for(lineup: Lineup, one: Combatant) -> Next | None:
    if not one.able:
        rise = next(buttons.shtick_buttons(one, powers_only=True), None)
        offered = [replace(rise, primary=True)] if rise else []
        return (Cue.OFFER, "down", "Down, but not out", offered) if rise else None
    move = one.move if one.has_acted else moves.intended(lineup, one)
    if move and (turn := buttons.turn_buttons(lineup, one)):
        return Cue.TURN, one.row.turn, _told(lineup, one, move), turn
    if choices := hits.open_choices(lineup).get(one):
        choices = sorted(choices, key=lambda choice: -choice[0].hit.damage)[:MOST_OFFERS]
        if one not in steps.awaited(lineup):
            return _reactions(lineup, one, choices)
    tray = address(lineup, "fighter_tray", one.id)
    if move and lineup.declaring and one.yet_to_act:
        bid = filter(None, [buttons.raise_button(lineup, one)])
        edge = f", edge {one.row.edge}" if one.row.edge else ""
        text = f"Declared: {_told(lineup, one, move)}{edge}"
        return Cue.OFFER, "declared", text, [Button(f"change-{one.id}", "Change", tray), *bid]
    if may_declare(lineup, one):
        return _aftermath(lineup, one, tray) if lineup.decided else _declaration(lineup, one, tray)
    gifts = [gift for ally in lineup.up_next for gift in buttons.gift_buttons(lineup, ally, [one])]
    return (Cue.OFFER, "gifts", "", gifts[:MOST_OFFERS]) if gifts else None


def _reactions(lineup: Lineup, one: Combatant, choices: list[hits.Choice]) -> Next:
    worst = choices[0][0]
    text = f"{worst.attacker.public_name} hits {worst.target.public_name} for {worst.hit.damage}"
    offered = [
        replace(
            buttons.react_button(lineup, proposal, one, shtick),
            hint=f"{proposal.hit.damage} on {proposal.target.public_name}",
            primary=not place,
        )
        for place, (proposal, shtick) in enumerate(choices)
    ]
    fields = {"moment": lineup.moment}
    decline = Button(f"decline-{one.id}", "Let it come", address(lineup, "decline", one.id), fields)
    return Cue.MOVE, f"react-{lineup.fight.tier}", text, [decline, *reversed(offered)]


def _aftermath(lineup: Lineup, one: Combatant, tray: str) -> Next | None:
    """Once one side has won, all that is left is to tend the wounded."""
    offered = [
        Button(f"aid-{one.id}-{place}", option.label, f"{tray}?move={option.move.key}")
        for place, option in enumerate(moves.aid(lineup, one))
    ]
    return (Cue.OFFER, "over", "", offered[-MOST_OFFERS:]) if offered else None


def _declaration(lineup: Lineup, one: Combatant, tray: str) -> Next:
    key, move = f"{one.id}-{lineup.fight.round}-{one.row.turn}", moves.suggested(lineup, one)
    offered = [
        Button(f"choose-{key}", "Choose" if move else "Choose a move", tray, primary=not move)
    ]
    fields: dict[str, object] = {"round": lineup.fight.round}
    if one.is_up_next:
        offered.insert(0, Button(f"pass-{key}", "Pass", address(lineup, "pass", one.id), fields))
    if move:
        switches = {name: "on" for name in ("burst", "non_lethal") if getattr(move, name)}
        fields = fields | {"move": move.key, "target": move.target or "", **switches}
        declare, told = address(lineup, "declare", one.id), _told(lineup, one, move)
        offered.append(Button(f"declare-{key}", "Declare", declare, fields, told, primary=True))
    if one.is_up_next:
        text = "Half an action is left" if one.on_half_action else ""
        return Cue.TURN, f"late-{one.row.turn}", text, offered
    return (Cue.MOVE if lineup.declaring else Cue.OFFER), "declare", "", offered


def _referee_prompt(lineup: Lineup, topic: Topic) -> Prompt:
    def button(step: Step, label: str, hint: str = "", *, primary: bool = True) -> Button:
        fields = {"step": step, "moment": lineup.moment}
        key = f"{step}-{lineup.moment}"
        return Button(key, label, address(lineup, "step"), fields, hint, primary, quiet=True)

    def prompt(text: str, *offered: Button, waits: bool = False) -> Prompt:
        key, cue = f"referee-{offered[-1].key}", Cue.OFFER if waits else Cue.MOVE
        return Prompt(key, topic, text, offered, cue=cue, awaited=REFEREE)

    if lineup.declaring and lineup.decided:
        ending = {"fight": lineup.fight.pk}
        end = Button("end", "End the fight", address(lineup, "end_fight"), ending, primary=True)
        return prompt("", button(Step.LOCK, "Another round", primary=False), end)
    if lineup.declaring:
        late = any(
            one.hero and one.yet_to_act and not moves.intended(lineup, one)
            for one in lineup.everyone
        )
        lock = button(Step.LOCK, "Lock the round", primary=not late)
        return prompt("" if late else "Everyone has declared", lock, waits=late)
    ready = [one for one in lineup.up_next if steps.default_move(lineup, one)]
    extras = [one for one in ready if not one.hero]
    landed = sum(bool(proposal.hit.damage) for proposal in hits.proposals(lineup))
    roll_all = (
        [button(Step.ROLL_EVERYONE, "Roll for all", primary=False)] if ready != extras else []
    )
    if extras:
        label = "Roll the enemies" if extras[1:] else f"Roll for {extras[0].true_name}"
        text = f"To act: {named([one.true_name for one in extras])}"
        return prompt(text, *roll_all, button(Step.ROLL_EXTRAS, label))
    if steps.awaited(lineup):
        skip = button(Step.APPLY, "Skip and apply" if landed else "Skip", primary=False)
        return prompt("", replace(skip, key=f"skip-{lineup.moment}"), *roll_all, waits=True)
    coming = steps.next_tier(lineup, [one for one in lineup.everyone if not one.is_up_next])
    then = "then the next round" if coming is None else f"then {tier_name(coming).lower()}"
    reacting, label = bool(hits.open_choices(lineup)), f"Apply {count(landed, 'hit')}"
    go_on = button(Step.APPLY, label if landed else "Go on", then, primary=not reacting)
    return prompt("", go_on, waits=reacting)
