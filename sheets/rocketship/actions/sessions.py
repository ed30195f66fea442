"""What the start and the end of a game session do to heroes."""

from collections.abc import Mapping

from rsecampaign.campaigns.models import SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.rocketship.psyche import reckon
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS
from sheets.models import Fate

from ..heroes import all_heroes, with_book
from ..models import Tally
from ..models.heroes import PSYCHE_USES
from . import psi


def start_session(tap: Tap) -> list[str]:
    dropped = []
    # Archived heroes too, so that one who comes back does not bring an old session's tally.
    for hero in all_heroes(tap.campaign):
        rolled = psi.waiting(hero)
        if rolled and rolled.seen_by == SeenBy.TABLE:
            dropped.append(f"{hero.name}'s psi roll")
        dropped += [f"the die that {gift.giver} gave {hero.name}" for gift in hero.given_dice]
        psyche = {f"{kind}_{use}": 0 for kind in PSYCHE_KINDS for use in PSYCHE_USES}
        tap.change(hero, **psyche, shticks_used=[], gifts=[], psi_roll=None, psi_received={})
    return dropped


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
