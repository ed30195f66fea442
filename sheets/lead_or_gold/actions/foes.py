"""Adding foes to the scene, and dismissing them."""

from itertools import count

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.pack import Figures
from rsecampaign.rules.lead_or_gold.values import among
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, listed, sentences
from rsecampaign.story.models import Page

from ..models import Fighter
from ..roster import Roster
from . import turns

MOST_FOES = 24


def _free_name(roster: Roster, name: str, *, numbered: bool) -> str:
    taken = [fighter.name for fighter in roster.in_play]
    if not numbered and not among(name, taken):
        return name
    names = (f"{name[: NAME_LIMIT - 3]} {number}" for number in count(1 if numbered else 2))
    return next(one for one in names if not among(one, taken))


def check_known(person: Page) -> None:
    if person.hidden:
        raise Refusal(f"{person} is still hidden from the table. Reveal them first.")


def bring_on(
    tap: Tap,
    roster: Roster,
    *,
    name: str,
    figures: Figures,
    number: int = 1,
    page: Page | None = None,
) -> list[Fighter]:
    if len(roster.in_play) - len(roster.heroes) + number > MOST_FOES:
        raise Refusal(f"A scene holds {MOST_FOES} foes at most. Send some off first.")
    book, foes = roster.book, []
    arms = [Arm(book.weapons[key]) for key in figures.weapons if key in book.weapons]
    for _ in range(number):
        foe = Fighter(
            campaign=tap.campaign,
            foe_name=_free_name(roster, name, numbered=number > 1),
            page=page,
            personal_virtues=list(book.spelled(figures.virtues)),
            flaws=list(book.spelled(figures.flaws)),
            weapons=Fighter.stored(arms),
            armor=figures.armor or "",
        )
        foes.append(roster.remember(tap.create(foe)))
        if roster.fight:
            turns.enter(tap, roster, foe)
    text = f"Enter {listed(foe.name for foe in foes)}, of Rank {len(figures.virtues)}"
    tap.log(Kind.FIGHT, sentences(text, turns.advance_if_done(tap, roster)))
    return foes


def dismiss(tap: Tap, roster: Roster, *, foe: Fighter) -> None:
    if foe.character:
        raise Refusal("Only a foe can be sent off. A character retires from their sheet.")
    for contest in roster.contests:
        if foe in (contest.actor, contest.opponent):
            turns.cancel(tap, contest)
    tap.change(foe, dismissed=True)
    tap.log(Kind.FIGHT, sentences(f"Exit {foe.name}", turns.advance_if_done(tap, roster)))


def rename(tap: Tap, roster: Roster, *, foe: Fighter, name: str) -> None:
    if foe.character:
        raise Refusal("A character is renamed on their sheet.")
    if among(name, [one.name for one in roster.in_play if one != foe]):
        raise Refusal(f"Someone in this scene is already called {name}.")
    was = foe.name
    tap.change(foe, foe_name=name)
    if tap.has_changes:
        tap.log(Kind.RULING, f"{was} is now called {name}")
