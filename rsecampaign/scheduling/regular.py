"""Setting, changing and stopping the regular night."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap

from .actions import forget_answers, open_agenda, publish, where, zone_of
from .agenda import Occasion, agenda_of, agendas, occasion_of, regular_start
from .models import Night, Schedule, Status
from .times import Recurrence, spelled_out, week_of

KEPT = timedelta(days=180)
"""How long a night that has been played stays in calendars."""


def set_regular(tap: Tap, *, rule: Recurrence, hours: int, place: str) -> None:
    schedule = open_agenda(tap).schedule
    when = {"first_day": rule.first_day, "hour": rule.at.hour, "minute": rule.at.minute}
    rows = _change(
        tap, schedule, every=rule.every, zone=rule.zone.key, hours=hours, place=place, **when
    )
    if tap.has_changes:
        first = rule.start_in(week_of(rule.first_day))
        assert first
        text = f"The regular night is {rule}. It starts on {spelled_out([first], rule.zone)}"
        tap.log(Kind.DATE, text + where(place), about=rows)


def stop_regular(tap: Tap) -> None:
    schedule = agenda_of(tap.campaign).schedule
    if rule := schedule.recurrence:
        rows = _change(tap, schedule, every="")
        tap.log(Kind.DATE, f"The regular night is stopped. It was {rule}", about=rows)


def _change(tap: Tap, schedule: Schedule, **columns: Any) -> list[Night]:
    """Change the schedule, and bring its weeks into line. Returns their rows."""
    now, old = timezone.now(), schedule.recurrence
    before = {one.key: one for one in _weeks_with_rows(schedule)}
    for one in before.values():
        # What has been played must not move with the schedule, nor with an undo of this.
        if one.ends_at <= now and one.is_on and one.row.status == Status.REGULAR:
            Night.objects.filter(pk=one.row.pk).update(status=Status.SET, **one.terms)
    tap.change(schedule, **columns)
    if not tap.has_changes:
        return []
    new, dropped = schedule.recurrence, []
    singles = {o.starts_at for o in agenda_of(tap.campaign).occasions if o.is_on and not o.row.week}
    rows = [one.row for one in _weeks_with_rows(schedule, published=False)]
    for row in rows:
        was, start = before.get(row.key), regular_start(schedule, row)
        is_past = was and was.ends_at <= now
        if is_past and not (start and start > now):
            continue
        assert row.week
        same_day = old and new and start and old.day_in(row.week) == new.day_in(row.week)
        if was and row.status != Status.REGULAR and (is_past or not same_day):
            if not is_past and was.status != Status.WITHDRAWN:
                dropped.append(was.starts_at)
            tap.change(row, status=Status.REGULAR)
        elif was and row.status == Status.CANCELLED and not was.moved_from:
            tap.change(row, starts_at=start, hours=schedule.hours, place=schedule.place)
        if was and was.is_on and row.status == Status.REGULAR and not start:
            # Calendars are told that it is off at the time that they last had for it.
            tap.change(row, **was.terms)
        if row.status == Status.REGULAR and start in singles:
            # A night that was chosen and then made regular must not be listed twice.
            tap.change(row, status=Status.WITHDRAWN)
    if dropped:
        lost = f"That forgets what was moved or cancelled: {spelled_out(dropped, zone_of(tap))}."
        tap.confirm("Go on?", lost)
    after = [occasion_of(schedule, row) for row in rows]
    moved = (o for o in after if o.key in before and o.starts_at != before[o.key].starts_at)
    forget_answers(tap, [one.row for one in moved])
    publish(one.row for one in after if one.is_on)
    return rows


def _weeks_with_rows(schedule: Schedule, *, published: bool = True) -> list[Occasion]:
    """Every regular night that a calendar may have, each given a row by which to call it off."""
    agenda = agendas([schedule], timezone.now() - KEPT)[schedule.pk]
    weeks = [one for one in agenda.occasions if one.row.week]
    new = [one.row for one in weeks if not one.row.pk]
    for row in new:
        row.was_published = published
    Night.objects.bulk_create(new)
    return weeks
