from .heroes import Draft, Hero, Item
from .packs import ClassRow, PackRow, ShtickRow

__all__ = ["ClassRow", "Draft", "Hero", "Item", "PackRow", "ShtickRow"]
