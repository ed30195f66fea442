from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.web.forms import LineField, read

from .. import search as searching

QUERY_LIMIT = 200


@require_safe
def search(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    field = LineField(label="Search", max_length=QUERY_LIMIT, required=False)
    typed = read(request.GET, q=field)["q"]
    context = {"tab": "search", "typed": typed, "sections": searching.search(member, typed)}
    return render_static(request, member, "story/search.html", context)
