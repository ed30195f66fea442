"""What the server holds about one person, less what they may not see."""

from typing import Any

from django.db.models import F

from rsecampaign.accounts.devices import devices_of
from rsecampaign.accounts.models import User
from rsecampaign.api.tokens import tokens_of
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
            "time_zone": user.time_zone or None,
            "browser_time_zone": user.browser_zone or None,
            "has_calendar_feed": hasattr(user, "calendar_feed"),
            "is_owner": user.is_owner,
            "may_make_campaigns": user.may_make_campaigns,
            "hints_read": user.hints_read,
            "created_at": user.created_at,
            "last_signed_in_at": user.last_login,
        },
        "devices": [{"browser": d.agent, "last_used_at": d.last_used} for d in devices_of(user)],
        "api_tokens": [token.described for token in tokens_of(user)],
        "memberships": [_membership(member) for member in members],
    }


def _membership(member: Member) -> dict[str, Any]:
    # Once someone has left, the referee may write in their characters what they should not read.
    characters = member.characters.none() if member.left_at else member.characters.order_by("pk")
    answers = member.date_answers.exclude(choice="").order_by("pk")
    entries = member.campaign.entries.readable(by_referee=member.is_referee, roller_id=member.pk)
    return {
        "campaign": member.campaign.name,
        "game": member.campaign.game,
        "role": "referee" if member.is_referee else "player",
        "joined_at": member.joined_at,
        "left_at": member.left_at,
        "characters": [character_document(member, character) for character in characters],
        "notes": list(member.notes.order_by("pk").values("session_number", "text", "shared")),
        **_writing(member),
        "date_answers": list(answers.values("choice", starts_at=F("night__starts_at"))),
        "highlights": [_line(one, member) for one in entries.filter(starred_by=member).reverse()],
        "notes_received": [
            _line(one, member) for one in entries.filter(addressee=member).reverse()
        ],
        "log": [_line(entry, member) for entry in entries.filter(actor=member).reverse()],
    }


def _writing(member: Member) -> dict[str, Any]:
    """What they added to the story, and each version of a text that they saved."""
    pages, ends, notes = member.pages.all(), member.loose_ends.all(), member.page_notes.all()
    versions = member.text_versions.all()
    if member.left_at:
        # Others may have written in these since. The versions have their own words.
        pages, ends, notes = pages.none(), ends.none(), notes.none()
    if not member.is_referee:
        pages = pages.filter(hidden=False, deleted_at=None)
        ends = ends.filter(hidden=False, serial__hidden=False, serial__deleted_at=None)
        notes = notes.filter(hidden=False, page__hidden=False, page__deleted_at=None)
        versions = versions.filter(hidden=False)
    return {
        "pages": list(pages.order_by("pk").values("kind", "title", "tagline", "text")),
        "loose_ends": list(ends.order_by("pk").values("text", "tied", "dropped")),
        "page_notes": list(notes.order_by("pk").values("text", "shared", title=F("page__title"))),
        "versions": list(versions.order_by("pk").values("model", "field", "saved_at", "text")),
    }


def _line(entry: Entry, member: Member) -> dict[str, Any]:
    facts = {key: getattr(entry, key) for key in ("number", "kind", "created_at", "undone_at")}
    return facts | entry.wording_for(referee=member.is_referee)._asdict()
