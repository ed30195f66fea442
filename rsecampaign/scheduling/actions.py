"""Changes to single nights: proposing, answering, choosing, moving and cancelling."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from rsecampaign.accounts.zones import zone_named
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.actions.endings import check_not_concluded

from .agenda import Agenda, Occasion, agenda_of, regular_start
from .models import Answer, Choice, Night, Schedule, Status
from .times import spelled_out

MOST_PROPOSED = 8
_SAID = {Choice.YES: "can play", Choice.MAYBE: "may be able to play", Choice.NO: "cannot play"}


def propose(
    tap: Tap, *, starts: Sequence[datetime], zone: ZoneInfo, hours: int, place: str
) -> None:
    """Put dates to the table, beside any that are proposed already."""
    agenda = open_agenda(tap)
    already = {one.starts_at for one in agenda.proposed}
    if not (new := sorted({one.astimezone(UTC) for one in starts} - already)):
        raise Refusal("Those dates are proposed already." if starts else "Give at least one date.")
    if len(new) + len(agenda.proposed) > MOST_PROPOSED:
        raise Refusal(f"At most {MOST_PROPOSED} dates can be proposed at once. Take some off.")
    for start in new:
        _check_free(agenda, start, zone)
        row = Night.objects.create(campaign=tap.campaign, starts_at=start, hours=hours, place=place)
        tap.change(row, status=Status.PROPOSED)
    # Whoever asks in mid-session wants the answers while everyone is there.
    keep_quiet(tap.campaign, until=None)
    tap.log(Kind.DATE, f"Proposed for the next night: {spelled_out(new, zone)}{where(place)}")


def answer(tap: Tap, *, key: str, choice: str) -> None:
    night = agenda_of(tap.campaign).find(key)
    if night.status not in (Status.PROPOSED, Status.SET):
        raise Refusal("That date is off, so it needs no answer.")
    if given := Answer.objects.filter(night=_saved(night), member=tap.member).first():
        tap.change(given, choice=choice)
    else:
        tap.create(Answer(night=night.row, member=tap.member, choice=choice))
    if tap.has_changes:
        tap.log(Kind.ANSWER, f"{tap.member} {_SAID[Choice(choice)]} on {_when(tap, night)}")


def choose(tap: Tap, *, key: str) -> None:
    """Settle on a proposed date, and take the others off."""
    agenda = open_agenda(tap)
    if (night := agenda.find(key)) not in agenda.proposed:
        raise Refusal("That date is no longer proposed.")
    _check_free(agenda, night.starts_at, zone_of(tap))
    for other in agenda.proposed:
        tap.change(other.row, status=Status.SET if other == night else Status.WITHDRAWN)
    publish([night.row])
    _log_set(tap, agenda, night.row, zone_of(tap))


def set_night(tap: Tap, *, start: datetime, zone: ZoneInfo, hours: int, place: str) -> None:
    """Set a night without asking. If it is one of the proposed dates, that one is chosen."""
    agenda = open_agenda(tap)
    if same := next((one for one in agenda.proposed if one.starts_at == start), None):
        tap.change(same.row, hours=hours, place=place)
        choose(tap, key=same.key)
        return
    _check_free(agenda, start, zone)
    row = Night.objects.create(
        campaign=tap.campaign, starts_at=start, hours=hours, place=place, was_published=True
    )
    tap.change(row, status=Status.SET)
    _log_set(tap, agenda, row, zone)


def move(tap: Tap, *, key: str, start: datetime, zone: ZoneInfo, hours: int, place: str) -> None:
    agenda = agenda_of(tap.campaign)
    if not (night := agenda.find(key)).is_on:
        raise Refusal("That night is not on, so it cannot be moved.")
    if start != night.starts_at:
        _check_free(agenda, start, zone)
        forget_answers(tap, [_saved(night)])
        text = f"The night of {spelled_out([night.starts_at, start], zone, ' moves to ')}"
    elif (hours, place) != (night.hours, night.place):
        text = f"The night of {spelled_out([start], zone)} is changed. Hours: {hours}"
    else:
        return
    _put_on(tap, agenda.schedule, _saved(night), start, hours, place)
    tap.log(Kind.DATE, text + where(place))


def cancel(tap: Tap, *, key: str) -> None:
    """Cancel a night, or take a proposed date off."""
    night = agenda_of(tap.campaign).find(key)
    if night.status == Status.PROPOSED:
        tap.change(night.row, status=Status.WITHDRAWN)
        tap.log(Kind.DATE, f"No longer proposed: {_when(tap, night)}")
    elif night.is_on:
        tap.change(_saved(night), status=Status.CANCELLED, **night.terms)
        tap.log(Kind.DATE, f"Cancelled: the night of {_when(tap, night)}")


def put_back(tap: Tap, *, key: str) -> None:
    agenda = open_agenda(tap)
    if (night := agenda.find(key)).status != Status.CANCELLED:
        raise Refusal("That night is not cancelled.")
    _check_free(agenda, night.starts_at, zone_of(tap))
    _put_on(tap, agenda.schedule, night.row, night.starts_at, night.hours, night.place)
    tap.log(Kind.DATE, f"On again: the night of {_when(tap, night)}")


def keep_quiet(campaign: Campaign, *, until: datetime | None) -> None:
    """Show no prompts about dates before `until`, as in a session. None shows them again."""
    Schedule.objects.filter(campaign=campaign).update(quiet_until=until)


def open_agenda(tap: Tap) -> Agenda:
    """The agenda, for an action that adds to it."""
    check_not_concluded(tap.campaign)
    if not hasattr(tap.campaign, "schedule"):
        Schedule.objects.create(campaign=tap.campaign)
    return agenda_of(tap.campaign)


def forget_answers(tap: Tap, rows: Sequence[Night]) -> None:
    """Clear what people said of nights whose time has changed."""
    for given in Answer.objects.filter(night__in=rows):
        tap.change(given, choice="")


def publish(rows: Iterable[Night]) -> None:
    Night.objects.filter(pk__in=[row.pk for row in rows]).update(was_published=True)


def zone_of(tap: Tap) -> ZoneInfo:
    """The log speaks in a referee's zone, so that an answer names a night as its proposal did."""
    referees = tap.campaign.members.present().filter(is_referee=True, user__isnull=False)
    member = tap.member if tap.member.is_referee else referees.order_by("pk").first()
    return member.user.zone if member and member.user else zone_named("")


def where(place: str) -> str:
    return f". Where: {place}" if place else ""


def _saved(night: Occasion) -> Night:
    if not night.row.pk:
        night.row.save()
    return night.row


def _when(tap: Tap, night: Occasion) -> str:
    return spelled_out([night.starts_at], zone_of(tap))


def _check_free(agenda: Agenda, start: datetime, zone: ZoneInfo) -> None:
    if any(one.is_on and one.starts_at == start for one in agenda.occasions):
        raise Refusal(f"A night is already set for {spelled_out([start], zone)}.")


def _put_on(
    tap: Tap, schedule: Schedule, row: Night, start: datetime, hours: int, place: str
) -> None:
    """A regular night that is back on its usual terms follows the schedule again."""
    usual = (regular_start(schedule, row), schedule.hours, schedule.place)
    status = Status.REGULAR if (start, hours, place) == usual else Status.SET
    tap.change(row, status=status, starts_at=start, hours=hours, place=place)


def _log_set(tap: Tap, before: Agenda, row: Night, zone: ZoneInfo) -> None:
    is_later = before.next and before.next.starts_at < row.starts_at
    lead = "Another night is set" if is_later else "The next night is set"
    tap.log(Kind.DATE, f"{lead}: {spelled_out([row.starts_at], zone)}{where(row.place)}")
