"""A pack as one file, with its pictures."""

import base64
import json
from collections.abc import Mapping
from io import StringIO
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from ruamel.yaml import YAML

from rsecampaign.campaigns.pictures import picture_from
from rsecampaign.rules.files import ILLUSTRATED_LIMIT, SIZE_LIMIT, check, heading
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Refusal, refuse_any

from .shapes import shapes_of

MOST_PICTURES = 40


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
    """The pictures of an uploaded pack by name, encoded again like any other upload."""
    named = pictures_named(pack)
    check_size(pack, picture_bytes=0)
    pictures, faults = {}, []
    for name, place in named.items():
        if name not in pack.pictures:
            faults.append(f"{place}: The file's “pictures” has none of that name.")
            continue
        try:
            data = base64.b64decode(pack.pictures[name])
            pictures[name] = picture_from(SimpleUploadedFile(name, data))
        except ValueError:
            faults.append(f"{place}: Its picture is not in base64.")
        except Refusal as refusal:
            faults.append(f"{place}: {refusal}")
    refuse_any(faults)
    return pictures


def check_size(pack: Pack, *, picture_bytes: int) -> None:
    """Refuse a pack whose file would be too large to upload again."""
    advice = "Start another pack for the rest."
    if len(_as_json(document_of(pack))) > SIZE_LIMIT - 1000:
        raise Refusal(f"A pack holds at most {SIZE_LIMIT // 1000} KB of text. {advice}")
    too_heavy = picture_bytes * 4 // 3 > ILLUSTRATED_LIMIT - 2 * SIZE_LIMIT
    if too_heavy or len(pictures_named(pack)) > MOST_PICTURES:
        limits = f"{MOST_PICTURES} pictures, in a file of {ILLUSTRATED_LIMIT // 10**6} MB"
        raise Refusal(f"A pack holds at most {limits}. {advice}")


def as_file(pack: Pack, pictures: Mapping[str, bytes]) -> tuple[str, bytes]:
    """A pack's file name and content: YAML, which is easier to edit, or JSON with pictures."""
    document = document_of(pack)
    if pictures:
        document["pictures"] = {k: base64.b64encode(v).decode() for k, v in pictures.items()}
        return f"{pack.id}.json", _as_json(document)
    yaml, text = YAML(), StringIO()
    yaml.width = SIZE_LIMIT
    yaml.dump(document, text)
    return f"{pack.id}.yaml", text.getvalue().encode()


def _as_json(document: object) -> bytes:
    return json.dumps(document, indent=2, ensure_ascii=False).encode()
