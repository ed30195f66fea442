"""Reading virtues, flaws and arms out of a form."""

from typing import Any

from django.http import QueryDict

from rsecampaign.rules.files import check
from rsecampaign.rules.lead_or_gold.pack import Choices, Figures
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.values import split
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.web.forms import LineField, read

MOST_TYPED = 30


def _line(typed: str, label: str, limit: int = NAME_LIMIT) -> str:
    field = LineField(label=label, max_length=limit, required=False)
    return str(read({"line": typed}, line=field)["line"])


def words(data: QueryDict, name: str, label: str) -> list[str]:
    """The words in every input called `name`, each of which may hold several with commas."""
    found = split(_line(",".join(data.getlist(name)), label, MOST_TYPED * NAME_LIMIT))
    if len(found) > MOST_TYPED:
        raise Refusal(f"{label}: There are far too many.")
    return [_line(word, label) for word in found]


def _arms(book: Rulebook, data: QueryDict) -> dict[str, Any]:
    weapons = [book.weapons.find(key).id for key in words(data, "weapons", "Weapons")]
    armor = _line(data.get("armor", ""), "Armor")
    return {"weapons": weapons, "armor": armor and book.armor.find(armor).id}


def choices_of(book: Rulebook, data: QueryDict) -> Choices:
    """The builder's choices. Each culture has its own inputs, so switching loses nothing."""
    culture = _line(data.get("culture", ""), "Culture")
    cultural = f"virtues-{culture}" if culture else "own_virtues"
    typed = {
        "culture": culture or _line(data.get("own_culture", ""), "Culture"),
        "cultural_virtues": words(data, cultural, "Cultural virtues"),
        "personal_virtues": words(data, "personal_virtues", "Personal virtues"),
        "flaws": words(data, "flaws", "Flaws"),
    }
    return book.tidied(check(Choices, typed | _arms(book, data)))


def read_figures(book: Rulebook, data: QueryDict) -> Figures:
    virtues = book.spelled(words(data, "virtues", "Virtues"))
    if not virtues:
        raise Refusal("Give at least one virtue: their number is the Rank.")
    flaws = book.spelled(words(data, "flaws", "Flaws"))
    return check(Figures, {"virtues": virtues, "flaws": flaws} | _arms(book, data))
