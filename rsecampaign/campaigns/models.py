import secrets
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from rsecampaign.accounts.models import SecretLink, User
from rsecampaign.rules.words import NAME_LIMIT, alphabetical
from rsecampaign.web.rows import OftenLoaded

from .undoable import Undoable

CAMPAIGN_ENDING = "ending"
"""The subject of an entry that concludes or reopens the campaign."""


class PackRevision(models.Model):
    """One immutable state of a content pack. Each game keeps the entries in its own tables."""

    digest = models.CharField(max_length=64, primary_key=True)
    game = models.CharField(max_length=40)
    pack_id = models.CharField(max_length=60)
    name = models.CharField(max_length=NAME_LIMIT)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class Campaign(models.Model):
    name = models.CharField(max_length=NAME_LIMIT)
    game = models.CharField(max_length=40)
    # Digests in order, on this row so that a tap finds its rulebook without a query.
    pack_revisions = models.JSONField(default=list)
    options = models.JSONField(default=list)
    last_number = models.PositiveBigIntegerField(default=0)
    is_demo = models.BooleanField(default=False)
    # Whether a fight takes its next step by itself when nobody has a choice left.
    auto_advance = models.BooleanField(default=True)
    # Whether players may add people, places, loose ends and notes on pages.
    players_write = models.BooleanField(default=True)
    # Whether every screen has the last recap up. The first roll or fight takes it down.
    shows_previously = models.BooleanField(default=False)
    # Whether the referee's screen opens with the first steps, until a session has started.
    shows_checklist = models.BooleanField(default=False)
    # Until an import finishes, its campaign has no user and no invitation, so nobody can reach it.
    is_being_imported = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> "MemberQuerySet":
        return self.filter(left_at=None)

    def with_access(self) -> "MemberQuerySet":
        """Those who are present, in a campaign that is not deleted."""
        return self.present().filter(campaign__deleted_at=None)

    def by_name(self) -> list["Member"]:
        members = self.select_related("user").order_by("pk")
        return sorted(members, key=lambda member: alphabetical(member.name))


class Member(OftenLoaded):
    """A user's place in a campaign. It outlasts their leaving, for their characters and the log."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="memberships")
    former_name = models.CharField(max_length=NAME_LIMIT, blank=True)
    is_referee = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)
    left_at = models.DateTimeField(null=True)
    was_removed = models.BooleanField(default=False)
    # The number of the first line or note that they have not read. Null spares a page its query.
    first_unread = models.PositiveBigIntegerField(null=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="member_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.name if self.user and not self.left_at else self.former_name

    @property
    def is_awaited(self) -> bool:
        """Whether this member came with an imported campaign, and no user has claimed it yet."""
        return not (self.user_id or self.left_at)

    @cached_property
    def unread(self) -> list[int]:
        """The numbers of the lines and notes that await them, oldest first."""
        if self.first_unread is None:
            return []
        words = Entry.objects.filter(campaign=self.campaign_id, kind__in=WORDS).exclude(actor=self)
        theirs = words.readable(by_referee=self.is_referee, roller_id=self.pk).reverse()
        return list(theirs.filter(number__gte=self.first_unread).values_list("number", flat=True))


def invitation_token() -> str:
    return secrets.token_urlsafe(16)


class Invitation(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="invitation")
    token = models.CharField(max_length=32, unique=True, default=invitation_token)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"


def television_token() -> str:
    """A token to type with a remote control: lower case, with no look-alike characters."""
    return "-".join(get_random_string(5, "abcdefghjkmnpqrstuvwxyz23456789") for _ in range(3))


class TelevisionLink(models.Model):
    """A link that shows what all players may see, on a television with nobody signed in."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=television_token)

    def __str__(self) -> str:
        return f"Television link for {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("television", args=[self.token])


class RescueLink(SecretLink):
    """Signs a guest in on a new phone."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    issued_by = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Sign-in link for {self.member}"


class GameSession(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    # The date at the table. It is never converted, so every time zone reads the same day.
    played_on = models.DateField()
    first_entry = models.PositiveBigIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="session_number_once"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(ended_at=None), name="one_open_session"
            ),
        ]

    def __str__(self) -> str:
        return f"Session {self.number}"

    @property
    def subjects(self) -> tuple[str, ...]:
        # One subject for them all: a session cannot reopen once the next has started.
        return ("sessions",)


class Clock(Undoable):
    """The date and hour in the story, which belong to no time zone."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    day = models.DateField()
    hour = models.PositiveSmallIntegerField(default=8)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(hour__lt=24), name="hour_of_day")]

    def __str__(self) -> str:
        return f"{self.day.day} {self.day:%B} {self.day.year}, {self.hour:02}:00"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("clock",)


class Veil(Undoable):
    """What referees have hidden of the packs, or revealed. It is joined to the campaign's row."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="veil")
    # Whether each is hidden, by `list:id`.
    hidden = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"What is hidden in {self.campaign}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("veil",)


class Kind(models.TextChoices):
    ROLL = "roll"
    PLAY = "play"
    # Dice moved on a panel: in the log, but too many for the feed.
    PANEL = "panel"
    FIGHT = "fight"
    SHIP = "ship"
    RULING = "ruling"
    CHARACTER = "character"
    SESSION = "session"
    STORY = "story"
    PEOPLE = "people"
    TEXT = "text"
    # The referee's plans for the next night, and people's answers to them.
    DATE = "date"
    ANSWER = "answer"
    UNDO = "undo"
    REVEAL = "reveal"
    # What people say: as themselves, in character, or between a player and the referees.
    REMARK = "remark"
    SPEECH = "speech"
    NOTE = "note"


WORDS = (Kind.REMARK, Kind.SPEECH, Kind.NOTE)


class SeenBy(models.TextChoices):
    TABLE = "table"
    # The referees, whoever rolled or wrote it, and a note's addressee.
    ROLLER = "roller"
    REFEREES = "referees"
    NOBODY = "nobody"


class UndoBy(models.TextChoices):
    ACTOR = "actor"
    REFEREES = "referees"
    NOBODY = "nobody"


class EntryQuerySet(models.QuerySet["Entry"]):
    def readable(self, *, by_referee: bool, roller_id: int | None = None) -> "EntryQuerySet":
        """The entries that a reader may see, newest first. `roller_id` adds their own secrets."""
        seen = ~models.Q(seen_by=SeenBy.NOBODY) if by_referee else models.Q(seen_by=SeenBy.TABLE)
        if roller_id is not None and not by_referee:
            own = models.Q(actor=roller_id) | models.Q(addressee=roller_id)
            seen |= models.Q(own, seen_by=SeenBy.ROLLER)
        return self.filter(seen).defer("earlier", "subjects").order_by("-number")

    def starred(self) -> "EntryQuerySet":
        return self.filter(starred_by__isnull=False, undone_at=None)


class Wording(NamedTuple):
    text: str
    rolls: list[dict[str, Any]]


class Entry(OftenLoaded):
    """A line of the log. Its wording is fixed when it is written."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    # Ids are not in commit order, so each campaign numbers its own entries under its lock.
    number = models.PositiveBigIntegerField()
    key = models.CharField(max_length=64)
    actor = models.ForeignKey(Member, models.RESTRICT, related_name="+", db_index=False)
    actor_name = models.CharField(max_length=NAME_LIMIT)
    kind = models.CharField(max_length=12, choices=Kind)
    text = models.TextField()
    # For `WORDS`: the name that `text` begins with, before a colon.
    speaker = models.CharField(max_length=3 * NAME_LIMIT, blank=True, default="")
    # The player to whom a referee passed this note.
    addressee = models.ForeignKey(
        Member, models.RESTRICT, null=True, related_name="+", db_index=False
    )
    rolls = models.JSONField(default=list)
    # What referees read instead, where it differs. Reach these through `wording_for`.
    referee_text = models.TextField(blank=True, default="")
    referee_rolls = models.JSONField(default=list)
    seen_by = models.CharField(max_length=10, choices=SeenBy)
    undo_by = models.CharField(max_length=10, choices=UndoBy)
    subjects = models.JSONField(default=list)
    earlier = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True)
    starred_by = models.ForeignKey(
        Member, models.RESTRICT, null=True, related_name="+", db_index=False
    )

    objects = EntryQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="entry_number_once"),
            models.UniqueConstraint(fields=["campaign", "key"], name="tap_key_once"),
        ]
        # For the log's filters.
        indexes = [
            models.Index(fields=["campaign", "kind", "number"], name="entries_by_kind"),
            models.Index(fields=["actor", "number"], name="entries_by_person"),
            models.Index(
                fields=["starred_by"],
                condition=models.Q(starred_by__isnull=False),
                name="starred_entries",
            ),
        ]

    def __str__(self) -> str:
        return self.text

    def readable_by(self, member: Member) -> bool:
        if member.is_referee:
            return self.seen_by != SeenBy.NOBODY
        own = self.seen_by == SeenBy.ROLLER and member.pk in (self.actor_id, self.addressee_id)
        return own or self.seen_by == SeenBy.TABLE

    def wording_for(self, *, referee: bool) -> Wording:
        if referee:
            return Wording(self.referee_text or self.text, self.referee_rolls or self.rolls)
        return Wording(self.text, self.rolls)

    @property
    def is_words(self) -> bool:
        return self.kind in WORDS

    @property
    def spoken(self) -> str:
        return self.text.removeprefix(f"{self.speaker}: ")

    # Cached, since a new line is drawn for each audience in turn.
    @cached_property
    def undo_url(self) -> str:
        return reverse("undo", args=[self.campaign_id, self.number])

    @cached_property
    def star_url(self) -> str:
        return reverse("set-starred", args=[self.campaign_id, self.number])

    @property
    def is_secret_roll(self) -> bool:
        return bool(self.rolls) and self.seen_by in (SeenBy.ROLLER, SeenBy.REFEREES)


class TextVersion(models.Model):
    """One state of a free text, which may be a field of any of the campaign's rows."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="text_versions", db_index=False
    )
    model = models.CharField(max_length=60)
    row_id = models.PositiveBigIntegerField()
    field = models.CharField(max_length=30)
    text = models.TextField()
    # If set, only referees may read it, whatever has become of the text since.
    hidden = models.BooleanField(default=False)
    # Both are null for a text that was written before it had versions.
    author = models.ForeignKey(Member, models.CASCADE, null=True, related_name="text_versions")
    saved_at = models.DateTimeField(null=True)
    # Until then, its author's saves are gathered into it.
    open_until = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "model", "row_id"], name="versions_of_a_row")]

    def __str__(self) -> str:
        return f"Version {self.pk}"

    def is_open(self, now: datetime) -> bool:
        return bool(self.open_until and now < self.open_until)


class Picture(models.Model):
    """An uploaded picture, as WebP. It is in the database so that one backup holds everything."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    data = models.BinaryField()
    # For a portrait: what it was cut from, and how far along that one's longer side, in percent.
    whole = models.BinaryField(null=True)
    crop = models.PositiveSmallIntegerField(default=50, validators=[MaxValueValidator(100)])
    # For lists. It is made when it is first asked for.
    thumbnail = models.BinaryField(null=True)
    # If false, only a view that checks who may see it serves it.
    for_all_members = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"Picture {self.pk}"
