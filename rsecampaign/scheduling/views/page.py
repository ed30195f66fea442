"""The page of a campaign's dates."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.story.actions.endings import is_concluded

from ..agenda import Occasion, agenda_of, answers_to
from ..models import Choice, Status

SHOWN_FIRST = 6


class Tally(NamedTuple):
    """A night, with what people have said of it."""

    night: Occasion
    said: Mapping[int, str]
    members: Sequence[Member]

    def who(self, choice: str | None) -> list[Member]:
        return [one for one in self.members if self.said.get(one.pk) == choice]

    @property
    def groups(self) -> list[tuple[str, list[Member]]]:
        return [(choice, names) for choice in Choice.values if (names := self.who(choice))]

    @property
    def silent(self) -> list[Member]:
        return [one for one in self.who(None) if not one.is_referee]

    @property
    def score(self) -> tuple[int, int]:
        yes = len(self.who(Choice.YES))
        return yes + len(self.who(Choice.MAYBE)), yes


@require_safe
def dates(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _dates_page, "all" in request.GET)


def _dates_page(campaign: Campaign, whole_year: bool) -> LivePage:
    agenda, concluded = agenda_of(campaign), is_concluded(campaign)
    members = [one for one in campaign.members.present().by_name() if one.user]
    answers = answers_to(agenda.occasions)
    tallies = [Tally(one, answers[one.row.pk], members) for one in agenda.occasions]
    proposed = [one for one in tallies if one.night in agenda.proposed]
    listed = [one for one in tallies if one.night.status in (Status.SET, Status.CANCELLED)]
    coming = next((one for one in listed if one.night.is_on), None)
    others = [one for one in listed if one is not coming]
    best = max((one.score for one in proposed if one.score[0]), default=None)
    shown = {
        "concluded": concluded,
        "coming": coming,
        "proposed": proposed,
        "best": best if len(proposed) > 1 else None,
        "soon": others if whole_year else others[:SHOWN_FIRST],
        "has_more": not whole_year and len(others) > SHOWN_FIRST,
        "rule": agenda.schedule.recurrence,
        "usual_place": agenda.schedule.place if agenda.schedule.recurrence else "",
        # A lone referee proposes only what suits them.
        "referees_answer": sum(one.is_referee for one in members) > 1,
        "choices": Choice.choices,
    }

    def context(viewer: Viewer) -> dict[str, Any]:
        member_id, zone = viewer.variant
        return shown | {"me": member_id, "zone": zone}

    return LivePage(
        "scheduling/dates.html",
        ["dates"],
        context,
        tab="dates",
        variant=lambda member: (member.pk, member.user and member.user.zone),
    )
