from django.urls import include, path

from rsecampaign.web import errors

urlpatterns = [
    # First, since routes are tried in order and most taps come here.
    path("campaigns/<number:campaign_id>/", include("sheets.urls")),
    path("campaigns/<number:campaign_id>/", include("ships.urls")),
    path("", include("rsecampaign.dashboard.urls")),
    path("", include("rsecampaign.accounts.urls")),
    path("", include("rsecampaign.campaigns.urls")),
    path("", include("rsecampaign.server.urls")),
    path("", include("rsecampaign.dashboard.television.urls")),
    path("", include("rsecampaign.transfer.urls")),
    path("", include("rsecampaign.api.urls")),
    path("campaigns/<number:campaign_id>/discord/", include("rsecampaign.discord.urls")),
    path("", include("rsecampaign.offline.urls")),
    path("", include("rsecampaign.scheduling.urls")),
    path("portraits/", include("rsecampaign.portraits.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.chronicle.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.showing.urls")),
    path("campaigns/<number:campaign_id>/words/", include("rsecampaign.chat.urls")),
    path("", include("rsecampaign.publishing.urls")),
    path("campaigns/<number:campaign_id>/plans/", include("rsecampaign.plans.urls")),
    path("campaigns/<number:campaign_id>/adventures/", include("rsecampaign.adventures.urls")),
    path("campaigns/<number:campaign_id>/print/", include("rsecampaign.printing.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.homebrew.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.improvising.urls")),
    path("campaigns/<number:campaign_id>/purse/", include("rsecampaign.money.urls")),
    path("campaigns/<number:campaign_id>/", include("rsecampaign.welcome.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
