"""Error responses: an HTML page for a visit, plain text for a script, and JSON for the API."""

import logging
import sys
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

from .disks import disk_fault
from .limits import API, Application, Receive, Scope, Send, refuse

NOT_SAVED = "{} Nothing can be saved until whoever runs the server sees to that."
TITLES = {
    400: "Garbled signal",
    403: "Not your department",
    404: "Lost in the void",
    429: "Cool your jets",
    500: "Engine trouble",
    503: "Engine trouble",
}
logger = logging.getLogger(__name__)


class NotFound(Http404):
    """A 404 whose message is meant for the player."""


class RateLimited(Exception):
    """Something has been tried too many times. The message says how long to wait."""

    def __init__(self, message: str, *, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class ErrorMiddleware:
    """Adds a message to Django's empty 405 response, and turns `RateLimited` into a 429."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code != 405:
            return response
        for_programs = request.path.startswith(API)
        advice = f"It takes {response['Allow']}." if for_programs else "Go back to the page."
        worded = error_response(request, 405, f"This address is not used that way. {advice}")
        worded["Allow"] = response["Allow"]
        return worded

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, RateLimited):
            return None
        response = error_response(request, 429, str(exception))
        response["Retry-After"] = exception.seconds
        return response


class SpoolingErrors:
    """ASGI middleware for a disk that fills as Django spools an upload, before any view runs."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.application(scope, receive, send)
        except OSError as error:
            if not (fault := disk_fault(error)):
                raise
            logger.error("An upload could not be kept in the temporary folder: %s", error)
            await refuse(scope, send, 503, NOT_SAVED.format(fault), (b"x-disk-fault", b"yes"))


def is_from_script(request: HttpRequest) -> bool:
    headers = request.headers
    from_a_page = "HX-Request" in headers or "text/event-stream" in headers.get("Accept", "")
    return from_a_page or request.path.startswith(API)


def error_response(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith(API):
        return JsonResponse({"detail": message}, status=status)
    if is_from_script(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # Rendered without the context processors, so that it works when the database does not.
    context = {
        "title": TITLES.get(status, "Hold it"),
        "status": status,
        "message": message,
        "request": request,
        "worth_retrying": status == 500 and request.method == "GET",
    }
    return HttpResponse(render_to_string("error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost) and settings.PUBLIC_URL:
        return error_response(
            request,
            400,
            f"This server answers only at {settings.PUBLIC_URL}/. Go there. "
            "If you are there already, its proxy is not passing the Host header on.",
        )
    return error_response(
        request, 400, "That request was too large or made no sense. Go back and try again."
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 403, str(exception) or "You may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NotFound):
        return error_response(request, 404, str(exception))
    return error_response(request, 404, "There is nothing at this address. Check the link.")


def server_error(request: HttpRequest) -> HttpResponse:
    # A page keeps sending a tap that is answered with 503, and gives up on a 500.
    if fault := disk_fault(sys.exception()):
        response = error_response(request, 503, NOT_SAVED.format(fault))
        response["X-Disk-Fault"] = "yes"
        return response
    if isinstance(sys.exception(), OperationalError):
        return error_response(request, 503, "The database is not answering. Try again in a moment.")
    return error_response(
        request,
        500,
        "The server ran into a fault. Try again in a moment. "
        "If it goes on, tell whoever runs this server: the cause is in its log.",
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin checking failed"):
        return error_response(
            request,
            403,
            "That came from an address that this server does not know as its own, so nothing "
            "changed. If it happens on the server's own pages, its host must set RSE_PUBLIC_URL.",
        )
    get_token(request)
    response = error_response(
        request,
        403,
        "This page's security token had gone stale, so nothing was sent. "
        "It has been renewed and what you typed is still there: try again.",
    )
    response["X-Stale-Token"] = "renewed"
    return response
