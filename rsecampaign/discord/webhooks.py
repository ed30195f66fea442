"""What referees do with a campaign's webhook. None of it can be undone, or names the address."""

from collections.abc import Collection

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed

from .models import Topic, Webhook
from .recaps import written


def webhook_of(campaign: Campaign) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign).first()


def connect(tap: Tap, *, url: str, topics: Collection[str] | None = None) -> None:
    """Send to a checked address from now on. Giving the same one again drops nothing unsent."""
    old = webhook_of(tap.campaign)
    if old and old.url == url:
        choose_topics(tap, topics=old.topics if topics is None else topics)
        return
    if topics is None:
        topics = old.topics if old else Topic.values
    Webhook(
        campaign=tap.campaign,
        url=url,
        connected_by=tap.member,
        topics=_in_order(topics),
        **_up_to_date(tap.campaign),
    ).save()
    # The players should know that their rolls now leave the table.
    tap.log(Kind.PEOPLE, f"{tap.member.name} connects the table to a Discord channel")


def disconnect(tap: Tap) -> None:
    if Webhook.objects.filter(campaign=tap.campaign).delete()[0]:
        tap.log(Kind.PEOPLE, f"{tap.member.name} disconnects Discord")


def choose_topics(tap: Tap, *, topics: Collection[str]) -> None:
    webhook, chosen = _connected(tap), _in_order(topics)
    if chosen != webhook.topics:
        webhook.topics = chosen
        webhook.save(update_fields=["topics"])
        labels = [Topic(topic).label.lower() for topic in chosen] or ["nothing"]
        tap.log(Kind.PEOPLE, f"Discord now gets {listed(labels)}", seen_by=SeenBy.REFEREES)


def ask_for_test(tap: Tap) -> None:
    Webhook.objects.filter(pk=_connected(tap).pk).update(wants_test=True)


def ask_for_recap(tap: Tap, *, number: int) -> None:
    """Send a recap without waiting, even if it has been sent before."""
    webhook = _connected(tap)
    if not written(tap.campaign).filter(session_number=number).exists():
        raise Refusal(f"Session {number} has not ended, or has no recap.")
    Webhook.objects.filter(pk=webhook.pk).update(wanted_recap=number)


def skip_backlogs() -> None:
    """After a restore, pass over what was waiting. The old server has probably sent it."""
    for webhook in Webhook.objects.select_related("campaign"):
        Webhook.objects.filter(pk=webhook.pk).update(**_up_to_date(webhook.campaign))


def _up_to_date(campaign: Campaign) -> dict[str, object]:
    """The sender's columns for a webhook with nothing waiting."""
    return {
        "cursor": campaign.last_number,
        "recaps_done": list(written(campaign).values_list("session_number", flat=True)),
        "rest": [],
        "wants_test": False,
        "wanted_recap": None,
    }


def _connected(tap: Tap) -> Webhook:
    if (webhook := webhook_of(tap.campaign)) and webhook.url:
        return webhook
    raise Refusal("No channel is connected. Paste its webhook first.")


def _in_order(topics: Collection[str]) -> list[str]:
    return [topic for topic in Topic.values if topic in topics]
