"""The health check, for a monitor or a load balancer."""

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.live import notifications
from rsecampaign.web.disks import data_folder_fault


@login_not_required
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    fault = data_folder_fault() or _database_fault() or _live_fault()
    return HttpResponse(f"{fault or 'ok'}\n", "text/plain", status=503 if fault else 200)


def _database_fault() -> str | None:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return "The database is not answering."
    return None


def _live_fault() -> str | None:
    return notifications.NOT_HEARD if notifications.deaf.is_set() else None
