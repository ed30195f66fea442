"""One post to a webhook, and what its answer means. Nothing here logs or repeats the address."""

from contextlib import suppress
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from .addresses import is_discords

# Imported by the first post, since it is 5 MB that a server with no webhook never needs.
if TYPE_CHECKING:
    import httpx

SUPPRESS_EMBEDS = 1 << 2
UNKNOWN_CHANNEL, NEEDS_A_THREAD = 10003, 220001
LONGEST_WAIT = 24 * 3600
GONE = "It no longer knows that webhook, which may have been deleted."
FORUM = "That webhook is a forum's. Add ?thread_id= and a post's id to the end of its address."
REDIRECTED = "The address leads on to another, which is never followed."


class Outcome(Enum):
    SENT = auto()
    LIMITED = auto()
    FAILED = auto()
    """It may work later."""
    REJECTED = auto()
    """This message never will, as when the channel's moderation blocks a word."""
    DEAD = auto()


class Answer(NamedTuple):
    outcome: Outcome
    wait: float = 0
    """The seconds that Discord asks to be left alone."""
    fault: str = ""


@cache
def _client(*, trust_env: bool) -> "httpx.Client":
    import httpx

    return httpx.Client(
        # Reading is patient, since a post that timed out may have arrived, and would be sent again.
        timeout=httpx.Timeout(30, connect=5),
        follow_redirects=False,
        trust_env=trust_env,
        # Each webhook has one post in flight at most, and none may wait for another's.
        limits=httpx.Limits(max_connections=None),
        headers={"User-Agent": "rsecampaign"},
    )


def post(url: str, message: str) -> Answer:
    import httpx

    body = {"content": message, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    try:
        # Without `wait`, Discord answers before it has saved the message, and hides a failure.
        address = httpx.URL(url).copy_set_param("wait", "true")
        # The host's proxy is its way out to the internet, not to a host of its own.
        response = _client(trust_env=is_discords(url)).post(address, json=body)
    except (httpx.HTTPError, httpx.InvalidURL):
        return Answer(Outcome.FAILED)
    return _understood(response)


def _understood(response: "httpx.Response") -> Answer:
    status, headers, details = response.status_code, response.headers, _details(response)
    spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if spent else 0
    if response.is_success:
        return Answer(Outcome.SENT, wait)
    if status == 429:
        asked = _seconds(details.get("retry_after")) or _seconds(headers.get("Retry-After"))
        return Answer(Outcome.LIMITED, asked or wait or 5)
    if status >= 500 or status == 408:
        return Answer(Outcome.FAILED)
    if status < 400:
        return Answer(Outcome.DEAD, fault=REDIRECTED)
    if details.get("code") == NEEDS_A_THREAD:
        return Answer(Outcome.DEAD, fault=FORUM)
    if status in (401, 404) or details.get("code") == UNKNOWN_CHANNEL:
        return Answer(Outcome.DEAD, fault=GONE)
    if status in (400, 413):
        return Answer(Outcome.REJECTED, wait)
    return Answer(Outcome.DEAD, fault=f"It will not let that webhook post (status {status}).")


def _details(response: "httpx.Response") -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(details := response.json(), dict):
            return details
    return {}


def _seconds(given: Any) -> float:
    with suppress(TypeError, ValueError):
        if (seconds := float(given)) > 0:
            return min(seconds, LONGEST_WAIT)
    return 0
