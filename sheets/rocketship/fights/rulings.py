"""What the referee may simply decide about a fighter."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count

from ..models.fights import Side, Turn
from .declaring import declare_for_extras
from .fight_log import FightLog, Part, RefereeText, life_suffix
from .lineup import Combatant, Lineup

RULINGS = (
    *("damage", "non-lethal", "heal", "hold", "free"),
    *("cover", "exposed", "skip", "leave", "return", *Side.values),
)


def rule(tap: Tap, lineup: Lineup, one: Combatant, ruling: str, *, amount: int = 1) -> None:
    told = _apply_ruling(tap, lineup, one, ruling, amount)
    if tap.has_changes:
        declare_for_extras(tap, lineup)
        log = FightLog(tap)
        log.say(one, *told)
        log.log(Kind.RULING, [one.row])


def _apply_ruling(tap: Tap, lineup: Lineup, one: Combatant, ruling: str, amount: int) -> list[Part]:
    row = one.row
    match ruling:
        case "damage" | "non-lethal":
            one.set_health(tap, one.health.hurt(amount, non_lethal=ruling == "non-lethal"))
            tap.change(row, struck=row.struck + amount)
            return [f" takes {amount} {ruling}", life_suffix(one)]
        case "heal":
            health = one.health
            one.set_health(tap, health.heal(amount) if health.damage else health.recover())
            healed = f" heals {health.damage - one.health.damage}"
            words = RefereeText(healed, healed if one.hero else " heals")
            return [words if health.damage else " comes round", life_suffix(one)]
        case "hold":
            tap.change(row, wakes_in=lineup.fight.round + amount)
            return [f" is out of the action for {count(amount, 'round')}"]
        case "free":
            tap.change(row, wakes_in=0)
            return [" is back in the action"]
        case "cover" | "exposed":
            tap.change(row, in_cover=ruling == "cover")
            return [" is in cover" if row.in_cover else " is out of cover"]
        case "skip":
            if one.has_acted:
                raise Refusal(f"{one.true_name} has already acted in this round.")
            tap.change(row, turn=Turn.DONE, move=None)
            return [" sits this round out"]
        case "leave" | "return":
            tap.change(row, has_left=ruling == "leave")
            if one.hero:
                tap.change(one.hero, round_uses=None if row.has_left else one.hero.round_uses or [])
            return [" leaves the fight" if row.has_left else " returns to the fight"]
    tap.change(row, side=ruling)
    return [" sides with the party" if ruling == Side.PARTY else " sides with the enemy"]
