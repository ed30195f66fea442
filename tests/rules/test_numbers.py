from decimal import Decimal

import pytest

from rsecampaign.rules.files import check
from rsecampaign.rules.numbers import dollars, read_money, read_whole
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.effects import AddDice
from rsecampaign.rules.rocketship.pack import Equipment

THOUSANDS = ["1000", "1,000", " 1 000 ", "1\u202f000", "1'000", "1’000", "１，０００", "١٬٠٠٠"]


@pytest.mark.parametrize("typed", [*THOUSANDS, "+1000", "1000.0", "1.000,00", "\u200e1000"])
def test_a_thousand_however_it_is_typed(typed):
    assert read_whole(typed) == read_money(typed) == 1000


@pytest.mark.parametrize("typed", ["-2", "−2", "– 2", "－２"])
def test_any_minus_sign(typed):
    assert read_whole(typed) == -2


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("$5", "$5"),
        ("US$ 5.", "$5"),
        ("5 $", "$5"),
        ("5 Dollars", "$5"),
        ("12.50", "$12.50"),
        ("12,5", "$12.50"),
        (".07", "$0.07"),
        (0.07, "$0.07"),
        ("50¢", "$0.50"),
        ("150 cents", "$1.50"),
        ("$1,234.56", "$1,234.56"),
        ("1.234,56", "$1,234.56"),
        ("1.000.000", "$1,000,000"),
        ("1,00,000", "$100,000"),
    ],
)
def test_money(typed, shown):
    assert dollars(read_money(typed)) == shown


@pytest.mark.parametrize(
    "typed", ["1.000", "0,125", "1,000,00", "1 2", "1e3", "NaN", "€5", "$", ".", "0.5¢", "9" * 5000]
)
@pytest.mark.parametrize("read", [read_whole, read_money])
def test_what_is_unclear_is_never_guessed_at(read, typed):
    with pytest.raises(ValueError, match="This should be"):
        read(typed)


def test_files_read_numbers_as_forms_do():
    assert check(AddDice, {"effect": "add-dice", "amount": "−2"}).amount == -2
    gum = check(Equipment, {"id": "gum", "name": "1,000", "price": "5¢", "capacity": "１２"})
    assert (gum.name, gum.price, gum.capacity) == ("1,000", Decimal("0.05"), 12)
    with pytest.raises(Refusal, match=r"price: This should be from \$0 to \$1,000,000"):
        check(Equipment, {"id": "gum", "name": "Gum", "price": -1})
