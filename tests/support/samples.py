from io import BytesIO
from pathlib import Path

from PIL import Image

from rsecampaign.rules.rocketship.levels import sessions_needed
from rsecampaign.rules.rocketship.pack import built_in_pack
from rsecampaign.rules.rocketship.quick_build import quick_build
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import fold

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
BOOK = Rulebook([built_in_pack()])
SOLDIER = BOOK.classes["soldier"]
AWKWARD_NAME = '<b>Зоя</b> "零" O\'Hara 🚀 & ليلى'


def soldier(level=1, **options):
    """The quick build: Strength 3, Agility 3, Perception 2, Will 1, Pistols 2 at level 1."""
    choices = quick_build(BOOK, SOLDIER, level)
    return fold(BOOK, choices, sessions_survived=sessions_needed(level), **options)


def scripted(*faces):
    waiting = list(faces)
    return lambda number: [waiting.pop(0) for _ in range(number)]


def needs(dice):
    return [(die.kind, die.target) for die in dice]


def picture(size=(40, 60), kind="PNG", mode="RGB", **options):
    data = BytesIO()
    Image.new(mode, size).save(data, kind, **options)
    return data.getvalue()
