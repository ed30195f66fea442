"""Ships' stored state. `ships.rocketship.fleet` turns these rows into the rules' objects."""

from django.core.validators import MinValueValidator
from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.rocketship.ships.dogfight import CREW, OVER
from rsecampaign.rules.words import NAME_LIMIT
from sheets.conditions import HasConditions
from sheets.rocketship.models import Hero
from ships.models import Ship, ship_subject


class Fight(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    turn = models.PositiveIntegerField(default=1)
    phase = models.CharField(max_length=10, default=CREW)
    air = models.CharField(max_length=12, default="vacuum")
    # A turn reads and writes all of these at once, and nothing else refers to one.
    bogies = models.JSONField(default=list)
    hits = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=~models.Q(phase=OVER), name="one_open_dogfight"
            )
        ]

    def __str__(self) -> str:
        return f"Dogfight, turn {self.turn}"

    @property
    def subjects(self) -> tuple[str, ...]:
        # All share one subject, so that a dogfight cannot reopen once the next has started.
        return ("dogfights",)


class Vessel(HasConditions):
    ship = models.OneToOneField(Ship, models.CASCADE, primary_key=True)
    packet_id = models.CharField(max_length=60)
    # Its hull.
    damage = models.PositiveIntegerField(default=0)
    shot_away = models.PositiveIntegerField(default=0)
    armor_used = models.PositiveIntegerField(default=0)
    fuel_used = models.PositiveIntegerField(default=0)
    velocity = models.PositiveIntegerField(default=0)
    rounds_used = models.JSONField(default=dict)
    charges_used = models.JSONField(default=dict)
    damaged_surfaces = models.JSONField(default=list)
    offline = models.JSONField(default=list)
    lost = models.JSONField(default=list)
    wear = models.JSONField(default=dict)
    # Its whereabouts.
    berth = models.CharField(max_length=10, default="port")
    place = models.CharField(max_length=NAME_LIMIT, blank=True)
    recharge = models.PositiveIntegerField(default=0)
    upkeep_due = models.PositiveIntegerField(default=0)
    repairs = models.PositiveIntegerField(default=0)
    star = models.CharField(max_length=60, blank=True, default="")
    world = models.CharField(max_length=60, blank=True, default="")
    au = models.PositiveSmallIntegerField(default=0)
    bound_star = models.CharField(max_length=60, blank=True, default="")
    bound_world = models.CharField(max_length=60, blank=True, default="")
    halted = models.BooleanField(default=False)
    track = models.JSONField(default=list)
    # Its latest dogfight, kept for the wrecks until it travels.
    fight = models.ForeignKey(Fight, models.SET_NULL, null=True, related_name="+")
    out = models.BooleanField(default=False)
    cloaked = models.BooleanField(default=False)
    turn = models.JSONField(default=dict)
    # The foreign controls whose meaning each character has learned, by the character's id.
    tried = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.ship.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (ship_subject(self.pk),)


class CrewStation(Undoable):
    vessel = models.ForeignKey(Vessel, models.CASCADE, related_name="stations", db_index=False)
    key = models.CharField(max_length=60)
    hero = models.OneToOneField(Hero, models.SET_NULL, null=True, related_name="+")
    # Pairs of a place and its dice. Postgres would forget a mapping's order.
    dice = models.JSONField(default=list)
    rolled = models.JSONField(default=dict)
    # Whether the seat has no more to do in this phase of the turn.
    ready = models.BooleanField(default=False)
    # The seat's last choices, which it is offered again.
    last_card = models.CharField(max_length=60, blank=True, default="")
    last_rounds = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vessel", "key"], name="station_once")]

    def __str__(self) -> str:
        return self.key

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"station:{self.pk}",)


class Cargo(Undoable):
    """One lot in a ship's hold. It counts as gone when its quantity is 0."""

    vessel = models.ForeignKey(Vessel, models.CASCADE, related_name="hold")
    name = models.CharField(max_length=NAME_LIMIT)
    quantity = models.PositiveIntegerField(default=1)
    # With a fitting, it is a spare.
    fitting = models.CharField(max_length=NAME_LIMIT, blank=True)
    worn = models.BooleanField(default=False)
    # For gear that a hero has stowed.
    equipment_id = models.CharField(max_length=60, blank=True)
    loaded = models.PositiveIntegerField(default=0)
    spare = models.PositiveIntegerField(default=0)
    # With a world's id, it is freight, and its quantity is in tons or passengers.
    bound_for = models.CharField(max_length=60, blank=True, default="")
    passengers = models.BooleanField(default=False)
    signed_for = models.PositiveIntegerField(default=1, validators=[MinValueValidator(1)])
    pay = models.DecimalField(max_digits=12, decimal_places=2, default=0)
    due_on = models.DateField(null=True)
    # For referees only.
    complication = models.TextField(blank=True, default="")

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (ship_subject(self.vessel_id),)
