from .heroes import Draft, Hero, Item
from .packs import ClassRow, ComplicationRow, EquipmentRow, ShtickRow, SkillRow

__all__ = [
    "ClassRow",
    "ComplicationRow",
    "Draft",
    "EquipmentRow",
    "Hero",
    "Item",
    "ShtickRow",
    "SkillRow",
]
