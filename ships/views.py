from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of

from .games import game_of


@require_safe
def ships(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return redirect(game_of(member_of(request, campaign_id).campaign).hangar_route, campaign_id)


@require_safe
def my_post(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return redirect(game_of(member.campaign).post_of(member))
