"""The whole schema of one game's adventures, which is `schema` with that game's own keys."""

from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import Annotated, Any

from pydantic import Field, create_model

import ships.games
from rsecampaign.plans.buttons import kinds_of
from rsecampaign.rules.envelopes import Wrapping
from rsecampaign.rules.files import Name, Record, check
from rsecampaign.rules.games import RULES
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
