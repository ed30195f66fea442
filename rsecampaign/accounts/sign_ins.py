"""Starting and ending sign-ins, and the links that lead to them."""

from datetime import timedelta
from typing import cast

from django.contrib import auth, messages
from django.db.models import F
from django.http import HttpRequest
from django.urls import reverse

from .models import AccountLink, User

Purpose = AccountLink.Purpose
LIFETIMES = {
    Purpose.OWNER: timedelta(days=7),
    Purpose.INVITE: timedelta(days=7),
    Purpose.RESET: timedelta(days=1),
    Purpose.DEMO: timedelta(hours=12),
}
SECRETS = {
    "calendar_feed": "your calendar's address has",
    "api_tokens": "your tokens for programs have",
}
"""What ends along with a user's sign-ins, by its relation to the user."""


def user_of(request: HttpRequest) -> User:
    """`request.user` as a `User`, for views that require a sign-in."""
    return cast(User, request.user)


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user)


def end_sign_ins(user: User) -> None:
    User.objects.filter(pk=user.pk).update(sign_in_round=F("sign_in_round") + 1)
    # Not read back: a request that raced this one must not be carried into the newest round.
    user.sign_in_round += 1


def warn_of_ending_secrets(request: HttpRequest) -> None:
    """Call before other sign-ins end. A calendar or a bot that stops would not say why."""
    user = user_of(request)
    for relation, words in SECRETS.items():
        current = {f"{relation}__sign_in_hash": user.get_session_auth_hash()}
        if User.objects.filter(pk=user.pk, **current).exists():
            messages.warning(
                request, f"For safety, {words} stopped working. See your account page."
            )


def end_other_sign_ins(request: HttpRequest) -> None:
    warn_of_ending_secrets(request)
    end_sign_ins(user_of(request))
    auth.update_session_auth_hash(request, user_of(request))


def issue_link(purpose: Purpose, user: User | None = None) -> str:
    """Make a link and return its path. An owner or reset link revokes the one before it."""
    if purpose in (Purpose.OWNER, Purpose.RESET):
        AccountLink.objects.filter(purpose=purpose, user=user).delete()
    token = AccountLink.issue(LIFETIMES[purpose], purpose=purpose, user=user)
    return reverse("account-link", args=[token])
