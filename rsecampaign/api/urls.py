from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, include, path

from . import views
from .v1 import api


def _operations() -> list[URLPattern]:
    """Ninja's routes, less its empty root. A token stands in for the sign-in."""
    patterns = (one for one in api.urls[0] if isinstance(one, URLPattern))
    operations = [one for one in patterns if one.name != "api-root"]
    for operation in operations:
        login_not_required(operation.callback)
    return operations


urlpatterns = [
    path("account/tokens/", views.make_token, name="make-token"),
    path("account/tokens/revoke/", views.revoke_token, name="revoke-token"),
    path("api/v1/openapi.json", views.openapi, name="openapi"),
    path("api/v1/docs/", views.docs, name="api-docs"),
    path("api/v1/", include((_operations(), "api"))),
]
