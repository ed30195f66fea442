from types import SimpleNamespace

from ships.models import Ship
from ships.rocketship.models import Cargo, Vessel

from ..ports import PortCall
from . import EDITORS, MEMBERS, REFEREE, get, post

OFFER = {"name": "Gin", "to": "venus", "tons": 3, "pay": 40, "within": 9, "complication": "Rats"}


def scene(table):
    ship = PortCall(table)
    # Bob's hero flies another ship, so he has no business with this one.
    table.referee.taps("launch", packet="hurricane")
    table.bob.taps("take_seat", Ship.objects.latest("pk"), "pilot", hero=table.sam)
    ship.set(fuel_used=2, damage=5)
    hold = ship.aboard.vessel.hold
    hold.create(name="Mail", bound_for="earth", pay=20)
    return SimpleNamespace(
        ship=ship.pk,
        hero=table.joe,
        cargo=hold.create(name="Gyroscope", fitting="Metric").pk,
        spare=ship.stocks("Fuel pump", "Whitworth"),
        gear=ship.stocks("Revolver"),
        offer=ship.posts(),
    )


def foreign(table, s):
    ship = Ship.objects.create(campaign=table.elsewhere, name="Theirs")
    vessel = Vessel.objects.create(ship=ship, packet_id="me-109")
    cargo = Cargo.objects.create(vessel=vessel, name="Gin")
    return {"ship": ship.pk, "hero": table.stranger, "cargo": cargo.pk}


def routes(s):
    ship = s.ship
    return {
        "vessels:port": [get(MEMBERS, ship), get(MEMBERS, ship, live=0)],
        "vessels:make_ready": [post(EDITORS, ship, only="fuel", quoted=200)],
        "vessels:gear_tray": [get(EDITORS, ship, ware=s.gear)],
        "vessels:buy": [
            post(EDITORS, ship, ware=s.spare, quoted=10),
            post(EDITORS, ship, ware=s.gear, hero=s.hero),
        ],
        "vessels:sale_tray": [get(REFEREE, ship, which=s.cargo)],
        "vessels:sell": [
            post(EDITORS, ship, cargo=s.cargo, quantity=1),
            post(REFEREE, ship, cargo=s.cargo, quantity=1, price=500),
        ],
        "vessels:take_freight": [post(EDITORS, ship, offer=s.offer)],
        "vessels:deliver": [post(EDITORS, ship)],
        "vessels:tariff_tray": [get(REFEREE, ship)],
        "vessels:set_tariff": [post(REFEREE, ship, fuel="12.50")],
        "vessels:ware_tray": [get(REFEREE, ship, which=s.spare)],
        "vessels:write_ware": [post(REFEREE, ship, ware=s.spare, name="Pump", price=1, stock=2)],
        "vessels:offer_tray": [get(REFEREE, ship, which=s.offer)],
        "vessels:write_offer": [post(REFEREE, ship, offer=s.offer, **OFFER)],
        "vessels:withdraw_offer": [post(REFEREE, ship, offer=s.offer)],
        "vessels:roll_port": [post(REFEREE, ship)],
    }
