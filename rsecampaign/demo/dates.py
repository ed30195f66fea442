"""The demo's next nights: a regular one for one campaign, and proposed dates for the other."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.dashboard.sessions import LONGEST_SESSION
from rsecampaign.scheduling import actions, regular
from rsecampaign.scheduling.agenda import agenda_of
from rsecampaign.scheduling.times import Recurrence

ZONE, EVENING = ZoneInfo("Europe/London"), time(19, 30)


def add_regular_night(referee: Member) -> None:
    rule = Recurrence(timezone.localdate() + timedelta(days=7), EVENING, ZONE, "1")
    with tapping(referee) as tap:
        regular.set_regular(tap, rule=rule, hours=4, place="The back room of the Blue Comet")
    with tapping(referee) as tap:
        actions.cancel(tap, key=agenda_of(tap.campaign).occasions[2].key)
    _mid_session(referee)


def add_proposed_dates(referee: Member) -> None:
    days = (timezone.localdate() + timedelta(days=ahead) for ahead in (6, 8, 13))
    with tapping(referee) as tap:
        starts = [datetime.combine(day, EVENING, ZONE) for day in days]
        actions.propose(
            tap, starts=starts, zone=ZONE, hours=3, place="On the group's voice channel"
        )
        keys = [one.key for one in agenda_of(tap.campaign).proposed]
    # The first player is left to answer.
    players = referee.campaign.members.filter(is_referee=False).order_by("pk")[1:]
    for player, choices in zip(players, (("yes", "yes", "no"), ("maybe", "yes")), strict=False):
        for key, choice in zip(keys, choices, strict=False):
            with tapping(player) as tap:
                actions.answer(tap, key=key, choice=choice)
    _mid_session(referee)


def _mid_session(referee: Member) -> None:
    actions.keep_quiet(referee.campaign, until=timezone.now() + LONGEST_SESSION)
