"""The prompts for a roll that awaits someone's answer, and for a turn in a fight."""

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import Prompt

from .actions.contests import score
from .models import Contest, Fighter, Stage
from .roster import Roster


def prompts(campaign: Campaign) -> list[Prompt]:
    roster = Roster(campaign)
    found = [_answer_prompt(contest) for contest in roster.contests]
    if roster.fight and (current := roster.fight.order.current):
        fighter = roster.find(current)
        if not roster.open_contest_of(fighter):
            found.append(_turn_prompt(fighter, roster.fight.round))
    return found


def _answer_prompt(contest: Contest) -> Prompt:
    return Prompt(
        key=f"contest-{contest.pk}",
        text=contest.text if contest.stage == Stage.OPPONENT else f"{contest.actor_name}'s roll",
        hint=score(contest),
        action="Answer" if contest.stage == Stage.OPPONENT else "Settle it",
        # A new address at each stage is what opens the tray again.
        address=f"{contest.get_absolute_url()}?at={contest.stage}",
        opens_tray=True,
        is_for=contest.awaits,
    )


def _turn_prompt(fighter: Fighter, round_: int) -> Prompt:
    return Prompt(
        key="turn",
        text=f"{fighter.name} is up",
        hint=f"Round {round_}",
        action="Fight",
        address=reverse("gold:fight", args=[fighter.campaign_id]),
        is_for=fighter.played_by,
        tab="fight",
    )
