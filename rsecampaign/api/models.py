from typing import Any

from django.db import models
from django.utils import timezone

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules.words import NAME_LIMIT


class Token(models.Model):
    """Lets a program act as a user. Only its hash is stored."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=NAME_LIMIT)
    token_hash = models.CharField(max_length=64, unique=True)
    # As a session has, so that whatever signs the user out everywhere ends the token too.
    sign_in_hash = models.CharField(max_length=100)
    # If set, it opens only this member's campaign, and is deleted when they leave it.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="api_tokens")
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_on = models.DateField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def described(self) -> dict[str, Any]:
        """For the download of an account."""
        keys = ("name", "read_only", "created_at", "last_used_on")
        campaign = self.member.campaign.name if self.member else None
        return {key: getattr(self, key) for key in keys} | {"campaign": campaign}


class Reply(models.Model):
    """The first answer to a change that had an `Idempotency-Key`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    key_hash = models.CharField(max_length=64)
    request_hash = models.CharField(max_length=64)
    # Text, since Postgres would put the keys of a JSON column in another order.
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user", "key_hash"], name="reply_once")
        ]
        indexes = [models.Index(fields=["campaign", "created_at"], name="replies_by_age")]

    def __str__(self) -> str:
        return f"Reply {self.pk}"
