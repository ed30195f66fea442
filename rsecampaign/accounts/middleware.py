from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from rsecampaign.web.errors import error_response, is_from_script

from .devices import note_use, note_zone

SIGNED_OUT = "Your sign-in has expired. What you typed is kept: sign in, then try again."


class SignInRequired(LoginRequiredMiddleware):
    """Every view needs a sign-in unless it is marked `login_not_required`."""

    def process_view(self, request: HttpRequest, view_func: Callable[..., Any], *rest: Any) -> Any:
        is_private = getattr(view_func, "login_required", True)
        if is_private and request.method == "GET" and request.user.is_authenticated:
            note_zone(request, request.user)
        return super().process_view(request, view_func, *rest)

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        if is_from_script(request):
            return error_response(request, 401, SIGNED_OUT)
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponseBase:
        # A tap must not wait for a write to its session. Signing in writes to it anyway.
        session = request.session
        may_write = session.modified or (request.method == "GET" and session.accessed)
        if may_write and request.user.is_authenticated:
            note_use(request)
        return response
