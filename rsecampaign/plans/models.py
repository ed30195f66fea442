from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import Page
from rsecampaign.story.searchable import LinkKeysField, Searchable, SearchWordsField


class Scene(Searchable, Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenes")
    # A scene follows its serial, which may not yet have a first session, or may get another.
    serial = models.ForeignKey(Page, models.CASCADE, null=True, related_name="+")
    # The episode within the serial or, with no serial, the session's number.
    number = models.PositiveIntegerField()
    position = models.IntegerField(default=0)
    title = models.CharField(max_length=NAME_LIMIT)
    read_aloud = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    done = models.BooleanField(default=False)
    carried_over = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)
    search_words = SearchWordsField(of=["title", "read_aloud", "notes"])
    link_keys = LinkKeysField(of=["read_aloud", "notes"])

    outlasts_rewind = True

    def __str__(self) -> str:
        return self.title

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"scene:{self.pk}",)


class SceneButton(Undoable):
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="buttons")
    # One of the kinds in `buttons.kinds_of`, as JSON.
    action = models.JSONField()
    pressed = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)

    outlasts_rewind = True

    def __str__(self) -> str:
        return f"A button of {self.scene}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"scene-button:{self.pk}",)


class Outline(Searchable):
    """The title of a serial's episode and the notes on the whole of it, which need no session."""

    serial = models.ForeignKey(Page, models.CASCADE, related_name="outlines")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=NAME_LIMIT, blank=True)
    notes = models.TextField(blank=True)
    search_words = SearchWordsField(of=["title", "notes"])
    link_keys = LinkKeysField(of=["notes"])

    class Meta:
        constraints = [models.UniqueConstraint(fields=["serial", "number"], name="outline_once")]

    def __str__(self) -> str:
        return self.title or f"Episode {self.number}"


class Desk(Undoable):
    """What the referees keep at hand from one night to the next."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    notes = models.TextField(blank=True)
    # Where the party is.
    place = models.CharField(max_length=NAME_LIMIT, blank=True)

    def __str__(self) -> str:
        return f"The referee's desk in {self.campaign}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("desk",)
