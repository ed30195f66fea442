"""Each game's built-in adventure, kept in a folder that is named after the game.

Its YAML files are read in order of name and joined: lists run on, and mappings gain keys. Each file
in `pictures/` is a picture, called by its name without the extension.
"""

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

from rsecampaign.rules.files import placed, read_document

from ..reading import CheckedAdventure
from ..schema import Keys

FOLDER = Path(__file__).parent


def has_starter(game: str) -> bool:
    return (FOLDER / game).is_dir()


def starter_document(game: str) -> Keys:
    document: Keys = {}
    for path in sorted((FOLDER / game).glob("*.yaml")):
        with placed(path.name):
            document = _joined(document, read_document(path))
    paths = sorted((FOLDER / game).glob("pictures/*"))
    pictures = {path.stem: b64encode(path.read_bytes()).decode() for path in paths}
    return document | ({"pictures": pictures} if pictures else {})


@cache
def starter(game: str) -> CheckedAdventure:
    adventure = CheckedAdventure(starter_document(game), redraw=False)
    adventure.is_starter = True
    return adventure


def _joined(first: Any, second: Any) -> Any:
    if isinstance(first, dict):
        return first | {key: _joined(first.get(key), value) for key, value in second.items()}
    return first + second if isinstance(first, list) else second
