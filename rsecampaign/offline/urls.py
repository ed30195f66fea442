from django.urls import path

from . import pocket, service_worker

urlpatterns = [
    # A service worker may answer only for addresses beneath its own folder.
    path("service-worker.js", service_worker.script, name="service-worker"),
    path("account/offline/", service_worker.allowed_copies, name="offline-copies"),
    path(
        "campaigns/<number:campaign_id>/characters/<number:character_id>/pocket/",
        pocket.download,
        name="pocket-sheet",
    ),
]
