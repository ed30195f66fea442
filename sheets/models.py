from django.db import models
from django.urls import reverse
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, GameSession, Member, Picture, SeenBy
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.portraits.models import Portrayed
from rsecampaign.rules.words import NAME_LIMIT


def character_subject(character_id: int) -> str:
    return f"character:{character_id}"


class Status(models.TextChoices):
    ACTIVE = "active"
    RETIRED = "retired"
    DEAD = "dead"


class CharacterQuerySet(models.QuerySet["Character"]):
    def not_deleted(self) -> "CharacterQuerySet":
        return self.filter(deleted_at=None).select_related("player__user").order_by("pk")

    def in_play(self) -> "CharacterQuerySet":
        return self.not_deleted().filter(status=Status.ACTIVE)

    def at_the_table(self) -> "CharacterQuerySet":
        """Those in play whose players have not left the campaign."""
        return self.in_play().filter(player__left_at=None)


class Character(Portrayed, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    player = models.ForeignKey(Member, models.RESTRICT, related_name="characters")
    name = models.CharField(max_length=NAME_LIMIT)
    # So that the story's links survive a rename.
    former_names = models.JSONField(default=list)
    background = models.TextField(blank=True)
    # For the character's player and the referees only.
    notes = models.TextField(blank=True)
    portrait = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    objects = CharacterQuerySet.as_manager()
    outlasts_rewind = True

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.campaign_id, self.pk])

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.pk),)

    @property
    def is_dead(self) -> bool:
        return self.status == Status.DEAD

    @property
    def in_play(self) -> bool:
        return self.status == Status.ACTIVE and not self.deleted_at

    @property
    def asked(self) -> list[int]:
        """A prompt's `players`. Nobody once the player has left, so the referees are asked."""
        return [] if self.player.left_at else [self.player_id]

    def face_url(self, game: str) -> str:
        if self.portrait_id:
            return reverse("picture", args=[self.campaign_id, self.portrait_id])
        return super().face_url(game)


class Fate(models.TextChoices):
    SURVIVED = "survived"
    DIED = "died"
    ABSENT = "absent"


class Attendance(Undoable):
    character = models.ForeignKey(Character, models.CASCADE, related_name="attendance")
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="attendance")
    fate = models.CharField(max_length=10, choices=Fate)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "session"], name="attend_once")]

    def __str__(self) -> str:
        return f"{self.character} in {self.session}: {self.fate}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.character_id), *self.session.subjects)


class Call(Undoable):
    """The referee's request that some characters make a roll."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="calls", db_index=False)
    label = models.TextField()
    seen_by = models.CharField(max_length=10, choices=SeenBy)
    is_open = models.BooleanField(default=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "is_open"], name="open_calls")]

    def __str__(self) -> str:
        return self.label

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"call:{self.pk}",)


class Called(Undoable):
    """One character's part in a call. A row each, so that one answer can be undone alone."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="called")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    tray = models.TextField()
    # The number of the entry that holds their roll.
    answer = models.PositiveBigIntegerField(null=True)
    # Set if something after the throw changed the roll's result.
    outcome = models.TextField(blank=True, default="")
    success = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.character}: {self.call}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.character_id),)
