from django.urls import include, path

from .web import problems

urlpatterns = [
    path("", include("rsecampaign.table.urls")),
    path("", include("rsecampaign.accounts.urls")),
    path("", include("rsecampaign.campaigns.urls")),
    path("", include("rsecampaign.table.personal.urls")),
    path("", include("rsecampaign.table.television.urls")),
    path("", include("rsecampaign.table.transfer.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.table.chronicle.urls")),
    path("campaigns/<number:campaign_id>/print/", include("rsecampaign.table.printing.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.homebrew.urls")),
    path("campaigns/<number:campaign_id>/", include("sheets.urls")),
    path("campaigns/<number:campaign_id>/", include("ships.urls")),
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
