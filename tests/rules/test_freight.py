import random
import re
from decimal import Decimal
from statistics import mean

from django.core.management import call_command

from rsecampaign.rules.rocketship.ships import freight, market, yard
from rsecampaign.rules.rocketship.ships.freight_trials import FreightTrials
from rsecampaign.rules.rocketship.ships.hull import FAILED, Hull
from tests.support.samples import BOOK

CHART = BOOK.chart()


def test_a_run_counts_its_cruises_and_its_jumps():
    runs = {run.to: run[1:] for run in freight.runs_from(CHART, BOOK.worlds["earth"])}
    assert runs["mars"] == (2, 0)
    assert runs["port-victoria"] == (4 + 15 + 4, 2)
    assert "earth" not in runs


def test_no_port_pays_more_than_half_of_what_it_asks_or_sends_freight_where_none_lands():
    ports = [world for world in CHART.worlds.values() if world.has_port]
    for seed, world in enumerate(ports):
        rolled = market.roll_market(
            BOOK, world, freight.runs_from(CHART, world), random.Random(seed)
        )
        assert market.Market.model_validate(rolled.model_dump(mode="json")) == rolled
        assert rolled.wares
        assert rolled.offers
        for ware in rolled.wares:
            assert rolled.bid(BOOK, ware.name, ware.fitting) <= ware.price / 2
            assert ware.fitting or world.port == "full"
        assert all(BOOK.worlds[offer.to].has_port for offer in rolled.offers)


def test_a_quote_changes_nothing_and_names_the_spare_that_is_wanting():
    hull = Hull(BOOK.packets["other-woman"], armor_used=4, wear={"gravity-lens": FAILED})
    bill = yard.quote(hull, market.FULL_TARIFF)
    assert (str(bill), bill.total) == ("2 yard jobs", 20)
    assert bill.wanting == ["a spare Gravity lens (Martian)"]
    assert hull.armor_used == 4


def test_part_of_a_lot_or_a_late_one_earns_less_and_never_a_fraction_of_a_cent():
    assert freight.earned(Decimal(100), signed_for=3, delivered=3, late=False) == 100
    assert freight.earned(Decimal(100), signed_for=3, delivered=1, late=True) == Decimal("16.66")


def test_two_runs_in_three_clear_a_little_and_a_bad_dogfight_eats_several():
    trials = FreightTrials(BOOK)
    hauls = trials.hauls(400)
    profit = mean(haul.profit for haul in hauls)
    assert 0.6 <= mean(haul.profit > 0 for haul in hauls) <= 0.73
    assert 0 < profit < 100
    assert 3 * profit < mean(trials.dogfight_bills(20, raiders=2)[-5:]) < 10 * profit


def test_the_command_prints_both_tables(capsys):
    call_command("simulate", "freight", "--runs", "20")
    printed = capsys.readouterr().out
    assert re.search(r"Ordinary freight( +-?\d+){5} +\d+\.\d%", printed)
    assert re.search(r"3 regular bogies( +\d+){2}", printed)
