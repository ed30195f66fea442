"""The campaign's ships, who is aboard them, and any battle, each fetched once."""

from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.urls import reverse

from rsecampaign.campaigns.live.annotations import Has
from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.rules.lead_or_gold import conditions
from rsecampaign.rules.lead_or_gold.fighters import NOBODY
from rsecampaign.rules.lead_or_gold.rolls import Attempt, Pool
from rsecampaign.rules.lead_or_gold.ships import ARMOR, REDUCED, SPEED, Area, Hull
from rsecampaign.rules.lead_or_gold.values import Values
from rsecampaign.web.errors import NotFound
from sheets.conditions import Bearer
from sheets.lead_or_gold.models import Fighter
from sheets.lead_or_gold.roster import Roster, roster_to_render
from ships.actions import NO_SHIP

from .models import Battle, Berth, Craft

HAND = 0
"""Stands for one of a ship's nameless hands, where a fighter's id would."""
HAS_BATTLE = Has(Battle.objects.filter(over=False))


class Deck:
    """One ship with its crew."""

    def __init__(self, fleet: "Fleet", craft: Craft) -> None:
        self.fleet, self.craft, self.links = fleet, craft, craft.links
        self.pk, self.name, self.design = craft.pk, craft.ship.name, craft.design

    @property
    def battle(self) -> Battle | None:
        battle = self.fleet.battle
        return battle if battle and self.pk in battle.line else None

    @property
    def has_turn(self) -> bool:
        return bool(self.battle and self.battle.order.current == self.pk)

    @property
    def awaits_a_roll(self) -> bool:
        return any(one.detail.get("ship") == self.pk for one in self.fleet.roster.contests)

    @property
    def hull(self) -> Hull:
        craft, scale = self.craft, REDUCED if self.battle and self.battle.reduced else 1
        under = conditions.read(craft.conditions)
        return Hull(self.design, craft.damage, tuple(craft.lost), craft.unplaced, scale, under)

    @property
    def bearer(self) -> Bearer:
        return Bearer.of(self.craft, f"ship.{self.pk}", self.name)

    @property
    def berths(self) -> list[Berth]:
        aboard = [berth for berth in self.fleet.berths.values() if berth.craft_id == self.pk]
        return sorted(aboard, key=lambda berth: not berth.is_pilot)

    @property
    def crew(self) -> list[Fighter]:
        return [berth.fighter for berth in self.berths]

    @property
    def pilot(self) -> Fighter | None:
        at_helm = (berth.fighter for berth in self.berths if berth.is_pilot)
        return next((fighter for fighter in at_helm if not fighter.standing.out), None)

    @property
    def pilot_rank(self) -> int:
        if self.pilot:
            return self.pilot.values.rank
        return self.design.crew_rank if self.design.hands else 0

    def helm(self, place: int, attempt: Attempt | None = None, foe: Values = NOBODY) -> Pool:
        """The pool for Armor or Speed, with the pilot's Rank and modifiers."""
        pool = self.hull.pool(place, self.pilot_rank)
        return self.pilot.standing.opposing(attempt or Attempt(), foe, pool) if self.pilot else pool

    @property
    def pools(self) -> list[tuple[str, Pool]]:
        initiative = self.hull.pool(SPEED, self.pilot_rank)
        return [
            ("Initiative", initiative),
            ("Evade", self.helm(SPEED)),
            ("Resist", self.helm(ARMOR)),
        ]

    @property
    def idle(self) -> list[Fighter]:
        acted = self.battle.acted if self.battle and self.has_turn else []
        return [one for one in self.crew if one.pk not in acted and not one.standing.out]

    @property
    def idle_hands(self) -> int:
        acted = self.battle.acted if self.battle and self.has_turn else []
        return max(0, self.design.hands - acted.count(HAND))

    @property
    def fired(self) -> list[int]:
        return list(self.battle.fired) if self.battle and self.has_turn else []

    def editable_by(self, member: Member) -> bool:
        """Whether the member may change this ship. Any player may, unless it is hostile."""
        return member.is_referee or not self.craft.hostile

    def commanded_by(self, member: Member) -> bool:
        return member.is_referee or any(fighter.played_by(member) for fighter in self.crew)

    @property
    def loaded(self) -> list[Area]:
        """The guns that can still fire in this turn."""
        return [gun for gun in self.hull.guns if gun.left and gun.place not in self.fired]

    @property
    def repairable(self) -> bool:
        scene = self.fleet.roster.scene.number
        return bool(self.craft.damage) and self.craft.repaired_in_scene != scene


@prepared
def _crafts(campaign_id: int) -> QuerySet[Craft]:
    crafts = Craft.objects.filter(ship__campaign=campaign_id, ship__deleted_at=None)
    return crafts.select_related("ship").order_by("pk")


@prepared
def _berths(campaign_id: int) -> QuerySet[Berth]:
    return Berth.objects.filter(fighter__campaign=campaign_id, fighter__dismissed=False).order_by(
        "pk"
    )


@prepared
def _battle(campaign_id: int) -> QuerySet[Battle]:
    return Battle.objects.filter(campaign=campaign_id, over=False)


class Fleet:
    def __init__(self, roster: Roster) -> None:
        self.roster, self.campaign = roster, roster.campaign

    @cached_property
    def _decks(self) -> dict[int, Deck]:
        return {craft.pk: Deck(self, craft) for craft in _crafts(self.campaign.pk)}

    @property
    def decks(self) -> list[Deck]:
        return [deck for deck in self._decks.values() if not deck.craft.ship.deleted_at]

    @cached_property
    def berths(self) -> dict[int, Berth]:
        """The berths of the fighters in play, by fighter id."""
        in_play = {fighter.pk: fighter for fighter in self.roster.in_play}
        berths = {one.pk: one for one in _berths(self.campaign.pk) if one.pk in in_play}
        for berth in berths.values():
            berth.fighter = in_play[berth.pk]
        return berths

    @cached_property
    def battle(self) -> Battle | None:
        if HAS_BATTLE.rules_out(self.campaign):
            return None
        return next(iter(_battle(self.campaign.pk)), None)

    def get(self, ship_id: int | None) -> Deck | None:
        return next((deck for deck in self.decks if deck.pk == ship_id), None)

    def find(self, ship_id: int) -> Deck:
        if deck := self.get(ship_id):
            return deck
        raise NotFound(NO_SHIP)

    def editable(self, member: Member, ship_id: int) -> Deck:
        if not (deck := self.find(ship_id)).editable_by(member):
            raise PermissionDenied(f"{deck.name} is not the party's. Only a referee can do that.")
        return deck

    def commanded(self, member: Member, ship_id: int) -> Deck:
        if not (deck := self.find(ship_id)).commanded_by(member):
            raise PermissionDenied(f"Only someone aboard {deck.name}, or a referee, can do that.")
        return deck


@cached_per_render
def fleet_of(campaign: Campaign) -> Fleet:
    return Fleet(roster_to_render(campaign))


def bearers(campaign: Campaign) -> list[Bearer]:
    return [deck.bearer for deck in fleet_of(campaign).decks]


def visible_decks(campaign: Campaign) -> list[Deck]:
    """The ships with a player's character aboard, and any in battle."""
    decks = fleet_of(campaign).decks
    return [deck for deck in decks if deck.battle or any(one.character for one in deck.crew)]


def landing_url(member: Member) -> str:
    """The URL of a player's own ship, or of the hangar, which shows the enemy in a battle."""
    fleet = fleet_of(member.campaign)
    own = [deck for deck in fleet.decks if deck.commanded_by(member)]
    if own and not member.is_referee and not fleet.battle:
        return own[0].craft.get_absolute_url()
    return reverse("crafts:hangar", args=[member.campaign_id])
