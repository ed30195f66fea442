"""The party, as everyone sees it."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.live.render_cache import state_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.people import offers_heroes
from rsecampaign.improvising.counters import counters_of, counters_region
from rsecampaign.scheduling.agenda import agenda_of
from sheets.games import game_of

from ..cards import card_regions
from ..sessions import latest_session


@require_safe
def party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _party_page)


def _party_page(campaign: Campaign) -> LivePage:
    game, session = game_of(campaign), latest_session(campaign)
    cards = game.cards(campaign)
    concluded = getattr(session, "ends_campaign", False)
    between = not concluded and (not session or bool(session.ended_at))
    shown = {"game": game, "cards": cards, "session": session, "between": between}
    # Outside the regions, so only opening the page asks.
    shown["offers_heroes"] = partial(offers_heroes, campaign)

    def context(viewer: Viewer) -> dict[str, object]:
        return shown | {"counters": counters_of(campaign, referee=viewer.referee)}

    agenda = agenda_of(campaign) if between else None
    night = [session and state_of(session), concluded, agenda and (agenda.next, agenda.proposed)]
    regions = [Region("night", night), counters_region(campaign)]
    return LivePage("dashboard/party.html", regions + card_regions(game, cards), context, "party")
