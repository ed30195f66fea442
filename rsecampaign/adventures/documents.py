"""The whole schema of one game's adventures, and writing a file by it."""

import json
from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import Annotated, Any

import yaml
from pydantic import Field, create_model

import ships.games
from rsecampaign.plans.buttons import kinds_of
from rsecampaign.rules.envelopes import Wrapping, by_list, homebrew_behind, imported_pack, words_in
from rsecampaign.rules.files import SIZE_LIMIT, Name, Record, check
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.words import fold
from sheets.games import GAMES

from . import schema
from .buttons import written_as
from .schema import AdventureFile, Keys, PictureName


def _with_lists(base: type[Record], **rows: Any) -> type[Record]:
    """`base`, with other kinds of row in some of its lists, whose limits stay."""
    fields: Keys = {
        key: (GenericAlias(tuple, (row, ...)), base.model_fields[key]) for key, row in rows.items()
    }
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, **fields)


def _keys_of(record: type[Record], *leave_out: str) -> Keys:
    fields = record.model_fields.items()
    return {key: (field.annotation, field) for key, field in fields if key not in leave_out}


def _enclosed(name: str, file: type[Record] | None, more: Keys) -> Any:
    """A character or ship file, as it stands in an adventure."""
    optional: Keys = {"format": (str | None, None), "game": (str | None, None)}
    return create_model(name, __base__=file, **optional, **more) if file else Keys


@cache
def whole_schema(game: str) -> type[Record]:
    """`AdventureFile`, with the game's own keys where that has plain data."""
    sheets, fleet, pack = GAMES[game], ships.games.GAMES.get(game), RULES[game].pack
    button = reduce(or_, map(written_as, kinds_of(game).values()))
    scene = _with_lists(schema.SceneInFile, buttons=button)
    figures: Any = sheets.cast.schema or Keys
    stats: Any = Annotated[
        Name | figures | None,
        Field(description=schema.Person.model_fields["stats"].description),
    ]
    hero = _keys_of(schema.HeroKeys) | _keys_of(Wrapping, "homebrew", "pictures")
    hero["portrait"] = (PictureName | None, None)
    lists = _with_lists(
        AdventureFile,
        episodes=_with_lists(schema.EpisodeInFile, scenes=scene),
        cast=create_model("Person", __base__=schema.Person, stats=(stats, None)),
        heroes=_enclosed("Hero", sheets.codec.schema, hero),
        ships=_enclosed("Ship", fleet.codec.schema if fleet else None, _keys_of(schema.ShipKeys)),
    )
    entries = {key: field for key, field in _keys_of(pack).items() if key in pack.lists()}
    homebrew = create_model("Homebrew", __base__=Record, **entries)
    return create_model(
        "Adventure", __base__=lists, __doc__=lists.__doc__, homebrew=(homebrew, homebrew())
    )


def json_schema(game: str) -> Keys:
    found = whole_schema(game).model_json_schema()
    found["properties"]["game"]["const"] = game
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | found


def tidied(game: str, document: Keys) -> Keys:
    """A sound document as the JSON Schema expects it, without the keys that say nothing."""
    return check(whole_schema(game), document).model_dump(mode="json", exclude_defaults=True)


def homebrew_for(game: str, book: Book, keys: object, *, secrets: bool = False) -> Pack:
    """The homebrew that nested `keys` name, by id or by name, and all that it needs in turn."""
    rules, words = RULES[game], {fold(word) for word in words_in(keys)}
    entries = (one for kind in rules.pack.lists() for one in getattr(book, kind).values())
    words |= {one.id for one in entries if set(map(fold, words_in(one.name))) <= words}
    return imported_pack(game, by_list(homebrew_behind(rules, book, words, secrets=secrets)))


def lists_of(pack: Pack) -> Keys:
    return pack.model_dump(mode="json", include=set(pack.lists()), exclude_defaults=True)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Paragraphs are written as a block, where they can be read and edited."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(document: Keys) -> str:
    words = {key: value for key, value in document.items() if key != "pictures"}
    text = yaml.dump(words, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=SIZE_LIMIT)
    if pictures := document.get("pictures"):
        # The emitter that can write blocks would take seconds over these.
        text += yaml.dump({"pictures": pictures}, Dumper=yaml.CSafeDumper, sort_keys=False)
    return text


def as_json(document: Keys) -> str:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False)
