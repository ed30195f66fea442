from .fighters import CastFigures, Fighter
from .packs import PackRow
from .play import Contest, Fight, SceneCount, Stage, Turns

__all__ = ["CastFigures", "Contest", "Fight", "Fighter", "PackRow", "SceneCount", "Stage", "Turns"]
