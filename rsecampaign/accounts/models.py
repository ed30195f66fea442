import hashlib
import secrets
from datetime import timedelta
from typing import Any, ClassVar, Self
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from rsecampaign.rules.words import NAME_LIMIT, fold
from rsecampaign.web.errors import NotFound
from rsecampaign.web.rows import OftenLoaded

from . import zones


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=fold(username or ""))

    def create_guest(self, name: str, **fields: Any) -> "User":
        user = self.model(name=name, **fields)
        user.set_unusable_password()
        user.save()
        return user


class User(OftenLoaded, AbstractBaseUser):
    name = models.CharField(max_length=NAME_LIMIT)
    # Folded, so that letter case never matters. A guest has none, and no password either.
    username = models.CharField("sign-in name", max_length=NAME_LIMIT, unique=True, null=True)  # noqa: DJ001
    # Confirmed, and used for nothing but resetting the password.
    email = models.EmailField(blank=True)
    is_owner = models.BooleanField(default=False)
    may_make_campaigns = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    # The zone that they chose, if any, and that of the browser which they last used.
    time_zone = models.CharField(max_length=zones.NAME_LIMIT, blank=True, default="")
    browser_zone = models.CharField(max_length=zones.NAME_LIMIT, blank=True, default="")
    # The names of the hints that they have dismissed.
    hints_read = models.JSONField(default=list)
    sign_in_round = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        """Ends the user's sessions when the password or `sign_in_round` changes."""
        return f"{super().get_session_auth_hash()}:{self.sign_in_round}"

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def zone(self) -> ZoneInfo:
        return zones.zone_named(self.time_zone or self.browser_zone)


class Server(models.Model):
    """The owner's settings, in one row."""

    registration_open = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "This server"

    @classmethod
    def registers_anyone(cls) -> bool:
        return cls.objects.filter(registration_open=True).exists()


class Tally(models.Model):
    """A rate-limit counter, kept in the database so that workers share it."""

    key = models.CharField(max_length=64, primary_key=True)
    tries = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.tries} tries"


class SecretLink(models.Model):
    """An expiring link. Only its token's hash is stored, so a database copy signs nobody in."""

    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    SPENT = "This link has been used or has expired. Ask whoever sent it for a new one."

    class Meta:
        abstract = True

    @classmethod
    def issue(cls, lifetime: timedelta, **fields: Any) -> str:
        token, now = secrets.token_urlsafe(24), timezone.now()
        cls._default_manager.filter(expires_at__lte=now).delete()
        cls._default_manager.create(
            token_hash=hash_token(token), expires_at=now + lifetime, **fields
        )
        return token

    @classmethod
    def find(cls, token: str) -> Self:
        links = cls._default_manager.filter(expires_at__gt=timezone.now())
        if link := links.filter(token_hash=hash_token(token)).first():
            return link
        raise NotFound(cls.SPENT)

    def use_up(self) -> None:
        """Delete the link. Of two requests that race for it, the loser gets a 404."""
        if not self.delete()[0]:
            raise NotFound(self.SPENT)


class AccountLink(SecretLink):
    class Purpose(models.TextChoices):
        OWNER = "owner"
        INVITE = "invite"
        RESET = "reset"
        DEMO = "demo"

    purpose = models.CharField(max_length=10, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="links")

    def __str__(self) -> str:
        return f"{self.purpose} link"


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
