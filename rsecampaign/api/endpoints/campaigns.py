"""Campaigns, their log, their prompts and their ships."""

from django.http import HttpRequest
from ninja import Query, Router, Schema
from pydantic import Field

import ships.games
from rsecampaign.campaigns import prompts
from rsecampaign.campaigns.models import Entry, Member
from rsecampaign.web.errors import NotFound
from ships.actions import NO_SHIP

from .. import schemas
from ..access import caller, token_of
from ..schemas import List, responses

CAMPAIGN = "campaigns/{number:campaign_id}/"
PAGE_LENGTH = 500
router = Router()


class LogQuery(Schema):
    after: int = Field(
        0, ge=0, le=10**15, description="The number of the last entry that you have."
    )
    limit: int = Field(PAGE_LENGTH, ge=1, le=PAGE_LENGTH)


@router.get("campaigns/", response=responses(List[schemas.Campaign]), tags=["Campaigns"])
def list_campaigns(request: HttpRequest) -> List[schemas.Campaign]:
    """The campaigns that this token opens."""
    token = token_of(request)
    members = token.user.memberships.with_access()
    members = members.filter(pk=token.member_id) if token.member_id else members
    found = members.select_related("campaign").order_by("campaign")
    return List[schemas.Campaign](items=[_campaign(member) for member in found])


@router.get(CAMPAIGN, response=responses(schemas.Campaign), tags=["Campaigns"])
def read_campaign(request: HttpRequest, campaign_id: int) -> schemas.Campaign:
    """One campaign."""
    return _campaign(caller(request, campaign_id))


def _campaign(member: Member) -> schemas.Campaign:
    campaign = member.campaign
    return schemas.Campaign(
        id=campaign.pk,
        name=campaign.name,
        game=campaign.game,
        role="referee" if member.is_referee else "player",
        last_number=campaign.last_number,
    )


@router.get(CAMPAIGN + "log/", response=responses(schemas.Log), tags=["Campaigns"])
def read_log(request: HttpRequest, campaign_id: int, wanted: Query[LogQuery]) -> schemas.Log:
    """The entries that you may read, oldest first. An undo or a reveal is an entry of its own."""
    member, limit = caller(request, campaign_id), wanted.limit
    entries = member.campaign.entries.readable(by_referee=member.is_referee, roller_id=member.pk)
    page = list(entries.filter(number__gt=wanted.after).reverse()[: limit + 1])
    return schemas.Log(
        items=[_entry(member, entry) for entry in page[:limit]],
        cursor=page[limit - 1].number if len(page) > limit else None,
    )


def _entry(member: Member, entry: Entry) -> schemas.Entry:
    return schemas.Entry(
        number=entry.number,
        kind=entry.kind,
        actor=entry.actor_name,
        at=entry.created_at,
        seen_by=entry.seen_by,
        undone=bool(entry.undone_at),
        **entry.wording_for(referee=member.is_referee)._asdict(),
    )


@router.get(CAMPAIGN + "prompts/", response=responses(List[schemas.Topic]), tags=["Campaigns"])
def list_prompts(request: HttpRequest, campaign_id: int) -> List[schemas.Topic]:
    """What play is waiting for, as the foot of your own page has it."""
    member = caller(request, campaign_id)
    groups = prompts.seen_by(member, prompts.active(member.campaign))
    return List[schemas.Topic](items=[_topic(group) for group in groups])


def _topic(group: prompts.Group) -> schemas.Topic:
    own = [
        schemas.Prompt(
            key=prompt.key,
            text=prompt.text or prompt.awaited,
            cue=prompt.cue.name.lower(),
            choices=[schemas.Choice(label=one.label, hint=one.hint) for one in prompt.buttons],
        )
        for prompt in group.own
    ]
    topic = group.topic
    return schemas.Topic(
        name=topic.name, title=topic.title, waiting_for=group.waiting_for, prompts=own
    )


@router.get(CAMPAIGN + "ships/", response=responses(List[schemas.Ship]), tags=["Ships"])
def list_ships(request: HttpRequest, campaign_id: int) -> List[schemas.Ship]:
    """The campaign's ships."""
    return List[schemas.Ship](items=_ships(caller(request, campaign_id)))


@router.get(CAMPAIGN + "ships/{number:ship_id}/", response=responses(schemas.Ship), tags=["Ships"])
def read_ship(request: HttpRequest, campaign_id: int, ship_id: int) -> schemas.Ship:
    """One ship."""
    for ship in _ships(caller(request, campaign_id)):
        if ship.id == ship_id:
            return ship
    raise NotFound(NO_SHIP)


def _ships(member: Member) -> list[schemas.Ship]:
    game = ships.games.game_of(member.campaign)
    return [schemas.Ship(**summary) for summary in game.summaries(member)] if game else []
