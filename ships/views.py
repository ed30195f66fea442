from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.models import Member
from rsecampaign.web.errors import NotFound

from .game import Game
from .games import game_of


@require_safe
def ships(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return redirect(_game(member_of(request, campaign_id)).hangar_route, campaign_id)


@require_safe
def my_ship(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return redirect(_game(member).landing_url(member))


def _game(member: Member) -> Game:
    if game := game_of(member.campaign):
        return game
    raise NotFound("This game has no ships.")
