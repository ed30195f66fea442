"""What the server holds about one person, less what they may not see."""

from typing import Any

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Member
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
        "memberships": [_membership(member) for member in members],
    }


def _membership(member: Member) -> dict[str, Any]:
    # Once someone has left, the referee may write in their characters what they should not read.
    characters = member.characters.none() if member.left_at else member.characters.order_by("pk")
    entries = member.campaign.entries.readable(by_referee=member.is_referee).filter(actor=member)
    return {
        "campaign": member.campaign.name,
        "game": member.campaign.game,
        "role": "referee" if member.is_referee else "player",
        "joined_at": member.joined_at,
        "left_at": member.left_at,
        "characters": [character_document(member, character) for character in characters],
        "notes": list(member.notes.order_by("pk").values("session_number", "text", "shared")),
        "log": list(entries.reverse().values("number", "kind", "text", "created_at", "undone_at")),
    }
