from django.core.validators import MaxValueValidator
from django.db import models

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import LINE_LIMIT, Page, page_subject

SPAN = 1000
"""A spot on a picture is measured from its top left corner, in thousandths of each side."""


class Showing(Undoable):
    """What every screen is showing. Pages fetch it in a join with the campaign's row."""

    campaign = models.OneToOneField(
        Campaign, models.CASCADE, primary_key=True, related_name="showing"
    )
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    # The entry that showed the page. A new number unfolds it on phones that had folded it away.
    number = models.PositiveBigIntegerField(default=0)
    # On the television, a fight takes the place of whatever was shown before it began.
    during_fight = models.BooleanField(default=False)
    title = models.CharField(max_length=NAME_LIMIT, blank=True)
    subtitle = models.CharField(max_length=LINE_LIMIT, blank=True)
    # Whether the television shows the game's chart, while nothing else is on.
    chart = models.BooleanField(default=False)
    # The fields of a `shown.Pointer`. Pointing is outside undo.
    pointer = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"What {self.campaign} is showing"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("showing",)


class PinQuerySet(models.QuerySet["Pin"]):
    def readable(self, *, by_referee: bool) -> "PinQuerySet":
        """The pins that a reader of their map may see. `Pin.audience` says the same of one."""
        pins = self.filter(removed=False).select_related("target").order_by("pk")
        if by_referee:
            return pins
        known = models.Q(target__hidden=False, target__deleted_at=None)
        return pins.filter(models.Q(target=None) | known, hidden=False)


class Pin(Undoable):
    """A named spot on a place's picture, which may lead to another page."""

    place = models.ForeignKey(Page, models.CASCADE, related_name="pins")
    target = models.ForeignKey(Page, models.CASCADE, null=True, related_name="+")
    # If blank, the pin goes by its target's title.
    label = models.CharField(max_length=NAME_LIMIT, blank=True)
    x = models.PositiveSmallIntegerField(validators=[MaxValueValidator(SPAN)])
    y = models.PositiveSmallIntegerField(validators=[MaxValueValidator(SPAN)])
    hidden = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    objects = PinQuerySet.as_manager()

    def __str__(self) -> str:
        return self.label or (self.target.title if self.target else "")

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.place_id),)

    @property
    def is_secret(self) -> bool:
        return self.hidden or bool(self.target and not self.target.is_known)

    @property
    def audience(self) -> SeenBy:
        """Who may read a line of the log that names it."""
        return SeenBy.REFEREES if self.is_secret else self.place.audience
