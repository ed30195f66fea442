"""The game whose look a page wears when it has no campaign: the last that this browser opened.

It is kept in a cookie, since an error page must be drawn without the database.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE = "game"
_NOTED = "rsecampaign.game"


def note_game(request: HttpRequest, game: str) -> None:
    request.META[_NOTED] = game


def last_game(request: HttpRequest) -> str:
    """A game's key, or "". It may come from the browser, so it may be no game at all."""
    return str(request.META.get(_NOTED) or request.COOKIES.get(COOKIE, ""))


def remember_game(request: HttpRequest, response: HttpResponse) -> None:
    if (game := last_game(request)) != request.COOKIES.get(COOKIE, ""):
        response.set_cookie(
            COOKIE,
            game,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )
