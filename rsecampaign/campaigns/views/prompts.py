from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.web.forms import switched_on

from ..access import as_referee, member_of, tap_view
from ..live.pages import LivePage, render_live
from ..models import Campaign, Kind
from ..taps import Tap


@require_safe
def stream(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Stream the prompts alone, for pages made by `render_static`."""
    return render_live(request, member_of(request, campaign_id), _prompts_page)


def _prompts_page(campaign: Campaign) -> LivePage:
    return LivePage("campaigns/base.html#prompts", [], lambda viewer: {}, framed=False)


@tap_view
def set_auto_advance(request: HttpRequest, tap: Tap) -> None:
    campaign, on = as_referee(tap.member).campaign, switched_on(request.POST)
    if on != campaign.auto_advance:
        campaign.auto_advance = on
        campaign.save(update_fields=["auto_advance"])
        tap.log(
            Kind.RULING, "Fights move on by themselves" if on else "Fights wait for the referee"
        )
