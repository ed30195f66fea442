"""The two emails that the server sends. Their links are signed, so asking stores nothing."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.core.mail import get_connection, send_mail
from django.template.loader import render_to_string
from django.urls import reverse

from rsecampaign.web.errors import NotFound

from .models import User

CONFIRMATION_LIFETIME = timedelta(days=1)
# Less than a page waits for its answer.
PATIENCE_SECONDS = 10
logger = logging.getLogger(__name__)
# Resets are sent off the request, whose timing would otherwise tell which addresses have accounts.
outbox = ThreadPoolExecutor(1, "mail")


def works() -> bool:
    return "dummy" not in settings.EMAIL_BACKEND


def reset_path(user: User) -> str:
    return reverse("reset-password", args=[user.pk, default_token_generator.make_token(user)])


def user_to_reset(user_id: int, token: str) -> User:
    """The user whom a reset link is for. A sign-in or a new password or address voids it."""
    user = User.objects.filter(pk=user_id).first()
    if user and default_token_generator.check_token(user, token):
        return user
    raise NotFound("This link has been used or has expired. Ask for another on the sign-in page.")


def confirmation_path(user: User, address: str) -> str:
    return reverse("confirm-email", args=[signing.dumps(address, salt=_salt(user))])


def address_to_confirm(user: User, token: str) -> str:
    try:
        return str(signing.loads(token, salt=_salt(user), max_age=CONFIRMATION_LIFETIME))
    except signing.BadSignature as error:
        raise PermissionDenied(
            "This link has been used, has expired, or is for another account. "
            "Ask for another on your account page."
        ) from error


def _salt(user: User) -> str:
    return f"confirm-email:{user.pk}:{user.email}:{user.get_session_auth_hash()}"


def send_reset(user: User) -> None:
    outbox.submit(_send, user.email, "Reset your password", "reset", user, reset_path(user))


def send_confirmation(user: User, address: str) -> bool:
    """Whether the mail server took the message."""
    path = confirmation_path(user, address)
    return _send(address, "Confirm your email address", "confirm", user, path)


def _send(address: str, subject: str, template: str, user: User, path: str) -> bool:
    context = {"account": user, "site": settings.PUBLIC_URL, "path": path}
    try:
        body = render_to_string(f"accounts/mail/{template}.txt", context)
        connection = get_connection(timeout=PATIENCE_SECONDS)
        send_mail(f"{subject} for rsecampaign", body, None, [address], connection=connection)
    except Exception as error:
        logger.error("An email could not be sent. Check RSE_MAIL_URL: %s", error)
        return False
    return True
