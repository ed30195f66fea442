from django.urls import include, path

from .views import account, health, owner

for_the_owner = [
    path("", owner.server, name="server"),
    path("registration/", owner.set_registration, name="set-registration"),
    path("invite/", owner.invite, name="invite-account"),
    path(
        "accounts/<number:user_id>/campaigns/",
        owner.set_may_make_campaigns,
        name="allow-campaigns",
    ),
    path("accounts/<number:user_id>/reset/", owner.reset, name="reset-account"),
    path("accounts/<number:user_id>/delete/", owner.delete, name="delete-account"),
    path("deleted/<number:deleted_id>/erase/", owner.erase, name="purge-campaign"),
]

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("server/", include(for_the_owner)),
    path("account/download/", account.download, name="download-account"),
    path("account/delete/", account.close, name="close-account"),
    path("campaigns/<number:campaign_id>/awake/", account.awake, name="awake"),
]
