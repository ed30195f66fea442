from datetime import timedelta

import pytest
from django.utils import timezone

from rsecampaign.campaigns.taps import new_key
from rsecampaign.discord import sending
from rsecampaign.discord.models import Webhook
from tests.support.discord import StandIn


class Channel(StandIn):
    """The stand-in, with the sender's turns taken by hand and on a clock that tests move."""

    ahead = timedelta()

    def connect(self, table):
        self.table = table
        table.referee.taps("connect-discord", url=self.url)
        return self

    @property
    def webhook(self):
        return Webhook.objects.get(campaign=self.table.campaign)

    def turn(self):
        """Takes one turn, if one is due."""
        if webhook := sending.due(timezone.now()).first():
            key = new_key()
            assert sending.claim(webhook.pk, key)
            sending.take_turn(webhook.pk, key)
        return bool(webhook)

    def after(self, seconds=0):
        """Lets time pass, and sends whatever is then due. Gives the new messages."""
        self.ahead += timedelta(seconds=seconds)
        before = len(self.messages)
        for _ in range(50):
            if not self.turn():
                return self.messages[before:]
        raise AssertionError("The sender never comes to rest.")

    def hears(self):
        """What is sent once any slip could have been undone."""
        return "\n".join(self.after(6))


@pytest.fixture
def unconnected(settings, monkeypatch):
    settings.WEBHOOK_HOSTS, now = ["127.0.0.1"], timezone.now
    with Channel() as channel:
        monkeypatch.setattr(timezone, "now", lambda: now() + channel.ahead)
        yield channel


@pytest.fixture
def channel(unconnected, table):
    return unconnected.connect(table)
