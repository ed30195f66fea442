"""Weapons and armor."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.pack import MOST_WEAPONS, UNARMED
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import sentences

from ..models import Fighter
from ..roster import Roster
from . import turns


def arm_at(fighter: Fighter, place: int) -> Arm:
    if place >= len(fighter.arms):
        raise Refusal(f"{fighter.name} no longer has that weapon.")
    return fighter.arms[place]


def set_arm(tap: Tap, fighter: Fighter, place: int, arm: Arm) -> None:
    arms = fighter.arms
    arms[place] = arm
    tap.change(fighter, weapons=Fighter.stored(arms))


def reload(tap: Tap, roster: Roster, *, fighter: Fighter, place: int) -> None:
    arm = arm_at(fighter, place).reload(at_leisure=not roster.fight_of(fighter))
    turns.check_settled(roster, fighter)
    turns.check_turn(tap.forbid, roster, fighter)
    set_arm(tap, fighter, place, arm)
    progress = f"{arm.loading} of {arm.weapon.reload} actions" if arm.loading else "loaded"
    text = f"{fighter.name} reloads the {arm.weapon.name.lower()}: {progress}"
    lost = turns.spend_action(tap, fighter)
    onward = turns.end_turn(tap, roster) if turns.has_turn(roster, fighter) else ""
    tap.log(Kind.PLAY, sentences(text, lost, onward))


def take(tap: Tap, *, fighter: Fighter, weapon_id: str) -> None:
    weapon = fighter.book.weapons.find_offered(weapon_id)
    turns.check_no_fight(tap, "hand out a weapon")
    if weapon.id == UNARMED:
        raise Refusal("Everyone already has their fists.")
    if len(fighter.arms) > MOST_WEAPONS:
        raise Refusal(f"Nobody carries more than {MOST_WEAPONS} weapons. Drop one first.")
    tap.change(fighter, weapons=Fighter.stored([*fighter.arms, Arm(weapon)]))
    tap.log(Kind.PLAY, f"{fighter.name} takes up a weapon: {weapon.name}")


def drop(tap: Tap, *, fighter: Fighter, place: int) -> None:
    weapon, arms = arm_at(fighter, place).weapon, fighter.arms
    if weapon.id == UNARMED:
        raise Refusal(f"{fighter.name} no longer has that weapon.")
    tap.change(fighter, weapons=Fighter.stored(arms[:place] + arms[place + 1 :]), disarmed=False)
    tap.log(Kind.PLAY, f"{fighter.name} drops the {weapon.name.lower()}")


def wear(tap: Tap, *, fighter: Fighter, armor_id: str) -> None:
    if armor_id != fighter.armor:
        turns.check_no_fight(tap, "change someone's armor")
        armor = fighter.book.armor.find_offered(armor_id) if armor_id else None
        tap.change(fighter, armor=armor.id if armor else "")
        tap.log(Kind.PLAY, f"{fighter.name} wears {armor.name.lower() if armor else 'no armor'}")
