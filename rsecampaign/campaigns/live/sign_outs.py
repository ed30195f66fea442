"""Has a user's streams checked when a sign-in may have ended, without waiting for a tap."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from rsecampaign.accounts.models import User

from ..models import Member
from .notifications import notify


@receiver(post_delete, sender=Session)
def session_deleted(instance: Session, **details: object) -> None:
    if user_id := instance.get_decoded().get(SESSION_KEY):
        _check_streams(user_id)


@receiver(post_save, sender=User)
def user_saved(
    instance: User, created: bool, update_fields: frozenset[str] | None, **details: object
) -> None:
    if not created and (update_fields is None or "password" in update_fields):
        _check_streams(instance.pk)


def _check_streams(user_id: int) -> None:
    for member in Member.objects.present().filter(user=user_id):
        notify(member.campaign_id)
