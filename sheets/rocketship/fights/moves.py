"""What a fighter can do, at whom, and with which dice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rsecampaign.rules.dice import Die
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.conditions import Sway
from rsecampaign.rules.rocketship.enemies import Attack
from rsecampaign.rules.rocketship.fights import Deed, Move, least_harried
from rsecampaign.rules.rocketship.life import FIRST_AID_SKILL
from rsecampaign.rules.rocketship.psi import psi_action
from rsecampaign.rules.rocketship.rolls import PLAIN, Action, Attempt, Roll
from rsecampaign.rules.rocketship.sheet import Sheet
from rsecampaign.rules.rocketship.stats import STATS

from ..actions import psi
from ..models import Hero
from .fight_log import Part
from .lineup import Combatant, Lineup


class Option(NamedTuple):
    move: Move
    label: str
    hint: str = ""


def options(lineup: Lineup, one: Combatant) -> dict[str, Option]:
    """The moves that `one` can make now, by key."""
    every = (option for option in _candidates(one) if targets(lineup, one, option.move))
    return {option.move.key: _with_hint(one, option) for option in every}


def _with_hint(one: Combatant, option: Option) -> Option:
    """An attack's hint takes some working out, which only a list of options needs."""
    if option.move.deed != Deed.ATTACK:
        return option
    if not one.hero:
        plain = one.figures.attacks[int(option.move.using)]
        attack = plain.swayed(one.sway(plain.tag))
        return option._replace(hint=f"{attack.ranks + 1} dice, ×{attack.multiplier}")
    item = one.items[option.move.using]
    hint = f"×{Action.with_weapon(one.hero.sheet, item.equipment).multiplier().value}"
    hint += f", {item.loaded} loaded" if item.equipment.capacity else ""
    hint += f", {item.quantity} left" if item.equipment.used_up else ""
    return option._replace(hint=hint)


def is_candidate(one: Combatant, move: Move) -> bool:
    return any(option.move.key == move.key for option in _candidates(one))


def _candidates(one: Combatant) -> Iterator[Option]:
    """The moves that `one` could make, given a target."""
    yield from _of_a_hero(one, one.hero) if one.hero else _of_an_extra(one)
    yield Option(Move(Deed.SKILL), "Use a skill" if one.hero else "Opposed roll")
    if not one.row.in_cover:
        yield Option(Move(Deed.COVER), "Take cover")
    yield Option(Move(Deed.OTHER), "Something else")


def _of_an_extra(one: Combatant) -> Iterator[Option]:
    for place, attack in enumerate(one.figures.attacks):
        yield Option(Move(Deed.ATTACK, str(place)), attack.name)


def _of_a_hero(one: Combatant, hero: Hero) -> Iterator[Option]:
    kit = [(key, item, item.equipment) for key, item in one.items.items() if item.quantity]
    for key, item, equipment in kit:
        if equipment.skill in hero.book.skills and (item.loaded or not equipment.capacity):
            yield Option(Move(Deed.ATTACK, key), item.name)
    for talent, _ in hero.sheet.studies.talents:
        yield Option(Move(Deed.PSI, talent.id), talent.name, "psi")
    for key, item, equipment in kit:
        if item.spare and item.loaded < (equipment.capacity or 0):
            yield Option(Move(Deed.RELOAD, key), f"Reload {item.name}", f"{item.spare} spare")
        if equipment.heals:
            yield Option(Move(Deed.REMEDY, key), item.name, f"heals {equipment.heals}")
    yield Option(Move(Deed.FIRST_AID), "First aid")


def targets(lineup: Lineup, one: Combatant, move: Move) -> list[Combatant | None]:
    """The move's possible targets, the likeliest first. None means that it needs no target."""
    match move.deed:
        case Deed.ATTACK:
            return [*lineup.foes_of(one)]
        case Deed.SKILL:
            return [None, *lineup.foes_of(one)] if one.hero else [*lineup.foes_of(one)]
        case Deed.PSI if _heals(one, move):
            return [*_psi_patients(lineup, one, move), None]
        case Deed.PSI:
            return [*lineup.foes_of(one), None]
        case Deed.FIRST_AID:
            return [ally for ally in _wounded(lineup, one) if not ally.health.had_first_aid]
        case Deed.REMEDY:
            return [*_wounded(lineup, one)]
    return [None]


def target_ids(lineup: Lineup, one: Combatant, move: Move) -> list[int | None]:
    return [target.id if target else None for target in targets(lineup, one, move)]


def _is_on_target(lineup: Lineup, one: Combatant, move: Move) -> bool:
    # Nearly every move is an attack, and listing the foes for each would grow as their square.
    if move.deed == Deed.ATTACK:
        return bool((foe := lineup.get(move.target)) and one.is_against(foe))
    return move.target in target_ids(lineup, one, move)


def _heals(one: Combatant, move: Move) -> bool:
    talent = one.hero and one.hero.book.talents.get(move.using)
    return bool(talent and any(rung.heals for rung in talent.rungs))


def _psi_patients(lineup: Lineup, one: Combatant, move: Move) -> Iterator[Combatant]:
    talent = lineup.book.talents[move.using]
    for ally in _wounded(lineup, one):
        if ally.hero and psi.may_receive(lineup.campaign, ally.hero, talent):
            yield ally


def _wounded(lineup: Lineup, one: Combatant) -> list[Combatant]:
    """The wounded heroes on the side of `one`, the worst hurt first."""
    hurt = [ally for ally in lineup.side_of(one) if ally.hero and ally.hero.damage]
    return sorted(hurt, key=lambda ally: ally.health.life)


def can_burst(one: Combatant, move: Move) -> bool:
    item = one.items.get(move.using) if move.deed == Deed.ATTACK else None
    return bool(item and item.equipment.automatic and item.loaded >= ammo.BURST)


def revalidated(lineup: Lineup, one: Combatant, move: Move | None) -> Move | None:
    """The move as it can be made now, retargeted if its target fell. None if it cannot be."""
    if not move or not is_candidate(one, move):
        return None
    if not _is_on_target(lineup, one, move):
        if not (open_to := target_ids(lineup, one, move)):
            return None
        spread = _spread(lineup, one) if move.deed == Deed.ATTACK else None
        move = replace(move, target=spread or open_to[0])
    return replace(move, burst=False) if move.burst and not can_burst(one, move) else move


def aimed(lineup: Lineup, one: Combatant, move: Move) -> Move:
    """The move with a likely target, if it is a talent that hurts or heals and has none."""
    talent = lineup.book.talents.get(move.using) if move.deed == Deed.PSI else None
    if move.target or not (talent and any(rung.damage or rung.heals for rung in talent.rungs)):
        return move
    spread = None if _heals(one, move) else _spread(lineup, one)
    return replace(move, target=spread or target_ids(lineup, one, move)[0])


def _spread(lineup: Lineup, one: Combatant) -> int | None:
    foes = [foe.id for foe in lineup.foes_of(one) if foe.able]
    others = (ally.move for ally in lineup.side_of(one) if ally is not one and ally.able)
    return least_harried(foes, (move.target for move in others if move))


def intended(lineup: Lineup, one: Combatant) -> Move | None:
    return revalidated(lineup, one, one.move)


def suggested(lineup: Lineup, one: Combatant) -> Move | None:
    """A default move: the last attack again, a reload if it is empty, or the best weapon.

    Against foes who only fight to subdue, a hero's first thought is to answer in kind.
    """
    offered = options(lineup, one)
    last = one.last_move
    if last and last.deed in (Deed.ATTACK, Deed.PSI) and not _heals(one, last):
        reload = Move(Deed.RELOAD, last.using)
        if again := revalidated(lineup, one, last) or revalidated(lineup, one, reload):
            return again
    attacks = [option.move for option in offered.values() if option.move.deed == Deed.ATTACK]
    if one.hero:
        attacks.sort(key=lambda move: -_expected_damage(one, move))
        if _only_subduing(lineup.foes_of(one)):
            blows = [move for move in attacks if roll_of(one, move, None).action.tag == "unarmed"]
            attacks = [replace(move, non_lethal=True) for move in blows or attacks]
    return revalidated(lineup, one, attacks[0]) if attacks else None


def aid(lineup: Lineup, one: Combatant) -> Iterator[Option]:
    """The moves with which `one` could heal someone now."""
    for option in _candidates(one):
        heals = option.move.deed in (Deed.FIRST_AID, Deed.REMEDY) or _heals(one, option.move)
        if heals and any(targets(lineup, one, option.move)):
            yield option


def _only_subduing(foes: list[Combatant]) -> bool:
    return all(foe.last_move and foe.last_move.non_lethal for foe in foes)


def _expected_damage(one: Combatant, move: Move) -> float:
    """An attack's expected damage, but 0 for a grenade or the like, so that it ranks last."""
    roll = roll_of(one, move, None)
    if one.items[move.using].equipment.used_up:
        return 0
    return float(sum(die.chance for die in roll.dice())) * roll.action.multiplier().value


def skill_action(sheet: Sheet, key: str) -> Action:
    match key.split("."):
        case ["stat", stat] if stat in STATS:
            return Action(sheet, stat)
        case ["skill", skill] if skill in sheet.book.skills:
            return Action.with_skill(sheet, sheet.book.skills[skill])
    raise Refusal("Choose a skill or a stat to roll.")


def roll_of(one: Combatant, move: Move, target: Combatant | None, chosen: Attempt = PLAIN) -> Roll:
    """A hero's roll. The move and its target settle all but psyche dice and shticks."""
    assert one.hero
    sheet, difficulty = one.hero.sheet, Attempt.difficulty
    match move.deed:
        case Deed.ATTACK:
            action = Action.with_weapon(sheet, one.items[move.using].equipment)
            difficulty = target.to_hit if target else one.to_hit
        case Deed.PSI:
            action = psi_action(sheet, move.using)
            if target and not _heals(one, move):
                difficulty = target.to_hit
        case Deed.FIRST_AID:
            action = skill_action(sheet, f"skill.{FIRST_AID_SKILL}")
        case _:
            action, difficulty = skill_action(sheet, move.skill), chosen.difficulty
    attempt = replace(
        chosen,
        difficulty=difficulty,
        edge=one.row.edge,
        half=one.on_half_action,
        cover=bool(action.weapon and target and target.row.in_cover),
        burst=move.burst,
        non_lethal=move.non_lethal,
    )
    roll = Roll(action, attempt, one.hero.given_dice)
    # A half action keeps the bid as far as its dice go.
    return replace(roll, attempt=replace(attempt, edge=min(attempt.edge, roll.most_edge)))


def attack_of(one: Combatant, move: Move) -> Attack:
    """The attack that an extra rolls. Having no skills, it uses its best one in a contest."""
    attacking = move.deed == Deed.ATTACK
    attack = one.figures.attack(int(move.using)) if attacking else one.figures.best_attack
    return attack.swayed(sway_of(one, move))


def sway_of(one: Combatant, move: Move) -> Sway:
    return one.sway(one.figures.attack(int(move.using)).tag if move.deed == Deed.ATTACK else None)


def dice_for(one: Combatant, move: Move, target: Combatant | None, edge: int) -> tuple[Die, ...]:
    if one.hero:
        roll = roll_of(one, move, target)
        return replace(roll, attempt=replace(roll.attempt, edge=min(edge, roll.most_edge))).dice()
    difficulty = Attempt.difficulty
    if move.deed == Deed.ATTACK and target:
        difficulty = min(6, target.to_hit + target.row.in_cover)
    difficulty = sway_of(one, move).difficulty(difficulty)
    return one.figures.dice(attack_of(one, move), difficulty=difficulty, edge=edge)


def most_edge(one: Combatant, move: Move | None) -> int:
    if not move or not move.is_rolled:
        return 0
    return roll_of(one, move, None).most_edge if one.hero else attack_of(one, move).ranks


def described(lineup: Lineup, one: Combatant, move: Move) -> list[Part]:
    """A move in words, such as "Pistol at Thug 2, burst", as parts for the log."""
    item, target = one.items.get(move.using), lineup.get(move.target)
    thing = item.name if item else "A weapon"
    match move.deed:
        case Deed.ATTACK:
            what, link = thing if one.hero else attack_of(one, move).name, "at"
        case Deed.PSI:
            talent = one.hero and one.hero.book.talents.get(move.using)
            what, link = talent.name if talent else "Psi", "on"
        case Deed.SKILL:
            what, link = skill_names(lineup, one).get(move.skill, "A skill"), "against"
        case Deed.FIRST_AID:
            what, link = "First aid", "on"
        case Deed.REMEDY:
            what, link = thing, "on"
        case Deed.RELOAD:
            what, link = f"Reload {thing}", ""
        case Deed.COVER:
            what, link = "Take cover", ""
        case _:
            what, link = move.note or "Something else", ""
    at: list[Part] = [f" {link} ", target] if target else []
    burst = ", burst" if move.burst else ""
    return [what, *at, burst, ", non-lethal" if move.non_lethal else ""]


def skill_names(lineup: Lineup, one: Combatant) -> dict[str, str]:
    """The names of the skills and stats to roll, by key, with a hero's trained skills first."""
    ranks = one.hero.sheet.ranks if one.hero else {}
    skills = sorted(lineup.book.skills.values(), key=lambda s: (-ranks.get(s.id, 0), s.label))
    named = {f"skill.{skill.id}": skill.label for skill in skills if not skill.psi_only}
    return named | {f"stat.{stat}": stat.title() for stat in STATS}
