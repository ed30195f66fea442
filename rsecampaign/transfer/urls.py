from django.urls import URLPattern, URLResolver, include, path

from rsecampaign.web.limits import CAMPAIGN_UPLOADS

from . import downloads, views

for_a_character = [
    path("export/", downloads.character, name="export-character"),
    path("duplicate/", views.duplicate, name="duplicate-character"),
    path("copy/", views.send, {"keep": True}, name="copy-character"),
    path("move/", views.send, {"keep": False}, name="move-character"),
]

in_a_campaign: list[URLPattern | URLResolver] = [
    path("files/", views.files, name="files"),
    path("import/", views.import_one, name="import-one"),
    path("export/", downloads.campaign, name="export-campaign"),
    path("attendance.csv", downloads.attendance, name="export-attendance"),
    path("ledger.csv", downloads.ledger, name="ledger-csv"),
    path("ships/<number:ship_id>/export/", downloads.ship, name="export-ship"),
    path("characters/<number:character_id>/", include(for_a_character)),
]

urlpatterns = [
    path("campaigns/import/", views.choose_campaign, name="choose-campaign-file"),
    path(CAMPAIGN_UPLOADS.removeprefix("/"), views.import_whole, name="import-campaign"),
    path("campaigns/<number:campaign_id>/", include(in_a_campaign)),
]
