from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone

from rsecampaign.web.errors import error_response, is_from_script

SIGNED_OUT = "Your sign-in has expired. What you typed is kept: sign in, then try again."


class SignInRequired(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it is marked `login_not_required`."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if is_from_script(request):
            return error_response(request, 401, SIGNED_OUT)
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponseBase:
        # Writing to the session restarts its year. Once a month is enough, and never on a tap.
        if request.method == "GET" and request.session.accessed and request.user.is_authenticated:
            month = f"{timezone.now():%Y-%m}"
            if request.session.get("renewed") != month:
                request.session["renewed"] = month
        return response
