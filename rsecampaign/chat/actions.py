"""Saying a line, passing a note, taking one back, and marking them read.

Each is a log entry that changes no row, so it blocks no undo and a rewind leaves it.
"""

from datetime import timedelta
from math import ceil

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils import timezone

from rsecampaign.campaigns.erasing import erase_words
from rsecampaign.campaigns.models import WORDS, Kind, Member, SeenBy
from rsecampaign.campaigns.secrecy import NO_ENTRY
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound, RateLimited

LONGEST = 500
MOST_A_MINUTE = 20


def say(tap: Tap, *, text: str, speaker: str = "") -> None:
    """Say a line to the table: in character if `speaker` names one, or else as oneself."""
    _log(tap, Kind.SPEECH if speaker else Kind.REMARK, speaker or tap.member.name, text)


def pass_note(tap: Tap, *, text: str, to: Member | None = None) -> None:
    """Pass a note to the referees or, as a referee, `to` a player."""
    if to and not tap.member.is_referee:
        raise PermissionDenied("A player's notes go to the referee.")
    if to and to.is_referee:
        raise Refusal(f"{to.name} is a referee. Choose a player.")
    _log(tap, Kind.NOTE, f"{tap.member.name} to {to.name if to else 'the referee'}", text, to)


def _log(tap: Tap, kind: Kind, speaker: str, text: str, to: Member | None = None) -> None:
    _check_rate(tap)
    secret = kind == Kind.NOTE
    tap.log(kind, f"{speaker}: {text}", seen_by=SeenBy.ROLLER if secret else SeenBy.TABLE)
    assert tap.entry
    tap.entry.speaker, tap.entry.addressee = speaker, to
    readers = tap.campaign.members.present().exclude(pk=tap.member.pk)
    if secret:
        readers = readers.filter(Q(is_referee=True) | Q(pk=to.pk if to else 0))
    readers.filter(first_unread=None).update(first_unread=tap.entry.number)


def _check_rate(tap: Tap) -> None:
    own = tap.campaign.entries.filter(kind__in=WORDS, actor=tap.member).order_by("-number")
    for sent in own.values_list("created_at", flat=True)[MOST_A_MINUTE - 1 : MOST_A_MINUTE]:
        if (wait := ceil((sent + timedelta(minutes=1) - timezone.now()).total_seconds())) > 0:
            message = f"The limit is {MOST_A_MINUTE} lines and notes a minute. Wait a moment."
            raise RateLimited(message, seconds=wait)


def take_back(tap: Tap, *, number: int) -> None:
    """Erase a line or a note. Its author may, and so may a referee."""
    found = tap.campaign.entries.filter(number=number, kind__in=WORDS)
    if not (entry := found.first()) or not entry.readable_by(tap.member):
        raise NotFound(NO_ENTRY)
    if not (tap.member.is_referee or entry.actor_id == tap.member.pk):
        raise PermissionDenied("Only its author or a referee can take that back.")
    erase_words(found)
    # Nobody reads this line. It is what brings open pages up to date.
    tap.log(Kind.TEXT, f"Entry {number} is taken back", seen_by=SeenBy.NOBODY)


def mark_read(member: Member, *, through: int) -> list[int]:
    """Mark words as read up to an entry's number, and return the numbers still unread."""
    # The lock keeps a line sent meanwhile from being missed. With no entry, no screen is redrawn.
    with tapping(member):
        row = Member.objects.filter(pk=member.pk)
        left = [number for number in row.get().unread if number > through]
        row.update(first_unread=min(left, default=None))
    return left
