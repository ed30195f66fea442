from .packs import BogieRow, PacketRow
from .vessels import Cargo, CrewStation, Fight, Vessel

__all__ = ["BogieRow", "Cargo", "CrewStation", "Fight", "PacketRow", "Vessel"]
