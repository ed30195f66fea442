from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.render_cache import start_render
from rsecampaign.chronicle.views.search import QUERY_LIMIT
from rsecampaign.web.forms import LineField, read

from .. import commands


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    typed = read(request.GET, q=LineField(label="Name", max_length=QUERY_LIMIT, required=False))[
        "q"
    ]
    start_render(member.campaign)
    context = {"campaign": member.campaign, "typed": typed, "found": commands.find(member, typed)}
    return render(request, "dashboard/commands.html", context)
