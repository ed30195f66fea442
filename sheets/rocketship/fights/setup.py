"""Starting a fight, bringing fighters into it, and ending it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import fight_ends
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.enemies import Enemy
from rsecampaign.rules.rocketship.fights import MOST_FIGHTERS, Deed, Move
from rsecampaign.rules.words import count, fold
from rsecampaign.story.models import Page
from sheets.conditions import let_pass

from ..cast import figures_of
from ..models import Fight, Fighter, Hero
from ..models.fights import Side
from . import hits
from .declaring import declare_for_extras
from .fight_log import FightLog, Part, names
from .lineup import Combatant, Lineup, fight_on, lineup_of


@dataclass(frozen=True)
class NewFighters:
    heroes: Sequence[Hero] = ()
    cast: Sequence[Page] = ()
    squads: Sequence[tuple[int, Enemy]] = ()
    side: Side = Side.ENEMIES
    """The side that the cast and the squads join. Heroes always join the party."""
    non_lethal: bool = False


def start(
    tap: Tap, muster: NewFighters, allies: NewFighters | None = None, *, surprise: str = ""
) -> None:
    if fight_on(tap.campaign):
        raise Refusal("A fight is already on. Add to it, or end it first.")
    fight = tap.create(Fight(campaign=tap.campaign, surprise=surprise))
    lineup, _ = _bring_in(tap, lineup_of(tap.campaign, fight), muster)
    if allies and (allies.cast or allies.squads):
        lineup, _ = _bring_in(tap, lineup, allies)
    party, enemies = ([one for one in lineup.everyone if one.row.side == side] for side in Side)
    against: list[Part] = [" against "] if party and enemies else []
    log = FightLog(tap)
    log.say("A fight! ", *names(party), *against, *names(enemies))
    if surprise:
        log.say("The party has surprise" if surprise == Side.PARTY else "The enemy has surprise")
    log.log(Kind.FIGHT)


def reinforce(tap: Tap, lineup: Lineup, muster: NewFighters) -> None:
    lineup, arrived = _bring_in(tap, lineup, muster)
    log = FightLog(tap)
    newcomers = [one for one in lineup.everyone if one.id in arrived]
    log.say("Joining the fight: ", *names(newcomers))
    log.log(Kind.FIGHT, [lineup.fight])


def _bring_in(tap: Tap, lineup: Lineup, muster: NewFighters) -> tuple[Lineup, set[int]]:
    rows = list(_new_fighters(lineup, muster))
    if not rows:
        raise Refusal("Choose someone who is not yet in the fight.")
    if len(lineup.everyone) + len(rows) > MOST_FIGHTERS:
        raise Refusal(f"A fight holds {MOST_FIGHTERS} at most, counting the fallen.")
    for row in rows:
        tap.create(row)
        if row.hero:
            tap.change(row.hero, round_uses=[])
    lineup = lineup_of(tap.campaign, lineup.fight)
    declare_for_extras(tap, lineup)
    return lineup, {row.pk for row in rows}


def _new_fighters(lineup: Lineup, muster: NewFighters) -> Iterator[Fighter]:
    there = [one.row for one in lineup.everyone]
    for hero in muster.heroes:
        if hero.pk not in {row.hero_id for row in there}:
            yield Fighter(fight=lineup.fight, hero=hero, side=Side.PARTY)
    habit = asdict(Move(Deed.ATTACK, "0", non_lethal=muster.non_lethal))
    extra = {"fight": lineup.fight, "side": muster.side, "last_move": habit}
    for page in muster.cast:
        if page.pk not in {row.page_id for row in there}:
            yield Fighter(page=page, figures=figures_of(page).model_dump(mode="json"), **extra)
    taken = {row.name for row in there}
    for number, enemy in muster.squads:
        numbered = (f"{enemy.name} {n}" for n in range(2 if enemy.name in taken else 1, 9999))
        free = (name for name in numbered if name not in taken)
        alone = number == 1 and not {enemy.name, f"{enemy.name} 1"} & taken
        for _ in range(number):
            name = enemy.name if alone else next(free)
            taken.add(name)
            yield Fighter(name=name, figures=enemy.figures.model_dump(mode="json"), **extra)


def end(tap: Tap, lineup: Lineup, roller: Roller) -> None:
    """Ends the fight. Hits in the air land first, and non-lethal damage clears."""
    log, fight = FightLog(tap, crowded=True), lineup.fight
    flying = sum(bool(proposal.hit.damage) for proposal in hits.proposals(lineup))
    facts = {
        f"{count(flying, 'hit')} will land first.": flying,
        "Both sides are still standing.": not lineup.decided,
    }
    tap.confirm("End the fight?", *(fact for fact, so in facts.items() if so))
    hits.apply_all(log, lineup, roller)
    log.say("The fight is over")
    tap.change(fight, over=True)
    for one in lineup.everyone:
        if not one.hero:
            continue
        if one.hero.non_lethal:
            one.set_health(tap, one.health.recover())
            log.say(one, " shakes off the non-lethal damage")
        tap.change(one.hero, round_uses=None)
        if one.present and one.health.state:
            log.say(one, f" is {one.health.state}")
    let_pass(tap, [one.bearer for one in lineup.everyone if one.hero], fight_ends)
    log.log(Kind.FIGHT, lineup.rows)


def rename(tap: Tap, lineup: Lineup, one: Combatant, name: str) -> None:
    if not one.row.name:
        raise Refusal(f"{one.true_name} is renamed on their own page.")
    if any(other is not one and fold(other.public_name) == fold(name) for other in lineup.everyone):
        raise Refusal(f"Someone in this fight is already called {name}.")
    was = one.row.name
    tap.change(one.row, name=name)
    if tap.has_changes:
        tap.log(Kind.RULING, f"{was} is now called {name}")
