"""Campaigns to measure, written straight into the server's database."""

from django.db import connection

from rsecampaign.campaigns.models import Campaign, Entry
from rsecampaign.rules.rocketship import GAME
from sheets.rocketship.models import Hero
from tests.support.table import Person, Table, new_campaign

LEVEL = 3
_SAME = ", ".join(f.column for f in Entry._meta.fields if f.name not in ("id", "number", "key"))
COPY = f"""
    INSERT INTO campaigns_entry (number, key, {_SAME})
    SELECT number + %s, substr(key, 1, 24) || '-' || (number + %s), {_SAME}
    FROM campaigns_entry WHERE campaign_id = %s AND number BETWEEN %s AND %s
"""


class Party(Table):
    """A referee and some players, each with a hero, in the middle of a session."""

    def __init__(self, players, game=GAME):
        self.referee = Person("Rae", may_make_campaigns=True)
        self.campaign = new_campaign(self.referee, "Bench", game)
        self.players = [self.seat(f"Player {number}") for number in range(players)]
        build = [LEVEL] if game == GAME else []
        self.heroes = [self.recruit(one, f"{one.user}'s hero", *build) for one in self.players]
        self.referee.taps("start-session", 1)

    def grow_to(self, entries):
        """Everybody rolls, one of them in secret, and those entries are copied over and over."""
        for number, (player, hero) in enumerate(zip(self.players, self.heroes, strict=True)):
            player.taps("roll", hero, roll="skill.brawl", seen="table" if number else "roller")
        last = self.number
        before = last - len(self.players)
        with connection.cursor() as cursor:
            while last < entries:
                more = min(last - before, entries - last)
                cursor.execute(
                    COPY, [last - before] * 2 + [self.campaign.pk, before + 1, before + more]
                )
                last += more
            cursor.execute("ANALYZE")
        Campaign.objects.filter(pk=self.campaign.pk).update(last_number=entries)
        assert self.campaign.entries.count() == entries
        return self

    def refill(self):
        """Give back the dice that the first player has been spending."""
        Hero.objects.filter(pk=self.heroes[0]).update(aggression_spent=0, logic_aside=0)

    def damage(self):
        return dict(Hero.objects.filter(pk__in=self.heroes).values_list("pk", "damage"))

    def keys(self):
        return set(self.campaign.entries.values_list("key", flat=True))
