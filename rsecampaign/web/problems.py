"""Telling people what went wrong: a page for a visit, a sentence for a script to show."""

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

TITLES = {403: "Not your department", 404: "Lost in the void", 500: "Engine trouble"}


class Missing(Http404):
    """A 404 whose message is meant for the player."""


def from_script(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or "text/event-stream" in request.headers.get(
        "Accept", ""
    )


def problem(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if from_script(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # Rendered without the request, so that it works when the database does not.
    context = {"title": TITLES.get(status, "Hold it"), "message": message}
    return HttpResponse(render_to_string("problem.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 400, "That request was too large or made no sense. Nothing changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, str(exception) or "You may not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Missing):
        return problem(request, 404, str(exception))
    return problem(request, 404, "There is nothing at this address. Check the link.")


def server_error(request: HttpRequest) -> HttpResponse:
    return problem(request, 500, "The server ran into a fault. Try again in a moment.")


def stale_token(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)
    response = problem(
        request,
        403,
        "This page's security token had gone stale, so nothing was sent. "
        "It has been renewed and what you typed is still there: try again.",
    )
    response["X-Stale-Token"] = "renewed"
    return response
