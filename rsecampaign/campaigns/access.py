"""Authorization for campaign views, each of which starts with one of these functions."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.last_game import note_game

from .models import Entry, Member, UndoBy
from .prepared import prepared
from .secrecy import chosen_secrecy
from .taps import NO_CAMPAIGN, AlreadyDone, Tap, tapping


def member_of(request: HttpRequest, campaign_id: int, *, even_if_deleted: bool = False) -> Member:
    """The user's membership of a campaign. Outsiders get a 404, as if it did not exist."""
    member = membership(
        user_of(request),
        campaign_id,
        even_if_deleted=even_if_deleted,
        draws=request.method == "GET",
    )
    note_game(request, member.campaign.game)
    return member


def membership(
    user: User, campaign_id: int, *, even_if_deleted: bool = False, draws: bool = True
) -> Member:
    """With `draws`, the rows that every page shows come in the same query."""
    member = next(iter((_for_a_page if draws else _for_a_tap)(user.pk, campaign_id)), None)
    if not member or (member.campaign.deleted_at and not even_if_deleted):
        raise NotFound(NO_CAMPAIGN)
    member.user = user
    return member


@prepared
def _for_a_tap(user_id: int, campaign_id: int) -> QuerySet[Member]:
    members = Member.objects.present().filter(user=user_id, campaign=campaign_id)
    return members.select_related("campaign")


@prepared
def _for_a_page(user_id: int, campaign_id: int) -> QuerySet[Member]:
    joined = ("campaign__showing", "campaign__veil", "campaign__schedule")
    return _for_a_tap.query(user_id, campaign_id).select_related(*joined)


def as_referee(member: Member) -> Member:
    if not member.is_referee:
        raise PermissionDenied("Only a referee can do that.")
    return member


def key_of(request: HttpRequest) -> str:
    key = request.POST.get("key", "")
    if not re.fullmatch(r"[0-9A-Za-z_-]{8,64}", key):
        raise Refusal("That tap arrived without its key. Reload the page and try again.")
    return key


def tap_view(
    view: Callable[Concatenate[HttpRequest, Tap, ...], None],
) -> Callable[..., HttpResponse]:
    """Run a view inside a tap. Its first try and any retry get the same answer."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, campaign_id: int, **arguments: Any) -> HttpResponse:
        member = member_of(request, campaign_id)
        try:
            with tapping(member, key_of(request)) as tap:
                tap.overriding = request.POST.get("override") == "yes"
                # A page asks for these two, so that a script's taps do only what they say.
                tap.asking = request.POST.get("confirm") == "ask"
                tap.advancing = request.POST.get("advance") == "yes" and tap.campaign.auto_advance
                tap.seen_by = chosen_secrecy(request.POST)
                view(request, tap, **arguments)
        except AlreadyDone as done:
            return acknowledge(member, done.entry)
        return acknowledge(member, tap.first_entry)

    return answer


def acknowledge(member: Member, entry: Entry | None) -> HttpResponse:
    """The response to a tap: any dice rolled, and in `X-Entry` the update to wait for."""
    response = HttpResponse(status=204)
    if not entry:
        return response
    told = entry.wording_for(referee=member.is_referee)
    if told.rolls and entry.actor_id == member.pk:
        context = (
            {"told": told, "secret": entry.is_secret_roll} if entry.readable_by(member) else {}
        )
        response = HttpResponse(render_to_string("campaigns/result.html", context))
    response["X-Entry"] = entry.number
    if entry.undo_by == UndoBy.ACTOR or (entry.undo_by == UndoBy.REFEREES and member.is_referee):
        response["X-Undo"] = entry.undo_url
    return response
