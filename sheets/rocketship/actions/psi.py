"""Using a psi talent: it is rolled first, and its rung and target are chosen afterwards."""

from dataclasses import asdict, dataclass

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.life import healed_by_psi
from rsecampaign.rules.rocketship.pack import Rung, Talent
from rsecampaign.rules.rocketship.psi import ladder_of, psi_bonus
from rsecampaign.rules.rocketship.rolls import Roll

from ..models import Hero
from ..models.heroes import health_columns
from .health import life_text


@dataclass(frozen=True)
class PsiRoll:
    """A psi roll, stored in `Hero.psi_roll` until its rung is chosen."""

    talent: str
    successes: int
    bonus: int
    seen_by: str

    @property
    def blind(self) -> bool:
        return self.seen_by == SeenBy.REFEREES


def waiting(hero: Hero) -> PsiRoll | None:
    return PsiRoll(**hero.psi_roll) if hero.psi_roll else None


def talent_of(hero: Hero, rolled: PsiRoll) -> Talent | None:
    """The talent that was rolled, unless the hero has lost it since."""
    return next((one for one, _ in hero.sheet.studies.talents if one.id == rolled.talent), None)


def drop_waiting(tap: Tap, hero: Hero) -> str:
    """Asks before a new roll replaces one that awaits its rung. Returns words for the log."""
    if not (rolled := waiting(hero)) or not (talent := talent_of(hero, rolled)):
        return ""
    tap.confirm("Let it fade, and roll again?", f"{hero.name}'s {talent.name} awaits its rung.")
    return (
        f"The earlier {talent.name} fades" if rolled.seen_by in (SeenBy.TABLE, tap.seen_by) else ""
    )


def may_receive(campaign: Campaign, patient: Hero, talent: Talent) -> bool:
    """Whether a talent can work on a patient. Some work once a day, or between rests."""
    last = patient.psi_received.get(talent.id) if talent.once_a_day else None
    return not last or last != clock_of(campaign).day.isoformat()


def roll_columns(tap: Tap, plan: Roll, successes: int) -> dict[str, object]:
    """The hero's columns after a psi roll. A failed secret roll is stored too, to hide that."""
    assert plan.action.talent
    rolled = PsiRoll(plan.action.talent.id, successes, psi_bonus(plan), str(tap.seen_by))
    return {"psi_roll": asdict(rolled) if successes or tap.secret else None}


def choose_rung(
    tap: Tap, *, hero: Hero, rung: int, target: Hero | None = None, harmless: bool = False
) -> None:
    """Applies the chosen rung of the hero's waiting psi roll. Rung 0 discards the roll.

    A rung that can do damage does none if its use is `harmless`.
    """
    if not (rolled := waiting(hero)):
        raise Refusal(f"{hero.name} has no psi roll waiting. Roll a talent first.")
    if rolled.blind and not tap.member.is_referee:
        raise Refusal("That roll was blind, so the referee chooses its rung.")
    tap.change(hero, psi_roll=None)
    seen_by = SeenBy(rolled.seen_by)
    if not rung:
        tap.log(Kind.PLAY, f"{hero.name} lets the power fade", seen_by=seen_by)
        return
    ladder = ladder_of(hero.sheet, rolled.talent)
    chosen, duration = ladder.settle(rolled.successes, rung)
    text = f"{hero.name} uses {ladder.talent.name}: {chosen.name}"
    if len(ladder.talent.durations) > 1:
        text += f", for {duration}"
    damage = chosen.damage and max(0, chosen.damage + rolled.bonus)
    if harmless and chosen.damage:
        text += f", harmlessly{f', on {target.name}' if target else ''}"
    elif target and (chosen.damage or chosen.heals):
        text += f". {_apply_rung(tap, ladder.talent, chosen, damage, target)}"
        # Everyone sees a change to life, so everyone is told why.
        seen_by = SeenBy.TABLE
    elif chosen.damage:
        text += f", {damage} damage"
    elif chosen.heals:
        text += f", healing {chosen.heals}"
    tap.log(Kind.PLAY, text, seen_by=seen_by)


def _apply_rung(tap: Tap, talent: Talent, rung: Rung, damage: int, target: Hero) -> str:
    received = dict(target.psi_received)
    if talent.once_a_day:
        if not may_receive(tap.campaign, target, talent):
            tap.forbid(
                f"{talent.name} works once a day on each patient, and {target.name} has had it."
            )
        received[talent.id] = clock_of(tap.campaign).day.isoformat()
    health, happenings = target.health, []
    if rung.damage:
        health = health.hurt(damage)
        happenings.append(f"takes {damage} damage")
    if rung.heals:
        wounds, health = health.damage, health.heal(healed_by_psi(target.sheet, rung.heals))
        happenings.append(f"heals {wounds - health.damage}")
    tap.change(target, psi_received=received, **health_columns(health))
    return f"{target.name} {' and '.join(happenings)}: {life_text(health)}"
