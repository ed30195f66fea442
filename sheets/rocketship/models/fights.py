"""The cast's figures, and fights."""

from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import Page
from sheets.cast import AbstractCastFigures
from sheets.conditions import HasConditions

from .heroes import Hero


class CastFigures(AbstractCastFigures):
    """A cast member's `Figures`, copied from a template so that each can be edited."""


class Side(models.TextChoices):
    PARTY = "party"
    ENEMIES = "enemies"


class Fight(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField(default=1)
    # The side that has surprise in this round.
    surprise = models.CharField(max_length=10, choices=Side, blank=True)
    # The tier that is acting, or none while moves are being declared.
    tier = models.PositiveSmallIntegerField(null=True)
    over = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(over=False), name="one_fight_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.round}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("fight",)


class Turn(models.TextChoices):
    WAITING = "waiting"
    HALF = "half", "Has half an action"
    RUNG = "rung", "Has a psi roll, and must choose its rung"
    DONE = "done"


class Fighter(HasConditions):
    """A hero, or else someone whose figures, wounds and conditions are kept here."""

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="fighters")
    hero = models.ForeignKey(Hero, models.CASCADE, null=True, related_name="+")
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    # Blank for a hero or one of the cast, whose own name may change or be a secret.
    name = models.CharField(max_length=NAME_LIMIT + 4, blank=True)
    figures = models.JSONField(null=True)
    damage = models.PositiveIntegerField(default=0)
    non_lethal = models.PositiveIntegerField(default=0)
    # All the damage that has ever landed. Unlike `damage`, it says nothing of an enemy's life.
    struck = models.PositiveIntegerField(default=0)
    side = models.CharField(max_length=10, choices=Side)
    in_cover = models.BooleanField(default=False)
    has_left = models.BooleanField(default=False)

    move = models.JSONField(null=True)
    last_move = models.JSONField(null=True)
    edge = models.PositiveSmallIntegerField(default=0)
    turn = models.CharField(max_length=10, choices=Turn, default=Turn.WAITING)
    # The hits that they have rolled in this tier, until they are applied.
    hits = models.JSONField(default=list)
    # Rounds: the first in which they can act again, and the one in which they began to die.
    wakes_in = models.PositiveIntegerField(default=0)
    dying_since = models.PositiveIntegerField(null=True)

    cast_figures: object
    """The present figures of the fighter's cast page. Annotated by `fights.lineup`."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fight", "hero"], name="hero_fights_once"),
            models.CheckConstraint(
                condition=models.Q(hero__isnull=False) | models.Q(figures__isnull=False),
                name="hero_or_figures",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"fighter:{self.pk}",)
