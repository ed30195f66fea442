"""Campaigns to measure, written straight into the server's database."""

from copy import copy

from django.db import connection

from rsecampaign.campaigns.models import Campaign, Entry
from rsecampaign.campaigns.taps import new_key
from sheets.rocketship.models import Hero

from ..cast import Person, Table, new_campaign

LEVEL = 3


class Party(Table):
    """A referee and some players, each with a hero, in the middle of a session."""

    def __init__(self, players):
        self.referee = Person("Rae", may_make_campaigns=True)
        self.campaign = new_campaign(self.referee, "Bench")
        self.players = [self.seat(f"Player {number}") for number in range(players)]
        self.heroes = [self.recruit(one, f"{one.user}'s hero", LEVEL) for one in self.players]
        self.referee.taps("start-session", 1)

    def grow_to(self, entries):
        """Everybody rolls, one of them in secret, and those entries are copied over and over."""
        for number, (player, hero) in enumerate(zip(self.players, self.heroes, strict=True)):
            player.taps("roll", hero, roll="skill.brawl", seen="table" if number else "roller")
        rolls = list(self.campaign.entries.filter(kind="roll"))
        for first in range(self.number + 1, entries + 1, 5000):
            numbers = range(first, min(first + 5000, entries + 1))
            Entry.objects.bulk_create(_renumbered(rolls[n % len(rolls)], n) for n in numbers)
        Campaign.objects.filter(pk=self.campaign.pk).update(last_number=entries)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
        return self

    def refill(self):
        """Give back the dice that the first player has been spending."""
        Hero.objects.filter(pk=self.heroes[0]).update(aggression_spent=0, logic_aside=0)

    def damage(self):
        return dict(Hero.objects.filter(pk__in=self.heroes).values_list("pk", "damage"))

    def keys(self):
        return set(self.campaign.entries.values_list("key", flat=True))


def _renumbered(entry, number):
    entry = copy(entry)
    entry.pk, entry.number, entry.key = None, number, new_key()
    return entry
