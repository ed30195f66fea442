import secrets
from datetime import date, time
from typing import Self

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from rsecampaign.accounts import zones
from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.undoable import Undoable

from .times import REPEATS, Recurrence

USUAL_HOURS, MOST_HOURS = 4, 12
PLACE_LIMIT = 200
REGULAR_SUBJECT = "regular-night"
# These keep an imported day clear of the calendar's ends, where adding a week overflows.
_SANE_DAY = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(3000, 1, 1))]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_uid() -> str:
    return secrets.token_hex(12)


def night_subject(key: str) -> str:
    return f"night:{key}"


class Arrangement(Undoable):
    """How long a night lasts, and where it is."""

    hours = models.PositiveSmallIntegerField(
        default=USUAL_HOURS, validators=[MinValueValidator(1), MaxValueValidator(MOST_HOURS)]
    )
    place = models.CharField(max_length=PLACE_LIMIT, blank=True)

    outside_play = True

    class Meta:
        abstract = True


class Schedule(Arrangement):
    """A campaign's regular night, if it has one. The row is made when a date is first given.

    Pages fetch it in a join with the campaign's row, so one with no dates pays no query.
    """

    campaign = models.OneToOneField(
        Campaign, models.CASCADE, primary_key=True, related_name="schedule"
    )
    # Begins the UID of each of the campaign's calendar events.
    uid = models.CharField(max_length=32, default=new_uid)
    # Blank while there is no regular night.
    every = models.CharField(max_length=10, choices=REPEATS, blank=True)
    first_day = models.DateField(null=True, validators=_SANE_DAY)
    hour = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(23)])
    minute = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(59)])
    zone = models.CharField(max_length=zones.NAME_LIMIT, blank=True)
    # Set while a session runs, to keep prompts about dates away. An undo works it out afresh.
    quiet_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"The dates of {self.campaign}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (REGULAR_SUBJECT,)

    @property
    def recurrence(self) -> Recurrence | None:
        if not (self.every and self.first_day):
            return None
        at, zone = time(self.hour, self.minute), zones.zone_named(self.zone)
        return Recurrence(self.first_day, at, zone, self.every)


class Status(models.TextChoices):
    PROPOSED = "proposed"
    SET = "set"
    CANCELLED = "cancelled"
    # Off the list altogether: not chosen, undone, or no longer a regular night.
    WITHDRAWN = "withdrawn"
    # Whatever the schedule says of its week.
    REGULAR = "regular"


class Night(Arrangement):
    """A single night, or one week of the regular night.

    Undo never deletes one, since calendars that have had it must be told that it is off.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    # For a regular night, the Monday of the week that it belongs to, wherever it is moved.
    week = models.DateField(null=True, validators=_SANE_DAY)
    starts_at = models.DateTimeField()
    status = models.CharField(max_length=10, choices=Status, default=Status.WITHDRAWN)
    # Whether a calendar may have it. It is outside undo.
    was_published = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "week"], name="week_once")]

    def __str__(self) -> str:
        return f"Night {self.key}"

    @property
    def key(self) -> str:
        """Names it in addresses and calendars. A regular night has one before it has a row."""
        return str(self.week or self.pk)

    @property
    def subjects(self) -> tuple[str, ...]:
        return (night_subject(self.key),)


class Choice(models.TextChoices):
    YES = "yes"
    MAYBE = "maybe"
    NO = "no"


class Answer(Undoable):
    night = models.ForeignKey(Night, models.CASCADE, related_name="answers")
    member = models.ForeignKey(Member, models.CASCADE, related_name="date_answers")
    # Blank once the night has moved.
    choice = models.CharField(max_length=5, choices=Choice, blank=True)

    outside_play = True

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "member"], name="answer_once")]

    def __str__(self) -> str:
        return self.choice

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"answer:{self.night_id}:{self.member_id}",)


class CalendarFeed(models.Model):
    """A person's secret address. It is kept as it is, so that they can add it to a second phone."""

    user = models.OneToOneField(User, models.CASCADE, related_name="calendar_feed")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # As a session has, so that whatever signs the user out everywhere ends the address too.
    sign_in_hash = models.CharField(max_length=100, default="")

    def __str__(self) -> str:
        return f"Calendar feed for {self.user}"

    def get_absolute_url(self) -> str:
        return reverse("calendar-feed", args=[self.token])

    @classmethod
    def issue(cls, user: User) -> Self:
        """Give the user a new address, in place of any that they had."""
        fresh = {"token": new_token(), "sign_in_hash": user.get_session_auth_hash()}
        return cls.objects.update_or_create(user=user, defaults=fresh)[0]

    @property
    def works(self) -> bool:
        return self.sign_in_hash == self.user.get_session_auth_hash()
