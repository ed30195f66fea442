"""The campaign in charts."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, render_live
from rsecampaign.campaigns.models import Campaign
from sheets.charts import attendance_grid
from sheets.games import game_of


@require_safe
def glance(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _glance_page)


def _glance_page(campaign: Campaign) -> LivePage:
    charts = [
        *game_of(campaign).charts(campaign),
        ("story/attendance.html", attendance_grid(campaign)),
    ]
    return LivePage("story/glance.html", ["charts"], lambda viewer: {"charts": charts}, tab="story")
