import pytest

from sheets.rocketship.models import Item
from ships.rocketship.models import Cargo
from tests.support.samples import BOOK, SAMPLES
from tests.support.ships import Flight
from tests.support.snapshots import snapshot
from tests.support.transfer import bring_in


def test_buying_pays_the_listed_price(table):
    cash, price = table.hero(table.joe).cash, BOOK.equipment["revolver"].price
    table.ann.taps("add", table.joe, name=" REVOLVER ", quantity=1, buying="on")
    assert table.hero(table.joe).cash == cash - price
    assert table.hero(table.joe).items.latest("pk").loaded == 6


def test_what_cannot_be_paid_for_is_not_gained(table):
    before = snapshot()
    said = table.ann.is_refused("add", table.joe, name="Revolver", quantity=999, buying="on")
    assert "That costs" in said
    said = table.ann.is_refused("add", table.joe, name="The Moon", quantity=1, buying="on")
    assert "no listed price" in said
    assert snapshot() == before


def test_part_of_a_stack_joins_the_other_heros(table):
    mine, theirs = (table.item(hero, "healing-spray") for hero in (table.joe, table.sam))
    said = table.ann.is_refused("hand", table.joe, item=mine.pk, quantity=99, to=table.sam)
    assert "has only" in said
    table.ann.taps("hand", table.joe, item=mine.pk, quantity=1, to=table.sam)
    assert table.item(table.joe, "healing-spray").quantity == mine.quantity - 1
    assert table.item(table.sam, "healing-spray").quantity == theirs.quantity + 1


def test_a_gun_changes_hands_with_its_ammo_and_undo_brings_it_back(table):
    gun, before = table.item(table.joe, "rifle"), snapshot("rocketship")
    table.ann.taps("hand", table.joe, item=gun.pk, quantity=1, to=table.sam)
    assert table.hero(table.sam).items.latest("pk").supply == gun.supply
    table.ann.taps("undo", table.last.number)
    assert snapshot("rocketship") == before


def test_first_aid_works_once_for_each_wound(table):
    aid = {"roll": "skill.medical", "patient": table.sam, "successes": 1}
    assert "full life" in table.ann.is_refused("roll", table.joe, **aid)
    table.bob.taps("life", table.sam, change="damage", amount=5)
    assert "Sam, 5 damage" in table.ann.reads("roll_tray", table.joe, roll="skill.medical")
    table.ann.taps("roll", table.joe, **aid)
    assert table.hero(table.sam).damage == 4
    assert "has had first aid" in table.ann.is_refused("roll", table.joe, **aid)
    table.bob.taps("life", table.sam, change="damage", amount=1)
    table.ann.is_refused("roll", table.joe, **aid | {"roll": "skill.brawl"})
    table.ann.is_refused("roll", table.joe, seen="referees", **aid)
    table.ann.taps("roll", table.joe, **aid)
    assert table.hero(table.sam).damage == 4


def revolvers(table, hero):
    items = table.hero(hero).items.filter(equipment_id="revolver", dropped=False)
    return [(one.quantity, one.loaded) for one in items.order_by("pk")]


@pytest.fixture
def unarmed(table):
    Item.objects.filter(equipment_id="revolver").delete()
    return table


def test_each_of_two_revolvers_has_its_own_rounds(unarmed):
    table = unarmed
    table.ann.taps("add", table.joe, name="Revolver", quantity=2)
    first, second = Item.objects.filter(equipment_id="revolver").order_by("pk")
    table.ann.taps("mark", table.joe, item=first.pk)
    table.ann.taps("hand", table.joe, item=second.pk, quantity=1, to=table.sam)
    assert (revolvers(table, table.joe), revolvers(table, table.sam)) == ([(1, 5)], [(1, 6)])


def test_guns_from_a_crate_arrive_loaded_and_apart(unarmed):
    table, ship = unarmed, Flight(unarmed, "other-woman")
    table.ann.taps("add", table.joe, name="Revolver", quantity=50)
    crate = table.item(table.joe, "revolver")
    table.referee.taps("stow", ship, hero=table.joe, item=crate.pk, quantity=20)
    lot = Cargo.objects.get(equipment_id="revolver")
    table.referee.taps("unload", ship, cargo=lot.pk, quantity=2, hero=table.sam)
    assert (revolvers(table, table.joe), revolvers(table, table.sam)) == ([(30, 6)], [(1, 6)] * 2)


def test_a_second_gun_by_any_other_road_is_apart_too(unarmed):
    table = unarmed
    table.ann.taps("add", table.joe, name="Revolver", quantity=1)
    table.ann.taps("restock", table.joe, item=table.item(table.joe, "revolver").pk, quantity=2)
    assert revolvers(table, table.joe) == [(1, 6)] * 2
    dot = (SAMPLES / "dot-marlowe.yaml").read_bytes() + b"gear: [{item: revolver, quantity: 2}]"
    bring_in(table.ann, dot, name="dot.yaml")
    assert revolvers(table, table.campaign.characters.latest("pk").pk) == [(1, 6)] * 2
