from .packs import BogieRow, LaneRow, PacketRow, StarRow, WorldRow
from .vessels import Cargo, CrewStation, Fight, Vessel

__all__ = [
    "BogieRow",
    "Cargo",
    "CrewStation",
    "Fight",
    "LaneRow",
    "PacketRow",
    "StarRow",
    "Vessel",
    "WorldRow",
]
