from django.db import models

from rsecampaign.campaigns.models import GameSession
from rsecampaign.campaigns.undoable import Undoable
from sheets.models import character_subject

from .heroes import Hero


class Tally(Undoable):
    """The psyche dice that a hero had spent when a session ended."""

    hero = models.ForeignKey(Hero, models.CASCADE, related_name="tallies")
    session = models.ForeignKey(GameSession, models.CASCADE, related_name="+")
    aggression = models.PositiveIntegerField()
    logic = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hero", "session"], name="tally_once")]

    def __str__(self) -> str:
        return f"{self.hero} in {self.session}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.hero_id),)
