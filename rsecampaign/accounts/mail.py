"""The two emails that the server sends. Their links are signed, so asking stores nothing."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from smtplib import SMTPServerDisconnected
from ssl import SSLError

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import reverse

from rsecampaign.web.errors import NotFound

from .models import User

CONFIRMATION_LIFETIME = timedelta(days=1)
USE_SMTPS = "A port that speaks TLS from the start, as 465 does, needs smtps://, not smtp://."
USE_SMTP = "A port that uses STARTTLS, as 587 does, needs smtp://, not smtps://."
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
        send_mail(f"{subject} for rsecampaign", body, None, [address])
    except Exception as error:
        logger.error("An email could not be sent. Check RSE_MAIL_URL: %s", _cause(error))
        return False
    return True


def _cause(error: Exception) -> str:
    # Each end waits for the other to speak first, until one gives up.
    if isinstance(error, SMTPServerDisconnected) and not settings.EMAIL_USE_SSL:
        return f"{error}. {USE_SMTPS}"
    if isinstance(error, SSLError) and error.reason == "WRONG_VERSION_NUMBER":
        return f"{error}. {USE_SMTP}"
    return str(error)


def warn_of_wrong_port() -> None:
    if settings.EMAIL_PORT == 465 and not settings.EMAIL_USE_SSL:
        logger.warning("Check RSE_MAIL_URL. %s", USE_SMTPS)
