from .packs import BogieRow, LaneRow, PacketRow, StarRow, WorldRow
from .ports import Port
from .vessels import Cargo, CrewStation, Fight, Vessel

__all__ = [
    "BogieRow",
    "Cargo",
    "CrewStation",
    "Fight",
    "LaneRow",
    "PacketRow",
    "Port",
    "StarRow",
    "Vessel",
    "WorldRow",
]
