from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from ..access import member_of
from ..live.screens import Scene, show
from ..models import Campaign


@require_safe
def banners(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The stream for a page that is otherwise still."""
    return show(request, member_of(request, campaign_id), _banners_scene)


def _banners_scene(campaign: Campaign) -> Scene:
    return Scene("campaigns/base.html#summons", [], lambda viewer: {}, framed=False)
