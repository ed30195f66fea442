import re
from functools import lru_cache

from django.db import models
from django.urls import reverse
from django.utils import timezone

from rsecampaign.campaigns.models import (
    CAMPAIGN_ENDING,
    Campaign,
    GameSession,
    Member,
    Picture,
    SeenBy,
    invitation_token,
)
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.portraits.models import Portrayed
from rsecampaign.rules.portraits import SPECIES
from rsecampaign.rules.words import NAME_LIMIT, alphabetical

from .searchable import (
    LinkKeysField,
    NameKeysField,
    Searchable,
    SearchableQuerySet,
    SearchWordsField,
)

LINE_LIMIT = 160
LAST_SESSION = 9999


@lru_cache(maxsize=10_000)
def sort_key(title: str) -> str:
    return alphabetical(title).removeprefix("the ")


def page_subject(page_id: int) -> str:
    return f"page:{page_id}"


class PageKind(models.TextChoices):
    PERSON = "person"
    PLACE = "place"
    FACTION = "faction"
    HANDOUT = "handout"
    SERIAL = "serial"


class Page(Searchable, Portrayed, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    kind = models.CharField(max_length=10, choices=PageKind)
    title = models.CharField(max_length=NAME_LIMIT)
    # Earlier titles that players have seen, so that links survive a rename.
    former_titles = models.JSONField(default=list)
    # Titles that it had only while hidden. They may be the secret, so only referees follow them.
    hidden_titles = models.JSONField(default=list)
    tagline = models.CharField(max_length=LINE_LIMIT, blank=True)
    text = models.TextField(blank=True)
    # For referees only until it is out, as is the whole of a hidden page.
    secret = models.TextField(blank=True)
    secret_is_out = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    # The session that a handout belongs to, or that a serial opens with. Sessions can be undone
    # away, so the story refers to them by number.
    session_number = models.PositiveIntegerField(null=True)
    dead = models.BooleanField(default=False)
    # For each return from the dead, the number of its session: 0 before the first.
    returns = models.JSONField(default=list)
    # The player who added it, and may edit its public face. Null for a referee's.
    author = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="pages")
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)
    search_words = SearchWordsField(of=["title", "tagline", "text", "secret"])
    link_keys = LinkKeysField(of=["tagline", "text", "secret"])
    name_keys = NameKeysField(of=["title", "former_titles", "hidden_titles"])

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("page", args=[self.campaign_id, self.pk])

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.pk),)

    @property
    def picture_url(self) -> str:
        if not self.picture_id:
            return ""
        return reverse("page-picture", args=[self.campaign_id, self.pk, self.picture_id])

    @property
    def thumbnail_url(self) -> str:
        return f"{self.picture_url}?thumbnail=yes" if self.picture_id else ""

    @property
    def likely_species(self) -> str:
        words = re.findall(r"[\w'-]+", f"{self.title} {self.tagline}".lower())
        return next((species for species in SPECIES if species in words), "human")

    def face_url(self, game: str) -> str:
        """Only a person is drawn, so for any other page this may be empty."""
        is_drawn = self.kind == PageKind.PERSON and not self.picture_id
        return super().face_url(game) if is_drawn else self.thumbnail_url

    @property
    def is_map(self) -> bool:
        return self.kind == PageKind.PLACE and bool(self.picture_id)

    @property
    def sort_title(self) -> str:
        return sort_key(self.title)

    @property
    def incarnation(self) -> int:
        return len(self.returns) + 1

    @property
    def is_known(self) -> bool:
        return not (self.hidden or self.deleted_at)

    @property
    def audience(self) -> SeenBy:
        """Who may read a line of the log that names it."""
        return SeenBy.TABLE if self.is_known else SeenBy.REFEREES


class Plan(Undoable):
    """The villain and the planned length of a serial."""

    serial = models.OneToOneField(Page, models.CASCADE, primary_key=True, related_name="plan")
    villain = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    # If set, players may know the person, but not that this is the villain.
    villain_is_secret = models.BooleanField(default=False)
    # If null, the game's default length applies.
    episodes = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"The plan of {self.serial}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.pk),)


class Billing(Undoable):
    """A person, place or faction that a serial features."""

    serial = models.ForeignKey(Page, models.CASCADE, related_name="billings")
    page = models.ForeignKey(Page, models.CASCADE, related_name="+")
    dropped = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["serial", "page"], name="billed_once")]

    def __str__(self) -> str:
        return f"{self.page} in {self.serial}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.serial_id),)


class LooseEnd(Searchable, Undoable):
    serial = models.ForeignKey(Page, models.CASCADE, related_name="loose_ends")
    text = models.CharField(max_length=LINE_LIMIT)
    hidden = models.BooleanField(default=False)
    tied = models.BooleanField(default=False)
    dropped = models.BooleanField(default=False)
    # As on a page.
    author = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="loose_ends")
    search_words = SearchWordsField(of=["text"])
    link_keys = LinkKeysField(of=["text"])

    def __str__(self) -> str:
        return self.text

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"loose-end:{self.pk}",)


class Dateline(Undoable):
    """The days in the story that a session covered."""

    session = models.OneToOneField(GameSession, models.CASCADE, primary_key=True)
    first_day = models.DateField()
    last_day = models.DateField(null=True)

    def __str__(self) -> str:
        return f"The dates of {self.session}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return self.session.subjects

    @property
    def span(self) -> str:
        """The dates in words, such as “3 to 9 May 1936”."""
        first, last = self.first_day, self.last_day or self.first_day
        ending = f"{last.day} {last:%B} {last.year}"
        if first == last:
            return ending
        if first.year != last.year:
            return f"{first.day} {first:%B} {first.year} to {ending}"
        month = f" {first:%B}" if first.month != last.month else ""
        return f"{first.day}{month} to {ending}"


class RecapQuerySet(SearchableQuerySet["Recap"]):
    def written(self) -> "RecapQuerySet":
        """Those with a text. A row may hold only a title, or the referee's plans."""
        return self.filter(text__regex=r"\S")


class Recap(Searchable):
    """What the referee writes of a session."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="recaps")
    session_number = models.PositiveIntegerField()
    title = models.CharField(max_length=NAME_LIMIT, blank=True)
    # As on a page. A session is hidden until it starts.
    former_titles = models.JSONField(default=list)
    hidden_titles = models.JSONField(default=list)
    text = models.TextField(blank=True)
    # For referees only.
    secret = models.TextField(blank=True)
    search_words = SearchWordsField(of=["title", "text", "secret"])
    link_keys = LinkKeysField(of=["text", "secret"])
    name_keys = NameKeysField(of=["title", "former_titles", "hidden_titles"])

    objects = RecapQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "session_number"], name="recap_once")
        ]

    def __str__(self) -> str:
        return f"Recap of session {self.session_number}"


class Note(Searchable):
    """What a member writes of a session. Unless it is shared, only they and the referees see it."""

    author = models.ForeignKey(Member, models.CASCADE, related_name="notes")
    session_number = models.PositiveIntegerField()
    text = models.TextField(blank=True)
    shared = models.BooleanField(default=False)
    search_words = SearchWordsField(of=["text"])
    link_keys = LinkKeysField(of=["text"])

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["author", "session_number"], name="note_once")
        ]

    def __str__(self) -> str:
        return f"{self.author}'s notes on session {self.session_number}"


class PageNote(Searchable, Undoable):
    """What a player writes on a page. Unless it is shared, only they and the referees see it."""

    page = models.ForeignKey(Page, models.CASCADE, related_name="notes")
    author = models.ForeignKey(Member, models.CASCADE, related_name="page_notes")
    text = models.TextField(blank=True)
    shared = models.BooleanField(default=True)
    # Set by a referee. It is then kept from its author too, since the referee may write in it.
    hidden = models.BooleanField(default=False)
    search_words = SearchWordsField(of=["text"])
    link_keys = LinkKeysField(of=["text"])

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "author"], name="page_note_once")]

    def __str__(self) -> str:
        return f"{self.author}'s note on {self.page}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"page-note:{self.pk}",)


class EndingQuerySet(models.QuerySet["Ending"]):
    def of_campaigns(self) -> "EndingQuerySet":
        """Those that conclude a whole campaign, and have not been reopened."""
        return self.filter(serial=None, concluded=True)


class Ending(Undoable):
    """The conclusion of a serial or, with no serial, of the campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="endings")
    serial = models.OneToOneField(Page, models.CASCADE, null=True, related_name="ending")
    # False once it is reopened.
    concluded = models.BooleanField(default=True)
    last_session = models.PositiveIntegerField()
    last_words = models.CharField(max_length=LINE_LIMIT, blank=True)

    objects = EndingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(serial=None), name="campaign_ends_once"
            )
        ]

    def __str__(self) -> str:
        return f"The end of {self.serial or self.campaign}"

    @property
    def subjects(self) -> tuple[str, ...]:
        # A campaign's shares the sessions' subject, so that no undo concludes it in mid-session.
        return (page_subject(self.serial_id),) if self.serial_id else (CAMPAIGN_ENDING, "sessions")


class StoryLink(models.Model):
    """A link at which anyone may read what the whole table knows of the story."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=invitation_token)

    def __str__(self) -> str:
        return f"Published story of {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("published-story", args=[self.token])
