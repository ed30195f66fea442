import json
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.common import CommonMiddleware
from django.middleware.csrf import get_token
from django.utils.cache import get_conditional_response, patch_vary_headers, set_response_etag
from django_htmx.http import HttpResponseClientRedirect
from whitenoise.middleware import WhiteNoiseMiddleware

from rsecampaign.rules.refusal import Overridable, Refusal, Unconfirmed

from .errors import error_response, is_from_script
from .last_game import remember_game
from .limits import API

NOT_STORED = "private, no-store"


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
        if (
            response.get("Content-Type", "").startswith("image/")
            and "Cache-Control" not in response
        ):
            return _picture(request, response)
        # The Back button shows a stored page without asking, even to someone since shut out.
        response.setdefault("Cache-Control", NOT_STORED)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        response = error_response(request, 409, str(exception))
        if isinstance(exception, Overridable):
            response["X-Overridable"] = "yes"
            if exception.answers:
                response["X-Answers"] = json.dumps(exception.answers)
        if isinstance(exception, Unconfirmed):
            response["X-Unconfirmed"] = "yes"
        return response


def _picture(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Let a browser keep a picture, but show it again only after its view has said yes."""
    opened_as_a_page = "text/html" in request.headers.get("Accept", "")
    response["Cache-Control"] = NOT_STORED if opened_as_a_page else "private, no-cache"
    patch_vary_headers(response, ["Accept"])
    set_response_etag(response)
    return get_conditional_response(request, response.get("ETag"), response=response) or response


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


class Slashes(CommonMiddleware):
    """Following a redirect would turn a program's change into a GET, so it gets an error."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_change = request.path.startswith(API) and request.method not in ("GET", "HEAD")
        if is_change and response.status_code == 404 and self.should_redirect_with_slash(request):
            response = error_response(request, 404, f"End the address in a slash: {request.path}/")
            response["Content-Length"] = len(response.content)
            return response
        return super().process_response(request, response)
