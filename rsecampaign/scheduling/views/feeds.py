"""Making, revoking and serving a person's calendar feed."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import switched_on

from ..models import CalendarFeed


@require_http_methods(["GET", "POST"])
def calendar(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    theirs = CalendarFeed.objects.filter(user=user)
    if request.method == "POST":
        if switched_on(request.POST):
            CalendarFeed.issue(user)
        else:
            theirs.delete()
            messages.success(request, "The address is revoked. Calendars can no longer read it.")
        return redirect("calendar")
    found = theirs.first()
    link = shared_origin(request) + found.get_absolute_url() if found and found.works else ""
    context: dict[str, object] = {"link": link, "subscribe": f"webcal://{link.partition('://')[2]}"}
    context["ended"] = bool(found and not link)
    return render(request, "scheduling/calendar.html", context)


@login_not_required
@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    found = CalendarFeed.objects.filter(token=token).select_related("user").first()
    if not (found and found.works):
        raise NotFound("This calendar's address has been revoked, or was mistyped.")
    # Imported here, since icalendar is 3 MB that a server with no feeds never needs.
    from ..feeds import calendar_for

    return HttpResponse(
        calendar_for(found.user, shared_origin(request)),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'inline; filename="game-nights.ics"'},
    )
