from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ..access import member_of
from ..live.pages import LivePage, render_live
from ..models import Campaign


@require_safe
def stream(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Stream the prompts alone, for pages made by `render_static`."""
    return render_live(request, member_of(request, campaign_id), _prompts_page)


def _prompts_page(campaign: Campaign) -> LivePage:
    return LivePage("campaigns/base.html#prompts", [], lambda viewer: {}, framed=False)
