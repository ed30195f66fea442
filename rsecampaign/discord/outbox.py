"""What a webhook should be sent next. Each try reads the log afresh, as any player sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q

from rsecampaign.campaigns.models import Campaign, Entry, Kind
from rsecampaign.campaigns.undo import ENTRY
from rsecampaign.scheduling.agenda import changes_dates, next_night
from rsecampaign.story.highlights import TURNS
from rsecampaign.story.markdown import to_lines
from rsecampaign.story.models import Recap

from . import markup, recaps
from .models import Topic, Webhook

# Showing a page is sometimes a slip, which this leaves time to undo.
STORY_DELAY = timedelta(seconds=5)
MOST_READ = 100
MOST_REMEMBERED = 200
# Any other kind of entry goes out only for the sake of its dice.
TOPICS: dict[str, Topic] = {
    Kind.ROLL: Topic.ROLLS,
    Kind.DATE: Topic.DATES,
    **dict.fromkeys((*TURNS, Kind.SESSION), Topic.STORY),
}
STYLES = {Topic.ROLLS: "🎲 {}", Topic.STORY: "📖 **{}**", Topic.DATES: "📅 {}"}


@dataclass(frozen=True)
class Batch:
    message: str
    """Blank if there is nothing to send."""
    progress: dict[str, Any]
    """The webhook's columns, as they should be once the message has gone."""


def next_batch(webhook: Webhook, now: datetime) -> Batch:
    if webhook.rest:
        return Batch(webhook.rest[0], {"rest": webhook.rest[1:], "due_at": now})
    if webhook.wants_test:
        lines = markup.plain(f"{webhook.campaign.name} is on the air.", "📡 {}")
        return _batch(lines, now, wants_test=False)
    lines, progress = _from_log(webhook, now)
    if lines or progress["cursor"] < webhook.campaign.last_number:
        return _batch(lines, now, **progress)
    lines, more = _from_recaps(webhook, now)
    return _batch(lines, now, **progress, **more)


def _batch(lines: Sequence[str], now: datetime, **progress: Any) -> Batch:
    first, *rest = markup.messages(lines) or [""]
    # After any message there may be more to send, such as a recap behind the log's last lines.
    return Batch(first, progress | ({"rest": rest, "due_at": now} if first else {}))


def _from_log(webhook: Webhook, now: datetime) -> tuple[list[str], dict[str, Any]]:
    """As many whole entries as one message holds, or one that needs several."""
    campaign, sent = webhook.campaign, list(webhook.sent_entries)
    unread = campaign.entries.readable(by_referee=False).filter(number__gt=webhook.cursor)
    wanted = unread.filter(Q(kind__in=[*TOPICS, Kind.UNDO]) | ~Q(rolls=[]), undone_at=None)
    entries = list(wanted.filter(number__lte=campaign.last_number).reverse()[:MOST_READ])
    cursor = entries[-1].number if len(entries) == MOST_READ else campaign.last_number
    reveals = list(unread.filter(kind=Kind.REVEAL)) if entries else []
    last_of_dates = next(filter(changes_dates, reversed(entries)), None)
    lines: list[str] = []
    for entry in entries:
        more = [] if _is_revealed_later(entry, reveals) else _lines(webhook, entry)
        if more and entry == last_of_dates:
            more += _next_night(campaign)
        too_fresh = more and entry.kind == Kind.STORY and _age(entry, now) < STORY_DELAY
        if too_fresh or (lines and not markup.fits([*lines, *more])):
            cursor = entry.number - 1
            break
        lines += more
        sent += [entry.pk] if more else []
    return lines, {"cursor": cursor, "sent_entries": sent[-MOST_REMEMBERED:]}


def _age(entry: Entry, now: datetime) -> timedelta:
    # A clock that has been set back must not hold the line for an hour.
    return abs(now - entry.created_at)


def _is_revealed_later(entry: Entry, reveals: Sequence[Entry]) -> bool:
    """Whether this roll was secret when it was made. The entry that reveals it has its dice."""
    return any(
        one.number > entry.number and one.rolls == entry.rolls and one.text.endswith(entry.text)
        for one in reveals
        if entry.kind != Kind.REVEAL
    )


def _lines(webhook: Webhook, entry: Entry) -> list[str]:
    text, rolls = entry.wording_for(referee=False)
    if entry.kind == Kind.UNDO:
        undone = {row["id"] for row in entry.earlier if row["model"] == ENTRY}
        return markup.plain(text, "↩️ {}") if undone.intersection(webhook.sent_entries) else []
    topic = TOPICS.get(entry.kind, Topic.ROLLS)
    if topic not in webhook.topics:
        return []
    shown = rolls if Topic.ROLLS in webhook.topics else []
    dice = [line for roll in shown for line in markup.roll_lines(roll)]
    return [*markup.plain(text, STYLES[topic]), *dice]


def _next_night(campaign: Campaign) -> list[str]:
    """Discord shows this markup in each reader's own time zone."""
    night = next_night(campaign)
    return (
        ["> Next night: <t:{0}:F>, <t:{0}:R>".format(int(night.starts_at.timestamp()))]
        if night
        else []
    )


def _from_recaps(webhook: Webhook, now: datetime) -> tuple[list[str], dict[str, Any]]:
    campaign, done = webhook.campaign, list(webhook.recaps_done)
    if number := webhook.wanted_recap:
        wanted = recaps.written(campaign).filter(session_number=number).first()
        progress = {"wanted_recap": None, "recaps_done": sorted({*done, number})}
        return _recap_lines(wanted) if wanted else [], progress
    waits = []
    for recap in recaps.written(campaign).exclude(session_number__in=done):
        if Topic.RECAPS not in webhook.topics:
            done.append(recap.session_number)
        elif (ready_at := recaps.ready_at(campaign, recap)) and ready_at > now:
            waits.append(ready_at)
        else:
            return _recap_lines(recap), {"recaps_done": [*done, recap.session_number]}
    return [], {"recaps_done": done, "due_at": min(waits, default=None)}


def _recap_lines(recap: Recap) -> list[str]:
    title = ": ".join(filter(None, [f"Session {recap.session_number}", recap.title]))
    body = [part for line in to_lines(recap.text) for part in markup.plain(line) or [""]]
    return [*markup.plain(title, "## {}"), *body]
