"""A ship for the standing cast."""

from ships.models import Ship
from ships.rocketship.fleet import Fleet
from tests.support.samples import BOOK


class Flight:
    """Ann's Joe flies it and, if there is a second seat, Bob's Sam has that."""

    def __init__(self, table, packet="starfighter"):
        self.table = table
        table.referee.taps("launch", packet=packet, name="Lark")
        self.pk = Ship.objects.latest("pk").pk
        crew = [(table.ann, table.joe), (table.bob, table.sam)]
        for place, (person, hero) in zip(self.aboard.places, crew, strict=False):
            person.taps("take_seat", self, place.key, hero=hero)

    @property
    def fleet(self):
        self.table.campaign.refresh_from_db()
        return Fleet(self.table.campaign)

    @property
    def aboard(self):
        return self.fleet.aboard(self.pk)

    @property
    def hull(self):
        return self.aboard.ship.hull

    def post(self, station="pilot"):
        aboard = self.aboard
        return aboard.post(aboard.place(station))

    def meets(self, *bogies):
        self.table.referee.taps("scramble", self)
        for bogie in bogies:
            self.table.referee.taps("add_bogie", template=bogie)
        return self

    def step(self):
        fight = self.fleet.open_fight
        self.table.referee.taps("vessels:step", turn=fight.turn, phase=fight.phase, force="on")


FOREIGN = [packet.id for packet in BOOK.packets.values() if packet.language != "English"]
