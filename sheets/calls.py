"""Calls: the referee asks some characters for a roll, and their players' trays open ready."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.db.models import JSONField, OuterRef, QuerySet, Subquery
from django.urls import reverse

from rsecampaign.campaigns.live.annotations import Has
from rsecampaign.campaigns.models import Campaign, Entry, Kind, SeenBy
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.prompts import Button, Cue, Prompt, Topic
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read

from .access import NO_CHARACTER
from .models import Call, Called, Character

SECRECY = {SeenBy.ROLLER: "in secret", SeenBy.REFEREES: "blind"}
HAS_OPEN_CALL = Has(Call.objects.filter(is_open=True))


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
    for done in tap.campaign.calls.filter(is_open=True).exclude(called__answer=None):
        tap.change(done, is_open=False)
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


def terms(data: Mapping[str, Any], *, character: Character) -> dict[str, str]:
    """The fields that the call named in `data`, if any, has fixed for this character's roll."""
    return (
        dict(parse_qsl(urlsplit(_waiting(data, character).tray).query)) if data.get("call") else {}
    )


def answer(tap: Tap, data: Mapping[str, Any], *, character: Character) -> None:
    """Marks the call named in `data`, if any, as answered. A roll view calls it before rolling."""
    if data.get("call"):
        called = _waiting(data, character)
        tap.seen_by = SeenBy(called.call.seen_by)
        tap.change(called, answer=tap.campaign.last_number + 1)


def _waiting(data: Mapping[str, Any], character: Character) -> Called:
    waiting = Called.objects.filter(character=character, call__is_open=True, answer=None)
    if called := waiting.select_related("call").filter(**read(data, call=IdField())).first():
        return called
    raise Refusal("That call has been withdrawn, or already answered. Nothing was rolled.")


def _log_seen_by(call: Call) -> SeenBy:
    """Who may read a call's log entries. Whom a secret call names is itself secret."""
    return SeenBy.TABLE if call.seen_by == SeenBy.TABLE else SeenBy.REFEREES


class Response(NamedTuple):
    name: str
    tray: str
    answered: bool
    roll: dict[str, Any] | None


def prompts(campaign: Campaign) -> Iterator[Prompt]:
    """The prompts of open calls: rolls owed for players, and progress for referees."""
    called = [] if HAS_OPEN_CALL.rules_out(campaign) else _open_calls(campaign.pk)
    for made, group in groupby(called, lambda row: row.call):
        rows = [row for row in group if row.answer is not None or row.character.in_play]
        answered = all(row.answer is not None for row in rows)
        topic = Topic(f"the call for {made.label}", made.label, steps_in=False, is_over=answered)
        # A referee rolls for their own character from the list of answers.
        owed = [row for row in rows if row.answer is None and not row.character.player.is_referee]
        yield from (_player_prompt(row, topic) for row in owed)
        yield _referee_prompt(made, topic, rows)


@prepared
def _open_calls(campaign_id: int) -> QuerySet[Any]:
    rolls = Entry.objects.filter(campaign=campaign_id, number=OuterRef("answer")).values("rolls")
    return (
        Called.objects.filter(call__campaign=campaign_id, call__is_open=True)
        .select_related("call", "character__player")
        .annotate(rolls=Subquery(rolls, output_field=JSONField()))
        .order_by("call", "pk")
    )


def _tray_url(called: Called) -> str:
    query = urlencode({"call": called.call_id, "seen": called.call.seen_by})
    return f"{called.tray}{'&' if '?' in called.tray else '?'}{query}"


def _player_prompt(called: Called, topic: Topic) -> Prompt:
    how, name = SECRECY.get(SeenBy(called.call.seen_by)), called.character.name
    key = f"called-{called.pk}"
    return Prompt(
        key,
        topic,
        f"The referee calls on {name}{f', {how}' if how else ''}",
        [Button(key, "Answer", _tray_url(called), primary=True, opens_itself=True)],
        players=called.character.asked,
        awaited="" if how else name,
    )


def _referee_prompt(made: Call, topic: Topic, rows: list[Any]) -> Prompt:
    responses = [
        Response(row.character.name, _tray_url(row), row.answer is not None, _result(row))
        for row in rows
    ]
    answered, how = sum(one.answered for one in responses), SECRECY.get(SeenBy(made.seen_by))
    key, label = f"call-{made.pk}", "Done" if answered == len(responses) else "Withdraw"
    return Prompt(
        key,
        topic,
        f"{answered} of {len(responses)} answered{f', {how}' if how else ''}",
        [Button(key, label, reverse("withdraw-call", args=[made.campaign_id, made.pk]), {})],
        cue=Cue.OFFER,
        template="sheets/roll_call.html",
        detail=responses,
    )


def _result(row: Any) -> dict[str, Any] | None:
    """The outcome of an answer as it now stands, which may not be as it was thrown."""
    return (
        {"outcome": row.outcome, "success": row.success}
        if row.outcome
        else next(iter(row.rolls or ()), None)
    )


def amend(tap: Tap, answer: int, *, outcome: str, success: bool) -> None:
    """Records that the roll in log entry `answer` has a new outcome, if it answered a call."""
    if called := Called.objects.filter(answer=answer, call__campaign=tap.campaign).first():
        tap.change(called, outcome=outcome, success=success)
