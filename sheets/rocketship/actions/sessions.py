"""What the start and the end of a game session do to heroes."""

from collections.abc import Mapping

from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.rocketship.psyche import reckon
from sheets.models import Fate

from ..heroes import all_heroes, with_book
from ..models import Tally


def start_session(tap: Tap) -> None:
    # Archived heroes too, so that one who comes back does not bring an old session's tally.
    for hero in all_heroes(tap.campaign):
        tap.change(
            hero,
            aggression_spent=0,
            aggression_aside=0,
            logic_spent=0,
            logic_aside=0,
            shticks_used=[],
            gifts=[],
            psi_roll=None,
        )


def end_session(tap: Tap, fates: Mapping[int, str], roller: Roller) -> list[ShownRoll]:
    came = [hero_id for hero_id, fate in fates.items() if fate != Fate.ABSENT]
    session, rolls = tap.campaign.sessions.latest("number"), []
    for hero in with_book(tap.campaign, all_heroes(tap.campaign).filter(pk__in=came)):
        will, tally = hero.sheet.stats["will"], hero.psyche.spent
        tap.create(Tally(hero=hero, session=session, **tally))
        check = reckon(hero.book, will, tally, roller) if fates[hero.pk] == Fate.SURVIVED else None
        trouble = check.complication if check else None
        tap.change(hero, complications=[trouble.id] if trouble else [])
        if check:
            rolls.append(
                ShownRoll(
                    check.dice,
                    f"Complication: {trouble.name}" if trouble else "No complication",
                    caption=f"{hero.name} spent {check.spent} {check.kind}, and rolls Will",
                    success=not trouble,
                )
            )
    return rolls
