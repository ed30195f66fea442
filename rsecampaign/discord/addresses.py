"""The addresses that the server is willing to post to."""

import re
from urllib.parse import parse_qs

from django.conf import settings

from rsecampaign.rules.refusal import Refusal

LONGEST = 500
_DISCORD = re.compile(
    r"https://(?P<host>(?:ptb\.|canary\.)?discord(?:app)?\.com)(?::443)?"
    r"(?P<path>/api(?:/v\d{1,2})?/webhooks/\d{1,20}/[\w-]+)/?(?:\?(?P<query>[\w=&]*))?",
    re.ASCII | re.IGNORECASE,
)
# Strict, so that no two parsers can disagree about its host.
_OTHER = re.compile(
    r"https?://(?P<place>(?P<host>[\w.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?)(?:/[!-~]*)?",
    re.ASCII | re.IGNORECASE,
)
# It never repeats what was typed, which may be a secret with one letter wrong.
NOT_A_WEBHOOK = (
    "That is not a Discord webhook's address. It should begin https://discord.com/api/webhooks/. "
    "Use Copy Webhook URL, in the channel's settings under Integrations."
)


def checked_address(typed: str) -> str:
    """A pasted address as it is stored. Anything else is refused, without connecting to it."""
    url = typed.strip().strip("<>\"'\ufeff\u200b")
    if len(url) > LONGEST:
        raise Refusal(NOT_A_WEBHOOK)
    if found := _DISCORD.fullmatch(url):
        thread = parse_qs(found["query"] or "").get("thread_id")
        query = f"?thread_id={thread[0]}" if thread else ""
        return f"https://{found['host'].lower()}{found['path']}{query}"
    if (found := _OTHER.fullmatch(url)) and int(found["port"] or 0) < 2**16:
        spellings = (found["place"], found["host"], found["host"].strip("[]"))
        if any(spelling.lower() in settings.WEBHOOK_HOSTS for spelling in spellings):
            return url
    raise Refusal(NOT_A_WEBHOOK)


def is_discords(url: str) -> bool:
    return bool(_DISCORD.fullmatch(url))
