"""Calls: the referee asks some characters for a roll, and their players' trays open ready."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db.models import JSONField, OuterRef, QuerySet, Subquery
from django.urls import reverse

from rsecampaign.campaigns.models import Campaign, Entry, Kind, SeenBy
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.prompts import Prompt
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read

from .access import NO_CHARACTER
from .models import Call, Called, Character

SECRECY = {SeenBy.ROLLER: "in secret", SeenBy.REFEREES: "blind"}


def chosen_characters(campaign: Campaign, ids: Sequence[str]) -> list[Character]:
    """The characters in play that were ticked in sheets/called.html."""
    party = {str(character.pk): character for character in campaign.characters.in_play()}
    if not ids:
        raise Refusal("Choose who must roll.")
    if not party.keys() >= set(ids):
        raise NotFound(NO_CHARACTER)
    return [character for key, character in party.items() if key in ids]


def call(tap: Tap, *, label: str, trays: Mapping[Character, str]) -> None:
    """Calls for a roll as secret as `tap.seen_by`. `trays` has each character's tray URL."""
    # Close any earlier call that everybody has answered.
    tap.campaign.calls.filter(is_open=True).exclude(called__answer=None).update(is_open=False)
    made = tap.create(Call(campaign=tap.campaign, label=label, seen_by=tap.seen_by))
    Called.objects.bulk_create(
        Called(call=made, character=character, tray=tray) for character, tray in trays.items()
    )
    names = ", ".join(character.name for character in trays)
    tap.log(Kind.RULING, f"The referee calls for {label}: {names}", seen_by=_log_seen_by(made))


def withdraw(tap: Tap, *, call_id: int) -> None:
    found = tap.campaign.calls.filter(pk=call_id).first()
    if not found:
        raise NotFound("There is no such call in this campaign.")
    tap.change(found, is_open=False)
    if tap.has_changes:
        tap.log(Kind.RULING, f"The call for {found.label} is over", seen_by=_log_seen_by(found))


def answer(tap: Tap, data: Mapping[str, Any], *, character: Character) -> None:
    """Marks the call named in `data`, if any, as answered. A roll view calls it before rolling."""
    if not data.get("call"):
        return
    waiting = Called.objects.filter(character=character, call__is_open=True, answer=None)
    called = waiting.select_related("call").filter(**read(data, call=IdField())).first()
    if not called:
        raise Refusal("That call has been withdrawn, or already answered. Nothing was rolled.")
    tap.seen_by = SeenBy(called.call.seen_by)
    tap.change(called, answer=tap.campaign.last_number + 1)


def _log_seen_by(call: Call) -> SeenBy:
    """Who may read a call's log entries. Whom a secret call names is itself secret."""
    return SeenBy.TABLE if call.seen_by == SeenBy.TABLE else SeenBy.REFEREES


class Response(NamedTuple):
    name: str
    tray: str
    answered: bool
    rolls: list[dict[str, Any]]


def prompts(campaign: Campaign) -> Iterator[Prompt]:
    """The prompts of open calls, in one query: rolls owed for players, progress for referees."""
    for made, group in groupby(_open_calls(campaign.pk), lambda row: row.call):
        responses = []
        for row in group:
            answered = row.answer is not None
            if answered or row.character.in_play:
                responses.append(Response(row.character.name, _tray_url(row), answered, row.rolls))
            if not answered and row.character.in_play:
                yield _player_prompt(row)
        yield _referee_prompt(made, responses)


@prepared
def _open_calls(campaign_id: int) -> QuerySet[Any]:
    rolls = Entry.objects.filter(campaign=campaign_id, number=OuterRef("answer")).values("rolls")
    return (
        Called.objects.filter(call__campaign=campaign_id, call__is_open=True)
        .select_related("call", "character")
        .annotate(rolls=Subquery(rolls, output_field=JSONField()))
        .order_by("call", "pk")
    )


def _tray_url(called: Called) -> str:
    query = urlencode({"call": called.call_id, "seen": called.call.seen_by})
    return f"{called.tray}{'&' if '?' in called.tray else '?'}{query}"


def _player_prompt(called: Called) -> Prompt:
    how = SECRECY.get(SeenBy(called.call.seen_by))
    return Prompt(
        key=f"called-{called.pk}",
        text=called.call.label,
        hint=f"The referee calls on {called.character.name}{f', {how}' if how else ''}",
        action="Answer",
        address=_tray_url(called),
        opens_tray=True,
        is_for=lambda member: member.pk == called.character.player_id and not member.is_referee,
    )


def _referee_prompt(made: Call, responses: list[Response]) -> Prompt:
    answered, how = sum(one.answered for one in responses), SECRECY.get(SeenBy(made.seen_by))
    return Prompt(
        key=f"call-{made.pk}",
        text=made.label,
        hint=f"{answered} of {len(responses)} answered{f', {how}' if how else ''}",
        action="Done" if answered == len(responses) else "Withdraw",
        address=reverse("withdraw-call", args=[made.campaign_id, made.pk]),
        is_for=lambda member: member.is_referee,
        template="sheets/roll_call.html",
        detail=responses,
    )
