"""What the server holds about one person, less what they may not see."""

from typing import Any

from rsecampaign.accounts.devices import devices_of
from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Entry, Member
from rsecampaign.transfer.exporting import character_document

FORMAT = "rsecampaign-account/1"


def account_data(user: User) -> dict[str, Any]:
    members = user.memberships.select_related("campaign").order_by("pk")
    return {
        "format": FORMAT,
        "account": {
            "name": user.name,
            "sign_in_name": user.username,
            "email": user.email or None,
            "is_owner": user.is_owner,
            "may_make_campaigns": user.may_make_campaigns,
            "created_at": user.created_at,
            "last_signed_in_at": user.last_login,
        },
        "devices": [{"browser": d.agent, "last_used_at": d.last_used} for d in devices_of(user)],
        "memberships": [_membership(member) for member in members],
    }


def _membership(member: Member) -> dict[str, Any]:
    # Once someone has left, the referee may write in their characters what they should not read.
    characters = member.characters.none() if member.left_at else member.characters.order_by("pk")
    entries = member.campaign.entries.readable(by_referee=member.is_referee, roller_id=member.pk)
    return {
        "campaign": member.campaign.name,
        "game": member.campaign.game,
        "role": "referee" if member.is_referee else "player",
        "joined_at": member.joined_at,
        "left_at": member.left_at,
        "characters": [character_document(member, character) for character in characters],
        "notes": list(member.notes.order_by("pk").values("session_number", "text", "shared")),
        "log": [_line(entry, member) for entry in entries.filter(actor=member).reverse()],
    }


def _line(entry: Entry, member: Member) -> dict[str, Any]:
    facts = {key: getattr(entry, key) for key in ("number", "kind", "created_at", "undone_at")}
    return facts | entry.wording_for(referee=member.is_referee)._asdict()
