"""The Other Woman in port, for the standing cast."""

from rsecampaign.money.purse import balance_of
from ships.rocketship.models import Vessel
from ships.rocketship.ports import Visit, port_of

from .ships import Flight


class PortCall(Flight):
    def __init__(self, table, world="earth", purse=1000):
        super().__init__(table, "other-woman")
        self.put_at(world)
        table.ann.taps("pay-in", amount=purse)

    def put_at(self, world_id):
        """As if she had been launched there."""
        world = self.fleet.book.worlds[world_id]
        self.set(berth="port", star=world.star, world=world.id, place=world.name)

    def set(self, **columns):
        Vessel.objects.filter(pk=self.pk).update(**columns)

    @property
    def visit(self):
        aboard = self.aboard
        return Visit(aboard, port_of(aboard))

    @property
    def purse(self):
        return balance_of(self.table.campaign)

    def stocks(self, name, fitting="", price=10, stock=1):
        self.table.referee.taps(
            "write_ware", self, name=name, fitting=fitting, price=price, stock=stock
        )
        return self.visit.market.wares[-1].key

    def posts(self, name="Tea", to="mars", tons=10, pay=100, **more):
        self.table.referee.taps("write_offer", self, name=name, to=to, tons=tons, pay=pay, **more)
        return self.visit.market.offers[-1].key
