from rsecampaign.campaigns.taps import Tap

from ..roster import Roster
from . import contests, turns


def start_session(tap: Tap) -> None:
    """Restores crossed-off values, even to the retired, and cancels open rolls. Wounds stay."""
    roster = Roster(tap.campaign)
    for contest in roster.contests:
        contests.cancel(tap, contest)
    for fighter in tap.campaign.fighters.filter(dismissed=False):
        tap.change(fighter, crossed=[], carried=0, carried_to=0, rallied=0)
    turns.next_scene(tap, roster)
