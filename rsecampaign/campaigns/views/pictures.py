from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import NumberField, read

from ..access import member_of
from ..models import Picture
from ..pictures import Pixels, portrait_of, thumbnail_of


@require_safe
def picture(request: HttpRequest, campaign_id: int, picture_id: int) -> HttpResponse:
    pictures = member_of(request, campaign_id).campaign.pictures
    return serve_picture(request, pictures.filter(pk=picture_id, for_all_members=True))


def serve_picture(request: HttpRequest, found: QuerySet[Picture]) -> HttpResponse:
    """An authorized picture. `?thumbnail=yes` asks for it small, and `?whole=yes` uncropped."""
    if request.GET.get("thumbnail") == "yes":
        return HttpResponse(_thumbnail(found), content_type="image/webp")
    column = Coalesce("whole", "data") if request.GET.get("whole") == "yes" else "data"
    data = get_object_or_404(found.values_list(column, flat=True))
    return HttpResponse(data, content_type="image/webp")


def _thumbnail(found: QuerySet[Picture]) -> bytes:
    picture = get_object_or_404(found.only("campaign", "thumbnail"))
    if picture.thumbnail:
        return bytes(picture.thumbnail)
    small = thumbnail_of(bytes(picture.data))
    # A picture never changes, so this needs no lock.
    Picture.objects.filter(pk=picture.pk).update(thumbnail=small)
    return small


def portrait_tray(
    request: HttpRequest, picture_id: int | None, *, name: str, address: str, crop_address: str
) -> HttpResponse:
    """A portrait whole. With `crop_address`, the viewer may also move its crop."""
    if not picture_id:
        raise NotFound(f"{name} has no portrait.")
    croppable = Picture.objects.filter(pk=picture_id, whole__isnull=False)
    context = {
        "name": name,
        "address": f"{address}?whole=yes",
        "crop_address": crop_address,
        "picture": croppable.values("crop").first(),
    }
    return render(request, "campaigns/portrait_tray.html", context)


def cropped_again(request: HttpRequest, picture_id: int | None) -> Pixels:
    """The portrait with the crop that was posted. This is slow, so call it outside the tap."""
    form = read(request.POST, crop=NumberField(0, 100))
    whole = Picture.objects.filter(pk=picture_id or 0).values_list("whole", flat=True).first()
    if not whole:
        raise Refusal("There is no portrait to crop. Upload it again.")
    return portrait_of(bytes(whole), form["crop"])
