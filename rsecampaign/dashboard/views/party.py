"""The party as players see it, and as the referee does."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

import ships.games
from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.live.render_cache import state_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.improvising.counters import counters_of, counters_region
from sheets.games import game_of

from ..cards import card_regions
from ..sessions import latest_session

LONGEST_SESSION = timedelta(hours=16)


@require_safe
def party(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _party_page, False)


@require_safe
def referee_screen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _party_page, True)


def _party_page(campaign: Campaign, behind_screen: bool) -> LivePage:
    game, session = game_of(campaign), latest_session(campaign)
    running = session if session and not session.ended_at else None
    night = {
        "running": running,
        "forgotten": running and timezone.now() - running.started_at > LONGEST_SESSION,
        "next_number": session.number + 1 if session else 1,
    }
    cards = game.cards(campaign)
    shown = {
        "game": game,
        "fleet": ships.games.game_of(campaign),
        "cards": cards,
        "behind_screen": behind_screen,
        **night,
    }
    regions = [Region("night", (night, running and state_of(running))), *card_regions(game, cards)]
    regions.append(counters_region(campaign))
    tab = "referee" if behind_screen else "party"
    template = "dashboard/party.html"

    def context(viewer: Viewer) -> dict[str, object]:
        return shown | {"counters": counters_of(campaign, referee=viewer.referee)}

    return LivePage(template, regions, context, tab, referees_only=behind_screen)
