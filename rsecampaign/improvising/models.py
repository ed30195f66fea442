from django.db import models

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.random_tables import Table, Yields
from rsecampaign.rules.words import NAME_LIMIT

FEWEST_SEGMENTS, MOST_SEGMENTS, MOST_COUNTED = 2, 12, 9999
YIELDS = [(one.value, one.value) for one in Yields]


class Counter(Undoable):
    """A number that the referee keeps. With `segments`, players call it a clock."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="counters")
    name = models.CharField(max_length=NAME_LIMIT)
    value = models.SmallIntegerField(default=0)
    segments = models.PositiveSmallIntegerField(null=True)
    hidden = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(segments=None)
                | models.Q(
                    segments__range=(FEWEST_SEGMENTS, MOST_SEGMENTS),
                    value__gte=0,
                    value__lte=models.F("segments"),
                ),
                name="counter_within_segments",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"counter:{self.pk}",)

    @property
    def audience(self) -> SeenBy:
        return SeenBy.REFEREES if self.hidden else SeenBy.TABLE

    @property
    def is_full(self) -> bool:
        return self.value == self.segments

    @property
    def reading(self) -> str:
        return f"{self.value} of {self.segments}" if self.segments else str(self.value)

    @property
    def filled(self) -> list[bool]:
        return [place < self.value for place in range(self.segments or 0)]


class RandomTable(Undoable):
    """A table that a referee wrote. Only referees see it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="random_tables")
    name = models.CharField(max_length=NAME_LIMIT)
    yields = models.CharField(max_length=10, choices=YIELDS, default=Yields.IDEA.value)
    rows = models.JSONField()
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"random-table:{self.pk}",)

    @property
    def table(self) -> Table:
        return Table(str(self.pk), self.name, Yields(self.yields), (tuple(self.rows),))


class TableResult(Undoable):
    """What a table gave, kept so that it can become a person or an item."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="table_results")
    table_name = models.CharField(max_length=NAME_LIMIT)
    yields = models.CharField(max_length=10, choices=YIELDS)
    text = models.TextField()
    used = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.text

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"table-result:{self.pk}",)
