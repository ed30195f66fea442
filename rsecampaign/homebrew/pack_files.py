"""A pack as one file, with its pictures."""

import base64
import json
from collections.abc import Mapping
from math import ceil
from typing import Any

import yaml

from rsecampaign.campaigns.pictures import as_stored
from rsecampaign.rules.files import ILLUSTRATED_LIMIT, SIZE_LIMIT, check, heading
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Refusal, refuse_any

from .shapes import shapes_of

MOST_PICTURES = 40
# With room for the key that a file's pictures go under.
MOST_TEXT = SIZE_LIMIT - 100


def document_of(pack: Pack) -> dict[str, Any]:
    return pack.model_dump(mode="json", exclude_defaults=True)


def pack_for(game: str, document: dict[str, Any]) -> Pack:
    """Validate a document as a pack of this game. Another kind of file gets one plain error."""
    if not heading(document, "format").startswith("rsecampaign-pack/"):
        raise Refusal("This is not a pack, which begins “format: rsecampaign-pack/1”.")
    if (other := heading(document, "game")) != game and other in RULES:
        raise Refusal(f"This pack is for {RULES[other].title}, not {RULES[game].title}.")
    return check(RULES[game].pack, document)


def pictures_named(pack: Pack) -> dict[str, str]:
    """Each picture that an entry names, and where."""
    shapes = shapes_of(pack.game)
    return {
        name: f"{kind}.{entry.id}.{part.key}"
        for kind in pack.lists()
        for part in shapes[kind].parts
        if part.form == "picture"
        for entry in getattr(pack, kind)
        if (name := getattr(entry, part.key))
    }


def pictures_in(pack: Pack) -> dict[str, bytes]:
    """The pictures of an uploaded pack by name, as plain WebP."""
    named = pictures_named(pack)
    check_size(pack, picture_bytes=0)
    pictures, faults = {}, []
    for name, place in named.items():
        if name not in pack.pictures:
            faults.append(f"{place}: The file's “pictures” has none of that name.")
            continue
        try:
            pictures[name] = as_stored(base64.b64decode(pack.pictures[name]))
        except ValueError:
            faults.append(f"{place}: Its picture is not in base64.")
        except Refusal as refusal:
            faults.append(f"{place}: {refusal}")
    refuse_any(faults)
    return pictures


def check_size(pack: Pack, *, picture_bytes: int) -> None:
    """Refuse a pack whose file would be too large to upload again."""
    advice = "Start another pack for the rest."
    if (size := len(compact_json(document_of(pack)).encode())) > MOST_TEXT:
        raise Refusal(
            f"Stored as JSON, this pack would be {ceil(size / 1000)} KB, and must stay under "
            f"{SIZE_LIMIT // 1000} KB. {advice}"
        )
    too_heavy = picture_bytes * 4 // 3 > ILLUSTRATED_LIMIT - 2 * SIZE_LIMIT
    if too_heavy or len(pictures_named(pack)) > MOST_PICTURES:
        limits = f"{MOST_PICTURES} pictures, in a file of {ILLUSTRATED_LIMIT // 10**6} MB"
        raise Refusal(f"A pack holds at most {limits}. {advice}")


def as_file(pack: Pack, pictures: Mapping[str, bytes]) -> tuple[str, bytes]:
    """A pack's file name and content: YAML, which is easier to edit, if that can be uploaded."""
    document = document_of(pack)
    if pictures:
        document["pictures"] = {k: base64.b64encode(v).decode() for k, v in pictures.items()}
    else:
        text = yaml.dump(
            document, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=SIZE_LIMIT
        )
        if len(text.encode()) <= SIZE_LIMIT:
            return f"{pack.id}.yaml", text.encode()
    text = json.dumps(document, indent=2, ensure_ascii=False)
    # Indentation counts toward the limit of an upload, so a large pack goes without.
    if len(text.encode()) - len(str(document.get("pictures", ""))) > SIZE_LIMIT:
        text = compact_json(document)
    return f"{pack.id}.json", text.encode()


def compact_json(document: object) -> str:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False)
