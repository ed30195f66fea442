from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.utils.cache import patch_cache_control
from django_htmx.http import HttpResponseClientRedirect
from whitenoise.middleware import WhiteNoiseMiddleware

from rsecampaign.rules.refusal import Overridable, Refusal, Unconfirmed

from .errors import error_response, is_from_script
from .last_game import remember_game


class ResponseMiddleware:
    """Sets cookies and cache headers, adapts redirects for htmx, and answers refusals.

    Being synchronous and innermost, it also keeps the whole middleware chain in one thread.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "CSRF_COOKIE" not in request.META and not is_from_script(request):
            # Scripts send the token from its cookie, so any page may need one.
            get_token(request)
        response = self.get_response(request)
        if "HX-Request" in request.headers and isinstance(response, HttpResponseRedirect):
            # Forms are sent by script, so that a failure leaves them on the page as typed.
            response = HttpResponseClientRedirect(response.url)
        remember_game(request, response)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, private=True, no_cache=True)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        response = error_response(request, 409, str(exception))
        if isinstance(exception, Overridable):
            response["X-Overridable"] = "yes"
        if isinstance(exception, Unconfirmed):
            response["X-Unconfirmed"] = "yes"
        return response


class StaticFiles(WhiteNoiseMiddleware):
    """WhiteNoise, sending each file whole, since Django warns of its streaming under ASGI."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:  # type: ignore[override]
        found = static_file.get_response(request.method, request.META)
        response = HttpResponse(status=found.status, headers=dict(found.headers))
        if found.file:
            with found.file as file:
                response.content = file.read()
        return response
