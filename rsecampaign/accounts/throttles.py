"""Rate limits for anonymous requests. Each allows for a whole group behind one IP address."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rsecampaign.rules.words import fold
from rsecampaign.web.addresses import client_network
from rsecampaign.web.errors import RateLimited

from .models import Tally


@dataclass(frozen=True)
class Throttle:
    what: str
    most: int
    minutes: int

    def count(self, *who: str) -> None:
        """Counts a try before it is made, so that a burst of them cannot all slip through."""
        now, key = timezone.now(), self._key(who)
        Tally.objects.filter(expires_at__lte=now).delete()
        fresh = {"expires_at": now + timedelta(minutes=self.minutes)}
        tally, _ = Tally.objects.get_or_create(key=key, defaults=fresh)
        if not Tally.objects.filter(key=key, tries__lt=self.most).update(tries=F("tries") + 1):
            seconds = ceil((tally.expires_at - now).total_seconds())
            wait = "a minute" if seconds <= 60 else f"{ceil(seconds / 60)} minutes"
            raise RateLimited(f"Too many {self.what}. Try again in {wait}.", seconds=seconds)

    def uncount(self, *who: str) -> None:
        Tally.objects.filter(key=self._key(who), tries__gt=0).update(tries=F("tries") - 1)

    def forget(self, *who: str) -> None:
        Tally.objects.filter(key=self._key(who)).delete()

    def _key(self, who: tuple[str, ...]) -> str:
        """The counter's key: a hash, so that no name or address is stored."""
        return salted_hmac(self.what, repr(who), algorithm="sha256").hexdigest()


GUESSING_ONE_NAME = Throttle("wrong passwords for that name", most=8, minutes=10)
GUESSING_ANY_NAME = Throttle("wrong passwords from your network", most=100, minutes=10)
REGISTERING = Throttle("new accounts from your network", most=20, minutes=60)
JOINING = Throttle("people have joined by this link from your network", most=30, minutes=10)
ASKING_FOR_MAIL = Throttle("emails asked for from your network", most=20, minutes=60)
MAILING_ONE_ADDRESS = Throttle("emails asked for to that address", most=3, minutes=60)


@contextmanager
def limit_guesses(request: HttpRequest, username: str) -> Iterator[None]:
    """Rate-limit a block that raises on a wrong password. A right password is not counted."""
    name, network = fold(username), client_network(request)
    # In this order, so that hammering one locked name does not use up the table's tries.
    GUESSING_ONE_NAME.count(name, network)
    GUESSING_ANY_NAME.count(network)
    yield
    GUESSING_ONE_NAME.forget(name, network)
    GUESSING_ANY_NAME.uncount(network)


def count_mail(request: HttpRequest, address: str) -> None:
    ASKING_FOR_MAIL.count(client_network(request))
    MAILING_ONE_ADDRESS.count(address)
