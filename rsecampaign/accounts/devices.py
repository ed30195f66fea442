"""The browsers in which an account is signed in. Each is one of Django's sessions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from . import zones
from .models import User


@dataclass(frozen=True)
class Device:
    session_key: str
    agent: str
    last_used: datetime

    @property
    def id(self) -> str:
        """A name for it in a page, where the session's key would be a way in."""
        return salted_hmac("device", self.session_key, algorithm="sha256").hexdigest()[:20]

    @property
    def name(self) -> str:
        # Imported here, since only one page needs it.
        import ua_parser

        found = ua_parser.parse(self.agent)
        known = [part.family for part in (found.user_agent, found.os) if part]
        return " on ".join(known) or "Unknown browser"

    def sign_out(self) -> None:
        Session.objects.filter(pk=self.session_key).delete()


def note_use(request: HttpRequest) -> None:
    """Record the browser once a day. Writing to the session also restarts its year."""
    today = f"{timezone.now():%Y-%m-%d}"
    if request.session.get("renewed") != today:
        agent = request.headers.get("User-Agent", "")[:300]
        request.session.update({"renewed": today, "agent": agent})


def note_zone(request: HttpRequest, user: User) -> None:
    """Record the browser's time zone when it changes, since a stream is drawn with no request."""
    zone = zones.known_name(request.COOKIES.get(zones.COOKIE, ""))
    if zone and zone != user.browser_zone:
        user.browser_zone = zone
        User.objects.filter(pk=user.pk).update(browser_zone=zone)


def devices_of(user: User) -> list[Device]:
    """The latest used first."""
    lifetime = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    return [
        Device(session.pk, data.get("agent", ""), session.expire_date - lifetime)
        for session, data in _sessions_of(user)
        if session.expire_date > timezone.now()
        and data.get(HASH_SESSION_KEY) == user.get_session_auth_hash()
    ]


def erase_devices(user: User) -> None:
    Session.objects.filter(pk__in=[session.pk for session, _ in _sessions_of(user)]).delete()


def _sessions_of(user: User) -> Iterator[tuple[Session, dict[str, Any]]]:
    """Sessions have no column for their user, so all are read."""
    for session in Session.objects.order_by("-expire_date").iterator():
        if (data := session.get_decoded()).get(SESSION_KEY) == str(user.pk):
            yield session, data
