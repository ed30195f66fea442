"""The one place where YAML and JSON files become checked values."""

import difflib
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import takewhile
from pathlib import Path
from types import UnionType
from typing import IO, Annotated, Any, TypeVar, Union, get_args, get_origin

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails
from yaml.reader import ReaderError
from yaml.scanner import ScannerError

from .numbers import read_whole
from .refusal import Refusal
from .words import NAME_LIMIT, TEXT_LIMIT, fold

SIZE_LIMIT = 500_000
ILLUSTRATED_LIMIT = 12_000_000
"""The size limit of a file with pictures. Anything else would be too slow to read at that size."""
DEPTH_LIMIT = 20
MOST_FAULTS = 100
"""The most faults reported for one file, since each "did you mean" is slow."""
_BASE64 = re.compile(r"(?<![A-Za-z0-9+/=])[A-Za-z0-9+/=]{60,}+\s*")
_WRAPPERS = (Annotated, Union, UnionType)
_TOO_LARGE = f"The file is larger than {SIZE_LIMIT // 1000} KB."
_TOO_DEEP = f"The file is nested more than {DEPTH_LIMIT} deep."
_NOT_TEXT = "The file is not UTF-8 or UTF-16 text. Save it as UTF-8."


def fold_word(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


NameOf = Callable[[str, str], str]
"""Given a pack list's name and an id in it, returns that entry's display name."""

Folded = BeforeValidator(fold_word)
Name = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LIMIT)]
Prose = Annotated[str, StringConstraints(max_length=TEXT_LIMIT)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(fold(word)[:NAME_LIMIT], list(known), n=1)
    return f" Did you mean “{close[0]}”?" if close else ""


class Record(BaseModel):
    """A mapping in a file. Keys may be in any letter case; unknown ones are refused."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        validate_by_name=True,
        serialize_by_alias=True,
        # Field docstrings become the editor's help text and the JSON Schema's descriptions.
        use_attribute_docstrings=True,
    )

    def in_words(self, name_of: NameOf) -> str:
        """The record as a sentence for the reference, or "" to show a table of its keys."""
        return ""

    @property
    def unsaid(self) -> set[str]:
        """Keys that the reference leaves out, as beside the point or not for players."""
        return set()

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        pairs = [(re.sub("[ -]", "_", fold(str(key))), value) for key, value in data.items()]
        # A key with nothing after it is a key left out.
        given = {key: value for key, value in _unique(pairs).items() if value not in ("", None)}
        return given | {key: as_whole(given[key]) for key in _whole_keys(cls) & given.keys()}


@cache
def _whole_keys(record: type[Record]) -> set[str]:
    def is_whole(annotation: object) -> bool:
        parts = get_args(annotation)
        return annotation is int or (get_origin(annotation) in _WRAPPERS and is_whole(parts[0]))

    fields = record.model_fields.items()
    return {field.alias or key for key, field in fields if is_whole(field.annotation)}


def as_whole(given: object) -> object:
    """Text such as `1,000` as its number. Anything else is left for the schema to judge."""
    with suppress(ValueError):
        return read_whole(given) if isinstance(given, str) else given
    return given


R = TypeVar("R", bound=Record)


@contextmanager
def placed(place: object) -> Iterator[None]:
    """Prefixes each reason of a `Refusal` raised inside with `place`, such as a file's key."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(f"{place}: {reason}" for reason in refusal.reasons)) from refusal


def opened_file(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise Refusal(f"The file cannot be read: {error.strerror}.") from error


def read_document(path: Path) -> dict[str, Any]:
    with opened_file(path) as file:
        return parse_document(file, path.name)


def heading(document: dict[str, Any], key: str) -> str:
    """The value of a top-level key such as `format`, read before the file is validated."""
    given = (value for name, value in document.items() if fold(str(name)) == key)
    return fold(str(next(given, "") or "")[:80])


def check_format(document: dict[str, Any], family: str) -> None:
    """Refuses another format. Called first, so that a wrong file gets one error, not fifty."""
    if (named := heading(document, "format")) not in ("", f"{family}/1"):
        later = " A later release made it: upgrade, then try again."
        hint = later if named.startswith(family) else ""
        raise Refusal(f"format: This should be {family}/1, not “{named}”.{hint}")


def parse_document(file: IO[bytes], name: str) -> dict[str, Any]:
    raw, is_json = file.read(ILLUSTRATED_LIMIT + 1), name.lower().endswith(".json")
    if len(raw) > ILLUSTRATED_LIMIT:
        raise Refusal(f"{_TOO_LARGE} With pictures it may be {ILLUSTRATED_LIMIT // 10**6} MB.")
    if len(raw) > SIZE_LIMIT and not _may_be_illustrated(raw, is_json):
        raise Refusal(_TOO_LARGE)
    if not raw.strip():
        raise Refusal("The file is empty.")
    document = _parse_json(raw) if is_json else _parse_yaml(raw)
    if not document or not isinstance(document, dict):
        raise Refusal("The file holds no keys. It should begin with a “format” line.")
    if len(raw) - len(str(document.get("pictures", ""))) > SIZE_LIMIT:
        raise Refusal(_TOO_LARGE)
    check_text(document)
    return document


def _may_be_illustrated(raw: bytes, is_json: bool) -> bool:
    """Whether to read a large file. Of YAML, only an adventure, and only if base64 is its bulk."""
    if is_json:
        return b'"pictures"' in raw
    text = raw.decode(json.detect_encoding(raw), "replace")
    is_adventure = "rsecampaign-adventure/" in text.lower()
    return is_adventure and len(_BASE64.sub("", text)) <= SIZE_LIMIT


def check(schema: type[R], document: object) -> R:
    try:
        return schema.model_validate(document)
    except ValidationError as error:
        faults = faults_in(error)[:MOST_FAULTS]
        raise Refusal(*(_explain(schema, fault) for fault in faults)) from error


def faults_in(error: ValidationError) -> list[ErrorDetails]:
    """Pydantic's errors, less the false "too short" that it adds to a list with faulty rows."""
    faults = error.errors()
    around = {fault["loc"][:depth] for fault in faults for depth in range(len(fault["loc"]))}
    return [one for one in faults if one["type"] != "too_short" or one["loc"] not in around]


def check_text(value: object, depth: int = 0) -> None:
    """Refuses deep nesting, and nulls or lone surrogates, which no database or page can hold."""
    if isinstance(value, str) and re.search("[\0\ud800-\udfff]", value):
        raise Refusal(f"{value[:40]!a} holds a null or half a character. Take it out.")
    if isinstance(value, dict | list):
        if depth >= DEPTH_LIMIT:
            raise Refusal(_TOO_DEEP)
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            check_text(part, depth + 1)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"The key “{key}” is given twice")
        mapping[key] = value
    return mapping


def _parse_json(raw: bytes) -> object:
    try:
        return json.loads(raw, object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Invalid control"):
            fault = _invisible(ord(error.doc[error.pos]))
            raise Refusal(f"line {error.lineno}: {fault}") from error
        hint = "JSON has no comments, code fences or trailing commas"
        raise Refusal(f"line {error.lineno}: {error.msg}. {hint}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(_NOT_TEXT) from error
    except ValueError as error:
        raise Refusal(f"{error}.") from error
    except RecursionError as error:
        raise Refusal(_TOO_DEEP) from error


def _parse_yaml(raw: bytes) -> object:
    try:
        events = yaml.parse(raw, Loader=yaml.CBaseLoader)
        documents = [
            (event, _built(next(events), events, depth=0))
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):
            raise Refusal(_TOO_DEEP) from error
        # What is left unfinished is noticed lines later, but is at fault where it began.
        unfinished = re.search("did not find expected ','|end of stream|':'", str(error.problem))
        mark = (unfinished and error.context_mark) or error.problem_mark
        hint = "Look there and just above for a tab, a no-break space, a ``` fence or a stray mark"
        hint = f" {hint}." if isinstance(error, ScannerError) else ""
        raise _at(mark, f"{error.problem}.{hint}") from error
    except ReaderError as error:
        if "control" not in error.reason:
            raise Refusal(_NOT_TEXT) from error
        raise _unprintable(raw, error.position, error.character) from error
    if len(documents) > 1:
        raise _at(documents[1][0].start_mark, "A second document begins here. A file holds one.")
    return documents[0][1] if documents else None


def _built(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> object:
    """The value that starts at `event`. Scalars stay text, so a hero named 007 keeps his zeros.

    A loader would build aliases and any depth of nesting before we could refuse them.
    """
    if isinstance(event, yaml.ScalarEvent):
        return event.value
    if isinstance(event, yaml.AliasEvent):
        raise _at(event.start_mark, f"aliases (*{event.anchor}) are not read. Write it out.")
    if depth >= DEPTH_LIMIT:
        raise Refusal(_TOO_DEEP)
    parts = takewhile(lambda part: not isinstance(part, yaml.CollectionEndEvent), events)
    if isinstance(event, yaml.SequenceStartEvent):
        return [_built(part, events, depth + 1) for part in parts]
    mapping = {}
    for part in parts:
        if not isinstance(key := _built(part, events, depth + 1), str):
            advice = "Put quotation marks around text that begins with [ or {."
            raise _at(part.start_mark, f"A key must be plain words. {advice}")
        if key in mapping:
            raise _at(part.start_mark, f"found duplicate key “{key:.60}”.")
        mapping[key] = _built(next(events), events, depth + 1)
    return mapping


def _at(mark: Any, reason: str) -> Refusal:
    return Refusal(f"line {mark.line + 1}: {reason}")


def _unprintable(raw: bytes, position: int, character: int) -> Refusal:
    if not character:
        # UTF-16 with no byte-order mark, or not text at all.
        return Refusal(_NOT_TEXT)
    before = raw[:position].decode(json.detect_encoding(raw), "replace")
    line = len(re.findall("\r\n?|\n", before)) + 1
    return Refusal(f"line {line}: {_invisible(character)}")


def _invisible(character: int) -> str:
    names = {9: "a tab", 10: "a line break", 11: "a vertical tab", 12: "a page break"}
    name = names.get(character, "an invisible character")
    return f"It holds {name} (U+{character:04X}), which cannot be there. Take it out."


def _explain(schema: type[Record], fault: ErrorDetails) -> str:
    place = ".".join(
        f"#{part + 1}" if isinstance(part, int) else part
        for part in fault["loc"]
        if part != "[key]"
    )
    cause = cause_of(fault)
    if fault["type"] == "extra_forbidden":
        *way, key = fault["loc"]
        cause += did_you_mean(str(key), _keys_at(schema, way) - {key})
    return f"{place}: {cause}" if place else cause


def _keys_at(schema: type[Record], way: Iterable[int | str]) -> set[str]:
    records = [schema]
    for step in map(str, way):
        fields = [one.model_fields[step] for one in records if step in one.model_fields]
        records = [one for field in fields for one in _records_in(field.annotation)] or records
    return {field.alias or key for one in records for key, field in one.model_fields.items()}


def _records_in(annotation: object) -> list[type[Record]]:
    if parts := get_args(annotation):
        return [record for part in parts for record in _records_in(part)]
    return [annotation] if isinstance(annotation, type) and issubclass(annotation, Record) else []


def cause_of(fault: ErrorDetails) -> str:
    limits = fault.get("ctx", {})
    tag, tags = str(limits.get("tag", "")), re.findall("'(.+?)'", limits.get("expected_tags", ""))
    given, words = f"{fault['input']!s:.40}", re.findall("'(.+?)'", limits.get("expected", ""))
    cause = {
        "greater_than_equal": f"This should be {limits.get('ge')} or more",
        "less_than_equal": f"This should be {limits.get('le')} or less",
        "too_short": f"This needs at least {limits.get('min_length')}",
        "too_long": f"This holds at most {limits.get('max_length')}",
        "string_too_long": f"This should have at most {limits.get('max_length')} characters",
        "union_tag_not_found": f"This needs the key {limits.get('discriminator')}",
        "union_tag_invalid": f"There is no such kind as “{tag:.40}”.{did_you_mean(tag, tags)}",
        "missing": "This key is required",
        "extra_forbidden": "There is no such key",
        "string_pattern_mismatch": "An id has only the letters a to z, digits and hyphens",
        "string_type": "This should be text. Put it in quotes if it begins with [ or {",
        "tuple_type": "This should be a list",
        "model_type": "This should be keys with values",
        "dict_type": "This should be keys with values",
        "int_parsing": f"This should be a whole number, not “{given}”",
        "literal_error": f"{fault['msg']}, not “{given}”.{did_you_mean(given, words)}",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    return cause if cause.endswith((".", "?")) else f"{cause}."
