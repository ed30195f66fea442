from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from ..access import member_of


@require_safe
def picture(request: HttpRequest, campaign_id: int, picture_id: int) -> HttpResponse:
    pictures = member_of(request, campaign_id).campaign.pictures
    found = get_object_or_404(pictures, pk=picture_id, for_all_members=True)
    return HttpResponse(found.data, content_type="image/webp")
