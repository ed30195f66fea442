from django.db import transaction
from django.http import HttpResponse
from django.urls import path

from rsecampaign import urls
from rsecampaign.campaigns.models import Clock


def empty(request):
    return HttpResponse(status=204)


def floor(request, campaign_id):
    """The least that any tap must do. The middleware has loaded the signed-in user."""
    assert request.user.is_authenticated
    with transaction.atomic():
        clock = Clock.objects.select_for_update().get(pk=campaign_id)
        clock.hour = (clock.hour + 1) % 24
        clock.save(update_fields=["hour"])
    return HttpResponse(status=204)


# First, so that the floor is not slowed by a search through the product's addresses.
urlpatterns = [path("empty/", empty), path("floor/<int:campaign_id>/", floor), *urls.urlpatterns]
