from .packs import BogieRow, PacketRow

__all__ = ["BogieRow", "PacketRow"]
