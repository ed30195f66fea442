"""One turn at one webhook: claim it, send it a message, and record how that went."""

from contextlib import AbstractContextManager
from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.rules.refusal import Refusal

from .addresses import checked_address
from .client import Answer, Outcome, post
from .models import Webhook
from .outbox import next_batch

# How long a claim outlives a process that was killed. A live one keeps renewing it.
LEASE = timedelta(seconds=10)
LONGEST_PAUSE = 60
REJECTED = "Discord refused a message, which is left out. The channel may block one of its words"
NOT_ALLOWED = "This server no longer allows the webhook's host."


def working() -> QuerySet[Webhook]:
    return Webhook.objects.exclude(url="")


def due(now: datetime) -> QuerySet[Webhook]:
    waiting = Q(cursor__lt=F("campaign__last_number")) | Q(due_at__lte=now)
    asked = Q(wants_test=True) | Q(wanted_recap__isnull=False)
    return working().filter(waiting | asked, not_before__lte=now, campaign__deleted_at=None)


def claim(campaign_id: int, key: str) -> bool:
    """Take a webhook for a while. Of processes that race for it, one succeeds."""
    now = timezone.now()
    free = Webhook.objects.filter(pk=campaign_id, not_before__lte=now)
    return bool(free.update(claim=key, not_before=now + LEASE))


def renew(keys: list[str]) -> None:
    Webhook.objects.filter(claim__in=keys).update(not_before=timezone.now() + LEASE)


def take_turn(campaign_id: int, key: str) -> None:
    """Send a claimed webhook its next message, if it has one, and let go of it."""
    # A referee who changes the address ends the claim, and then nothing more is written here.
    claimed = working().filter(pk=campaign_id, claim=key)
    if not (webhook := claimed.select_related("campaign", "connected_by").first()):
        return
    if fault := _objection(webhook):
        _switch_off(webhook, claimed, fault)
        return
    batch = next_batch(webhook, timezone.now())
    if not batch.message:
        _release(claimed, 0, **batch.progress)
        return
    if not connection.in_atomic_block:
        # Discord may be slow, and taps need the pool's connections.
        connection.close()
    answer = post(webhook.url, batch.message)
    _record(webhook, claimed, answer, batch.progress)


def _objection(webhook: Webhook) -> str:
    if webhook.connected_by.left_at:
        return f"{webhook.connected_by.name} connected it, and has left the table."
    try:
        checked_address(webhook.url)
    except Refusal:
        return NOT_ALLOWED
    return ""


def _record(
    webhook: Webhook, claimed: QuerySet[Webhook], answer: Answer, progress: dict[str, Any]
) -> None:
    match answer.outcome:
        case Outcome.SENT:
            _release(claimed, answer.wait, **progress, failures=0, last_sent_at=timezone.now())
        case Outcome.REJECTED:
            with _telling_referees(webhook) as tap:
                _release(claimed, answer.wait, **progress, failures=0)
                tap.log(Kind.PEOPLE, REJECTED, seen_by=SeenBy.REFEREES)
        case Outcome.LIMITED:
            _release(claimed, answer.wait)
        case Outcome.FAILED:
            failures = webhook.failures + 1
            _release(claimed, min(failures, LONGEST_PAUSE), failures=failures)
        case Outcome.DEAD:
            _switch_off(webhook, claimed, answer.fault)


def _release(claimed: QuerySet[Webhook], seconds: float, **columns: Any) -> None:
    claimed.update(claim="", not_before=timezone.now() + timedelta(seconds=seconds), **columns)


def _telling_referees(webhook: Webhook) -> AbstractContextManager[Tap]:
    """A tap in a referee's name, since every entry of the log is somebody's."""
    referees = webhook.campaign.members.present().filter(is_referee=True)
    return tapping(referees.earliest("pk"), even_if_deleted=True)


def _switch_off(webhook: Webhook, claimed: QuerySet[Webhook], fault: str) -> None:
    """Forget the address, and tell the referees in their feed."""
    with _telling_referees(webhook) as tap:
        if claimed.update(url="", fault=fault, claim="", rest=[]):
            tap.log(Kind.PEOPLE, f"Discord is switched off. {fault}", seen_by=SeenBy.REFEREES)
