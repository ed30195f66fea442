"""Numbers and money, read as people type them and kept exact."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

CENT = Decimal("0.01")
MOST_MONEY, MOST_PRICE = 10**9, 10**6
_LOOKALIKES = str.maketrans(
    {
        "\N{MINUS SIGN}": "-",
        "\N{EN DASH}": "-",
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{ARABIC THOUSANDS SEPARATOR}": "'",
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
    }
)
# No number here has three decimals, so a mark before three digits can only part thousands.
# The exception is `1.000`, which is as likely a slip for 1.00, and so matches nothing.
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)\ ?(?=[.,]?\d)
    (?P<whole>
        \d{0,18}
        | (?!0)\d{1,3} (?P<mark>[,'\ ]|\.(?=\d{3}[.,])) (?:\d{2,3}(?P=mark)){0,4} \d{3}
    )
    (?:(?!(?P=mark))[.,](?P<cents>\d{0,2}))?""",
    re.VERBOSE,
)
_MONEY = re.compile(r"(?:(?:us)?\$ ?)?(?P<number>.*?) ?(?:\$|dollars?|(?P<cents>¢|c|cents?))?")


def _tidy(typed: object) -> str:
    text = unicodedata.normalize("NFKC", str(typed)[:100]).translate(_LOOKALIKES)
    # Text copied from a right-to-left page brings invisible marks along.
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").lower().split())


def _number(text: str) -> Decimal | None:
    if not (found := _NUMBER.fullmatch(text)):
        return None
    whole = re.sub(r"\D", "", found["whole"])
    return Decimal(f"{found['sign']}0{whole}.{found['cents'] or 0}")


def read_whole(typed: object) -> int:
    """`1,000`, `+3` or `-2`, with any script's digits and minus. Or raises `ValueError`."""
    number = _number(_tidy(typed))
    if number is None or number != int(number):
        raise ValueError(f"This should be a whole number, not “{typed!s:.40}”.")
    return int(number)


def read_money(typed: object) -> Decimal:
    """`$1,000`, `12.50`, `12,50` or `50¢`, in dollars. Anything else raises `ValueError`."""
    found = _MONEY.fullmatch(_tidy(typed))
    if found and (number := _number(found["number"])) is not None:
        amount = number * CENT if found["cents"] else number
        if amount == amount.quantize(CENT):
            return Decimal(int(amount)) if amount == int(amount) else amount.quantize(CENT)
    raise ValueError(f"This should be a sum of money, such as 1,000 or 12.50, not “{typed!s:.40}”.")


def dollars(amount: Decimal | int) -> str:
    return f"${amount:,.2f}".removesuffix(".00")


def json_number(amount: Decimal | int) -> int | float:
    """Money for a file. A float is written as the same digits, for any sum of 15 or fewer."""
    return int(amount) if amount == int(amount) else float(amount)


def _money_key(most: int) -> tuple[Any, ...]:
    """The annotations of a file's key that holds from nothing to `most` dollars."""

    def checked(given: object) -> Decimal:
        if not 0 <= (amount := read_money(given)) <= most:
            raise ValueError(f"This should be from $0 to {dollars(most)}.")
        return amount

    schema = {"type": "number", "minimum": 0, "maximum": most}
    return PlainValidator(checked), PlainSerializer(json_number), WithJsonSchema(schema)


Price = Annotated[Decimal, *_money_key(MOST_PRICE)]
Cash = Annotated[Decimal, *_money_key(MOST_MONEY)]


def _measure_key(least: float, most: float) -> tuple[Any, ...]:
    """The annotations of a file's key that holds a measurement, kept to four decimal places."""

    def checked(given: object) -> float:
        with suppress(ValueError):
            if least <= (number := float(_tidy(given).replace(",", "."))) <= most:
                # Adding zero turns -0.0 into 0.0, as a database would.
                return round(number, 4) + 0.0
        raise ValueError(f"This should be a number from {least} to {most}, not “{given!s:.40}”.")

    schema = {"type": "number", "format": "double", "minimum": least, "maximum": most}
    return PlainValidator(checked), PlainSerializer(float), WithJsonSchema(schema)


Coordinate = Annotated[float, *_measure_key(-9999, 9999)]
Distance = Annotated[float, *_measure_key(0.01, 999)]
