from rsecampaign.campaigns.clock import check_calm
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.life import Health, healed_by_a_day, healed_by_first_aid
from rsecampaign.rules.words import count

from ..models import Hero
from ..models.heroes import health_columns


def hurt(tap: Tap, *, hero: Hero, points: int, non_lethal: bool = False) -> None:
    health = hero.health.hurt(points, non_lethal=non_lethal)
    _record(tap, hero, health, f"takes {points} {'non-lethal ' if non_lethal else ''}damage")


def heal(tap: Tap, *, hero: Hero, points: int) -> None:
    check_wounded(hero)
    health = hero.health.heal(points)
    _record(tap, hero, health, f"heals {hero.damage - health.damage}")


def rest(tap: Tap, *, hero: Hero, days: int) -> None:
    check_calm(tap)
    if not hero.non_lethal:
        check_wounded(hero)
    tap.change(hero, psi_received={})
    health = hero.health.heal(days * healed_by_a_day(hero.sheet)).recover()
    healed = hero.damage - health.damage
    _record(tap, hero, health, f"rests for {count(days, 'day')} and heals {healed}")


def recover(tap: Tap, *, hero: Hero) -> None:
    if not hero.non_lethal:
        raise Refusal(f"{hero.name} has no non-lethal damage.")
    _record(tap, hero, hero.health.recover(), "shakes off the non-lethal damage")


def first_aid(tap: Tap, *, healer: Hero, patient: Hero, successes: int) -> str:
    """Heals the patient by a first aid roll. Returns the result in words, for the log."""
    check_wounded(patient)
    if tap.secret:
        raise Refusal("First aid shows on the patient, so it is rolled for the table to see.")
    if patient.had_first_aid:
        tap.forbid(f"{patient.name} has had first aid, and must be hurt anew to have it again.")
    health = patient.health.given_first_aid(healed_by_first_aid(healer.sheet, successes))
    text = f"First aid heals {patient.name} {patient.damage - health.damage}: {life_text(health)}"
    tap.change(patient, **health_columns(health))
    return text


def check_wounded(hero: Hero) -> None:
    if not hero.damage:
        raise Refusal(f"{hero.name} is already at full life.")


def life_text(health: Health) -> str:
    life = f"{health.life} of {health.life_max} life".replace("-", "−")
    if health.state:
        return f"{life}, {health.state}"
    return f"{life}, with {health.non_lethal} non-lethal" if health.non_lethal else life


def _record(tap: Tap, hero: Hero, health: Health, happening: str) -> None:
    tap.change(hero, **health_columns(health))
    tap.log(Kind.PLAY, f"{hero.name} {happening}: {life_text(health)}")


def mark(tap: Tap, *, hero: Hero, change: str, amount: int) -> None:
    """Changes life by hand. For a rest, `amount` is in days."""
    match change:
        case "heal":
            heal(tap, hero=hero, points=amount)
        case "rest":
            rest(tap, hero=hero, days=amount)
        case "recover":
            recover(tap, hero=hero)
        case _:
            hurt(tap, hero=hero, points=amount, non_lethal=change == "non-lethal")
