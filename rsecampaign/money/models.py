from django.core.validators import MaxValueValidator
from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.money import Schedule
from rsecampaign.rules.words import NAME_LIMIT

LONGEST_PERIOD, MOST_PAYMENTS = 366, 999


class LedgerLine(Undoable):
    """A sum into or out of the party's purse. The purse holds the last line's balance."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ledger")
    # The date in the story.
    day = models.DateField()
    amount = models.DecimalField(max_digits=12, decimal_places=2)
    # Stored, since SQLite would add the amounts up as floats.
    balance = models.DecimalField(max_digits=12, decimal_places=2)
    reason = models.TextField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(balance__gte=0), name="purse_not_overdrawn")
        ]

    def __str__(self) -> str:
        return self.reason

    @property
    def subjects(self) -> tuple[str, ...]:
        # Lines are undone last first, which keeps every stored balance true.
        return ("purse",)


class Debt(Undoable):
    """A sum that the purse pays as the story's date moves. It is overdue if the purse cannot."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="debts")
    name = models.CharField(max_length=NAME_LIMIT)
    amount = models.DecimalField(max_digits=12, decimal_places=2)
    # Of the first payment that has not been made.
    due_on = models.DateField()
    every = models.PositiveSmallIntegerField(validators=[MaxValueValidator(LONGEST_PERIOD)])
    # How many remain: 0 once it is over, and null if it has no end.
    payments = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(amount__gt=0, every__gt=0), name="debt_has_sum_and_period"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"debt:{self.pk}",)

    @property
    def schedule(self) -> Schedule:
        return Schedule(self.due_on, self.every, self.payments)
