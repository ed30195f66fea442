from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.words import sentences
from sheets.models import Character

from ..roster import Roster
from . import turns


def start_session(tap: Tap) -> list[str]:
    """Restores crossed-off values, even to the retired, and cancels open rolls. Wounds stay."""
    roster = Roster(tap.campaign)
    dropped = [f"an unsettled roll ({one.text})" for one in roster.contests if not one.secret]
    for contest in roster.contests:
        turns.cancel(tap, contest)
    for fighter in tap.campaign.fighters.filter(dismissed=False):
        tap.change(fighter, crossed=[], carried=0, carried_to=0, rallied=0, disarmed=False)
    turns.next_scene(tap, roster)
    return dropped


def leave_play(tap: Tap, character: Character) -> str:
    """Cancels the character's open rolls, and moves any fight past them."""
    roster = Roster(tap.campaign)
    theirs = [
        contest
        for contest in roster.contests
        if character.pk in (one.character_id for one in (contest.actor, contest.opponent) if one)
    ]
    return sentences(turns.call_off(tap, theirs), turns.advance_if_done(tap, roster))
