"""A campaign's webhook."""

from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from rsecampaign.campaigns.access import as_referee
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.discord import webhooks
from rsecampaign.discord.addresses import checked_address
from rsecampaign.discord.models import Topic
from rsecampaign.rules.files import Folded, Record
from sheets.api import as_bad_input

from .. import schemas
from ..access import caller
from ..changes import change, documented, read_body
from ..schemas import responses
from .campaigns import CAMPAIGN

ADDRESS = CAMPAIGN + "discord/"
router = Router(tags=["Discord"])


class Connection(Record):
    url: str = Field(examples=["https://discord.com/api/webhooks/ID/TOKEN"])
    """The webhook's address, as Discord copies it."""
    topics: tuple[Annotated[Literal[tuple(Topic.values)], Folded], ...] | None = None  # type: ignore[valid-type]
    """What to send. Left out, it is everything at first, and afterwards stays as it is."""


@router.get(ADDRESS, response=responses(schemas.Webhook), url_name="discord")
def read_webhook(request: HttpRequest, campaign_id: int) -> schemas.Webhook:
    """For referees: whether the campaign posts to Discord, and what."""
    return _state(as_referee(caller(request, campaign_id)).campaign)


@router.put(
    ADDRESS,
    response=responses(schemas.Webhook, changes=True),
    url_name="discord",
    openapi_extra=documented(Connection.model_json_schema() | {"title": ""}),
)
def set_webhook(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """For referees: post to a channel from now on."""
    referee = as_referee(caller(request, campaign_id))
    body = read_body(request, Connection)
    with as_bad_input():
        url = checked_address(body.url)

    def act(tap: Tap) -> schemas.Webhook:
        webhooks.connect(tap, url=url, topics=body.topics)
        return _state(tap.campaign)

    return change(request, referee, act)


@router.delete(
    ADDRESS,
    response=responses(schemas.Webhook, changes=True),
    url_name="discord",
    openapi_extra=documented(),
)
def remove_webhook(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """For referees: stop posting, and forget the address."""

    def act(tap: Tap) -> schemas.Webhook:
        webhooks.disconnect(tap)
        return _state(tap.campaign)

    return change(request, as_referee(caller(request, campaign_id)), act)


def _state(campaign: Campaign) -> schemas.Webhook:
    if webhook := webhooks.webhook_of(campaign):
        connected = bool(webhook.url)
        return schemas.Webhook(connected=connected, fault=webhook.fault, topics=webhook.topics)
    return schemas.Webhook(connected=False, fault="", topics=[])
