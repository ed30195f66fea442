from django.db import models

from rsecampaign.campaigns.packs import PackRow
from rsecampaign.campaigns.undoable import Undoable
from sheets.models import Character

from .rules import GAME


class EnemyRow(PackRow):
    game, holds = GAME, "enemies"


class RuleRow(PackRow):
    game, holds = GAME, "rules"


class Gambler(Undoable):
    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    tosses = models.PositiveIntegerField(default=0)

    @property
    def subjects(self):
        return self.character.subjects
