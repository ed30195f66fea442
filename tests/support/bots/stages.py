"""What bots need to know of each game: how to fill the stage, and which pages play happens on."""

from django.utils.html import escape

from rsecampaign.rules import lead_or_gold, rocketship
from sheets.lead_or_gold import models as gold
from sheets.lead_or_gold.roster import roster_to_render
from sheets.rocketship import models as heroes
from sheets.rocketship.display import party
from ships.lead_or_gold.models import Battle, Craft
from ships.rocketship import models as ships
from ships.rocketship.fleet import fleet_to_render

from ..fights import villain
from ..renegades import SLOOP, STRIKER
from ..samples import BOOK

SECRET = "Plugh"
"""In every name and text that only referees may read."""
HOOKS = [escape(world.hook[:40]) for world in BOOK.worlds.values()]


class Rocketship:
    lasting = ("sheets.Character", "ships.Ship")
    """The models whose new rows a rewind leaves."""

    def __init__(self, night):
        self.night, self.chance, self.campaign = night, night.chance, night.table.campaign
        self.villain = villain(self.campaign, f"Doctor {SECRET}Zhang", hidden=True)

    def build(self):
        return {"level": self.chance.randint(1, 10), "kind": self.chance.choice(list(BOOK.classes))}

    def pages(self):
        seats = ships.CrewStation.objects.filter(vessel__ship__deleted_at=None).exclude(hero=None)
        afloat = self.campaign.ships.filter(deleted_at=None).values_list("pk", flat=True)
        return [
            ("vessels:dogfight",),
            ("hangar",),
            ("vessels:chart",),
            *((page, ship) for ship in afloat for page in ("overview", "port")),
            *(("panel", *seat) for seat in seats.order_by("pk").values_list("vessel", "key")[:4]),
        ]

    def stir(self, cast):
        """Starts something, as the referee."""
        chance, referee = self.chance, self.night.table.referee
        fit = ships.Vessel.objects.filter(ship__deleted_at=None, damage__lt=10).order_by("pk")
        if not fit:
            packet, world = chance.choice(list(BOOK.packets)), chance.choice(["", "earth", "venus"])
            referee.taps("launch", packet=packet, name="Lark", world=world)
            referee.taps("pay-in", amount=chance.choice([50, 2000]))
            if world:
                offer = {"name": "Tea", "to": "mars", "tons": 1, "pay": 9, "complication": SECRET}
                referee.taps("write_offer", self.campaign.ships.latest("pk"), **offer)
        elif chance.random() < 0.4:
            ship = chance.choice(fit)
            for station, hero in zip(BOOK.packets[ship.packet_id].stations, cast, strict=False):
                referee.post("take_seat", ship, station.id, hero=hero)
            if ship.star and chance.random() < 0.5:
                referee.post("set_course", ship, to=f"worlds:{chance.choice(list(BOOK.worlds))}")
                return
            bogies = {"template": chance.choice(list(BOOK.bogies)), "number": chance.randint(1, 3)}
            referee.post("start_dogfight", ships=ship.pk, advance="yes", **bogies)
        else:
            enemy, number = chance.choice(list(BOOK.enemies)), chance.randint(1, 4)
            villains = [self.villain] * chance.randint(0, 1)
            referee.post("start_fight", who=cast, cast=villains, enemy_1=enemy, number_1=number)

    def running(self):
        return {
            "the fight": heroes.Fight.objects.filter(over=False).exists(),
            "the dogfight": ships.Fight.objects.exclude(phase="over").exists(),
        }

    def counters(self, campaign):
        """Each one's name, value and top."""
        for shown in party(campaign):
            hero = shown.hero
            for kind in ("aggression", "logic"):
                yield kind, hero.psyche.left(kind), hero.psyche.pool[kind]
            for item in shown.items:
                yield "rounds", item.loaded, item.equipment.capacity or 0
        for aboard in fleet_to_render(campaign).ships:
            ship, hull, packet = aboard.ship, aboard.ship.hull, aboard.packet
            yield "armor", hull.armor_used, packet.armor
            yield "fuel", hull.fuel_used, packet.fuel
            yield "surfaces", len(hull.damaged_surfaces), len(set(hull.damaged_surfaces))
            for weapon in packet.weapons:
                yield "ammo", hull.rounds_used.get(weapon.id, 0), weapon.rounds
            for place in aboard.places:
                yield "dice", ship.free(place.seat), 99


class LeadOrGold:
    lasting = ("sheets.Character",)

    def __init__(self, night):
        self.night, self.chance, self.campaign = night, night.chance, night.table.campaign

    def build(self):
        return {}

    def pages(self):
        afloat = self.campaign.ships.filter(deleted_at=None).values_list("pk", flat=True)
        return [("hangar",), ("hangar",), *(("crafts:ship", ship) for ship in afloat[:3])]

    def stir(self, cast):
        chance, referee = self.chance, self.night.table.referee
        fighters = gold.Fighter.objects.order_by("pk").values_list("pk", flat=True)
        crew = list(fighters.filter(character__in=cast))
        if chance.random() < 0.4:
            for name, design in (("Gull", SLOOP), ("Shrike", STRIKER | {"hostile": "on"})):
                referee.taps("build", name=name, override="yes", hands=2, crew_rank=3, **design)
            theirs, ours = Craft.objects.order_by("-pk").values_list("pk", flat=True)[:2]
            for who in crew[: chance.randint(0, 3)]:
                referee.post("crafts:board", ours, who=who, post=chance.choice(["pilot", "crew"]))
            referee.post("crafts:start", who=[ours, theirs])
        else:
            foes = {"virtues": "Greed, Fame, Cunning", "weapons": "rifle"}
            referee.post("bring_on", name="Vane", number=chance.randint(1, 2), **foes)
            referee.post(
                "gold:start", who=[*crew, *fighters.filter(character=None, dismissed=False)]
            )

    def running(self):
        return {
            "the fight": gold.Fight.objects.filter(over=False).exists(),
            "the battle": Battle.objects.filter(over=False).exists(),
        }

    def counters(self, campaign):
        for one in roster_to_render(campaign).in_play:
            for arm in one.arms:
                yield "shots", arm.shots or 0, arm.weapon.shots or 0
            yield "crossed", len(one.crossed), len(set(one.crossed))


STAGES = {rocketship.GAME: Rocketship, lead_or_gold.GAME: LeadOrGold}
