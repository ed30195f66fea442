from django.db import models
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Member


class Topic(models.TextChoices):
    ROLLS = "rolls", "Open rolls"
    STORY = "story", "Turns of the story"
    RECAPS = "recaps", "Recaps"
    DATES = "dates", "The next date"


class Webhook(models.Model):
    """A campaign's channel, and how far the sender has got. It is outside undo, being a secret."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    # Blank once it has been switched off, for the reason in `fault`.
    url = models.TextField(blank=True)
    fault = models.TextField(blank=True)
    connected_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    topics = models.JSONField(default=list)
    # What a referee has asked to be sent: a test line, and the recap of a session by its number.
    wants_test = models.BooleanField(default=False)
    wanted_recap = models.PositiveIntegerField(null=True)

    # The rest are the sender's. First, the number of the last log entry that it has dealt with.
    cursor = models.PositiveBigIntegerField()
    # The ids of the latest entries sent, so that the channel hears if one is undone.
    sent_entries = models.JSONField(default=list)
    # The numbers of the sessions whose recaps were sent or passed over.
    recaps_done = models.JSONField(default=list)
    # The messages still to go, of something too long for one.
    rest = models.JSONField(default=list)
    # When to look again even if the log has not moved.
    due_at = models.DateTimeField(null=True)
    # Nobody may send before this: Discord has asked for a wait, or someone holds the `claim`.
    not_before = models.DateTimeField(default=timezone.now)
    claim = models.CharField(max_length=32, blank=True)
    failures = models.PositiveIntegerField(default=0)
    last_sent_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Webhook of campaign {self.pk}"
