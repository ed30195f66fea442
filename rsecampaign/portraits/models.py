import json
from functools import lru_cache

from django.db import models
from django.urls import reverse

from rsecampaign.rules.games import RULES
from rsecampaign.rules.portraits import Parts, Style

from .drawing import edition


def style_of(game: str) -> Style:
    return RULES[game].portraits


_parts = lru_cache(maxsize=512)(Parts.model_validate_json)


@lru_cache(maxsize=4096)
def portrait_url(parts: Parts, style: Style) -> str:
    return f"{reverse('drawn-portrait', args=[style.medium, parts.code])}?v={edition()}"


class Portrayed(models.Model):
    """Someone who has a drawn portrait for as long as they have no picture."""

    # The fields of `Parts`. While it is empty, the portrait follows from when the row was made.
    portrait_parts = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @property
    def likely_species(self) -> str:
        return "human"

    def drawn_parts(self, game: str) -> Parts:
        if self.portrait_parts:
            return _parts(json.dumps(self.portrait_parts))
        # Unlike a name or an id, the time survives both a rename and a campaign file.
        seed = f"{self.serializable_value('created_at'):%j %M %S %f}"
        return style_of(game).default(seed, self.likely_species)

    def face_url(self, game: str) -> str:
        """Where the portrait is. A subclass gives its picture's address instead, if it has one."""
        return portrait_url(self.drawn_parts(game), style_of(game))
