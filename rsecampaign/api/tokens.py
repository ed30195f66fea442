"""Making, listing and recognizing personal tokens."""

import secrets

from django.db.models import QuerySet
from django.utils import timezone

from rsecampaign.accounts.models import User, hash_token
from rsecampaign.campaigns.models import Member
from rsecampaign.rules.refusal import Refusal

from .models import Token

# So that a person, or a scanner of leaked secrets, can tell what it is.
PREFIX = "rse_"
MOST_TOKENS = 20
DEMO = "Printed by the demo"


def tokens_of(user: User) -> QuerySet[Token]:
    """The user's tokens that still work, newest first."""
    current = user.api_tokens.filter(sign_in_hash=user.get_session_auth_hash())
    return current.select_related("member__campaign").order_by("-pk")


def issue(user: User, *, name: str, member: Member | None = None, read_only: bool = False) -> str:
    """Make a token and return its secret, which cannot be had again."""
    sign_in_hash, secret = user.get_session_auth_hash(), PREFIX + secrets.token_urlsafe(24)
    user.api_tokens.exclude(sign_in_hash=sign_in_hash).delete()
    if user.api_tokens.count() >= MOST_TOKENS:
        raise Refusal(f"You have {MOST_TOKENS} tokens, which is the most. Revoke one first.")
    user.api_tokens.create(
        name=name,
        token_hash=hash_token(secret),
        sign_in_hash=sign_in_hash,
        member=member,
        read_only=read_only,
    )
    return secret


def demo_token(user: User) -> str:
    """A token for `serve --demo` to print. Those of recent starts go on working."""
    newest = user.api_tokens.order_by("-pk").values_list("pk", flat=True)
    user.api_tokens.filter(pk__in=list(newest[MOST_TOKENS - 1 :])).delete()
    return issue(user, name=DEMO)


def recognize(secret: str) -> Token | None:
    found = Token.objects.select_related("user", "member").filter(token_hash=hash_token(secret))
    token, today = found.first(), timezone.now().date()
    if not token or token.sign_in_hash != token.user.get_session_auth_hash():
        return None
    if token.last_used_on != today:
        found.update(last_used_on=today)
    return token
