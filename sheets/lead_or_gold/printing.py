"""A Lead or Gold character's sheet, with the tables that play needs."""

from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.harm import DAMAGES
from rsecampaign.rules.lead_or_gold.pack import CULTURAL, PERSONAL
from sheets.models import Character
from sheets.printouts import Printout, in_groups, padded

from .display import FighterDisplay
from .roster import Roster

FULL_RANK = CULTURAL + PERSONAL
# Temporary and lasting, as `harm.penalties` works them out.
PENALTIES = {
    "club": ("X", "2, or 1 if X is 1"),
    "sword": ("X", "X + 1"),
    "rifle": ("3X", "2X + 1"),
    "special-non-lethal": ("X + its Rank", "X"),
    "special-lethal": ("2X", "X + its Rank"),
}


def sheet(campaign: Campaign, character: Character | None) -> Printout:
    roster = Roster(campaign)
    shown = FighterDisplay(roster, roster.find(character.fighter.pk)) if character else None
    arms = [(arm, DAMAGES[arm.weapon.damage]) for arm in shown.arms] if shown else []
    context: dict[str, Any] = {
        "shown": shown,
        "virtues": padded(shown.virtues if shown else [], least=FULL_RANK),
        "flaws": padded(shown.flaws if shown else [], least=FULL_RANK),
        "arms": padded(arms, least=4, spare=1),
        "lasting": in_groups(len(shown.track) if shown else 2 * FULL_RANK),
        "penalties": [(name, *PENALTIES[damage]) for damage, name in DAMAGES.items()],
    }
    title = character.name if character else "Blank sheet"
    return Printout(title, "lead_or_gold/printing/sheet.html", context)
