"""The campaign in charts."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.screens import Scene, show
from rsecampaign.campaigns.models import Campaign
from sheets.charts import attendance_grid
from sheets.games import game_of


@require_safe
def glance(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return show(request, member_of(request, campaign_id), _glance_scene)


def _glance_scene(campaign: Campaign) -> Scene:
    charts = [
        *game_of(campaign).charts(campaign),
        ("story/attendance.html", attendance_grid(campaign)),
    ]
    return Scene("story/glance.html", ["charts"], lambda viewer: {"charts": charts}, tab="story")
