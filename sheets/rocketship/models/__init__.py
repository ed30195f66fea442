from .fights import CastFigures, Fight, Fighter
from .heroes import Draft, Hero, Item
from .packs import ClassRow, PackRow, ShtickRow
from .tallies import Tally

__all__ = [
    "CastFigures",
    "ClassRow",
    "Draft",
    "Fight",
    "Fighter",
    "Hero",
    "Item",
    "PackRow",
    "ShtickRow",
    "Tally",
]
