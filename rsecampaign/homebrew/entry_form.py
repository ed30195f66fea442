"""One entry being edited: its inputs, and the entry or the faults that they come to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rsecampaign.rules.files import cause_of, faults_in
from rsecampaign.rules.packs import Entry, Pack
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT

from .drafts import DraftPacks, with_entries
from .inputs import ROOT, UNSAVED, Binder, Input
from .names import Names, new_id, shelf
from .shapes import shapes_of

Sent = Mapping[str, Sequence[str]]
_LEFT_BLANK = ("missing", "string_too_short")


class Fault(NamedTuple):
    cause: str
    place: str = ""
    name: str = ROOT
    """Of the input at fault."""


@dataclass(frozen=True)
class Subject:
    """What a form is for."""

    bench: DraftPacks
    pack: Pack
    kind: str
    key: str = ""
    """Blank for an entry that is new to the book."""


class EntryForm:
    def __init__(self, subject: Subject, sent: Sent, starts: Mapping[str, Any]) -> None:
        self.subject, self.kind = subject, subject.kind
        bench = subject.bench
        self.book = bench.book(subject.pack)
        self.noun = shelf(self.book, self.kind).noun
        self.shape = replace(shapes_of(bench.campaign.game)[self.kind], label=self.noun)
        own_id = {f"{ROOT}.id": [subject.key or UNSAVED]}
        self.root = Binder({**sent, **own_id}, starts).bind(self.shape, ROOT, None)
        self.faults: list[Fault] = []
        self.entry: Entry | None = None
        self.pack: Pack | None = None
        """With the entry in it, if nothing is at fault."""
        self._offer_options()
        self._check()

    @property
    def _own_lists(self) -> list[Input]:
        lists = (part for part in self.root.parts if part.shape.form == "rows")
        return [rows for rows in lists if rows.shape.row.keys >= {"id", "name"}]

    def _offer_options(self) -> None:
        own = {
            rows.shape.key: {row.said("id"): row.title for row in rows.parts}
            for rows in self._own_lists
        }
        names = Names(self.book, own)
        for one in self.root:
            if one.shape.form in ("choice", "several"):
                one.options = names.options(one.shape)
                # A copy's rows have stand-ins, which whatever named the originals must follow.
                one.typed = [UNSAVED * (UNSAVED + key in one.options) + key for key in one.typed]
            elif one.shape.form == "rows" and one.shape.key in self.shape.nested_lists:
                entries = sorted(shelf(self.book, one.shape.key).offered, key=lambda e: e.name)
                one.options = {entry.id: entry.name for entry in entries}

    def _new_ids(self) -> dict[str, str]:
        bench, ids = self.subject.bench, {}
        lists = {self.kind: [self.root]} | {rows.shape.key: rows.parts for rows in self._own_lists}
        for kind, rows in lists.items():
            taken = {row.said("id") for row in rows}
            if any(row.shape.is_entry for row in rows):
                taken |= bench.ids_ever_used(kind)
            for row in rows:
                if row.said("id").startswith(UNSAVED):
                    ids[row.said("id")] = key = new_id(row.said("name"), row.shape.label, taken)
                    taken.add(key)
        return ids

    def _check(self) -> None:
        pack = self.subject.pack
        model = get_args(type(pack).model_fields[self.kind].annotation)[0]
        self._check_pairs()
        ids = self._new_ids()
        try:
            entry = model.model_validate(self.root.value(ids))
        except ValidationError as error:
            for fault in faults_in(error):
                self._blame(self.root.trail(fault["loc"]), self._worded(fault, ids))
        if self.faults:
            return
        entry = self._credited(self.kind, entry)
        try:
            pack = with_entries(pack, self.kind, [entry])
        except Refusal as refusal:
            self.faults = [Fault(reason) for reason in refusal.reasons]
        else:
            self.faults = [Fault(reason) for reason in self.subject.bench.new_faults(pack)]
        if not self.faults:
            self.entry, self.pack = entry, pack

    def _check_pairs(self) -> None:
        """A mapping would quietly keep only the last of two rows with one key."""
        for rows in (one for one in self.root if one.shape.kept_as == "mapping"):
            for title, times in Counter(row.title for row in rows.parts).items():
                if times > 1:
                    self._blame([self.root, rows], f"{title} is listed more than once.")

    def _worded(self, fault: ErrorDetails, ids: Mapping[str, str]) -> str:
        """The form never shows an id, so a fault must not either."""
        if fault["type"] in _LEFT_BLANK or fault["input"] == "":
            return "Fill this in."
        cause = cause_of(fault)
        for row in (row for rows in self._own_lists for row in rows.parts):
            cause = cause.replace(f"“{ids.get(row.said('id'), row.said('id'))}”", f"“{row.title}”")
        return cause

    def _blame(self, trail: list[Input], cause: str) -> None:
        at = trail[-1]
        steps = [
            one.title if one.number.isdecimal() else one.shape.label
            for one in trail[1:]
            if one is at or one.shape.form != "rows"
        ]
        if cause not in at.faults:
            at.faults.append(cause)
            self.faults.append(Fault(cause, " · ".join(steps), at.name))

    def _credited(self, kind: str, entry: Entry) -> Entry:
        """What is still just as it was built in keeps its source, like a class's other shticks."""
        game = self.subject.bench.campaign.game
        nested = {
            key: tuple(self._credited(key, part) for part in getattr(entry, key))
            for key in shapes_of(game)[kind].nested_lists
        }
        entry = entry.model_copy(update=nested)
        original: Entry = shelf(self.subject.bench.built_in, kind).get(entry.id, entry)
        same = original.model_dump(exclude={"source"}) == entry.model_dump(exclude={"source"})
        return original if same else entry


def as_a_copy(game: str, kind: str, entry: Entry) -> dict[str, Any]:
    start = entry.model_dump(mode="json")
    for nested in shapes_of(game)[kind].nested_lists:
        start[nested] = [row | {"id": UNSAVED + row["id"]} for row in start[nested]]
    return start | {"name": f"{entry.name[: NAME_LIMIT - 7]} (copy)", "retired": False}


class Rearranged(NamedTuple):
    sent: Sent
    starts: dict[str, Any]
    focus: str
    """The input to go to next."""


def rearranged(subject: Subject, sent: Sent, verb: str, name: str) -> Rearranged:
    """Carry out one of the buttons that add, copy, move and remove rows."""
    if verb in ("add", "copy"):
        numbers = [int(n) for n in sent.get(name, ()) if n.isascii() and n.isdigit() and len(n) < 5]
        number = max(numbers, default=-1) + 1
        row, starts = f"{name}.{number}", {}
        if verb == "copy":
            starts[row] = _row_to_copy(subject, name, sent.get(f"{name}.copy", [""])[-1])
        return Rearranged({**sent, name: [*sent.get(name, ()), str(number)]}, starts, row)
    if verb == "clear":
        return Rearranged({**sent, name: []}, {}, name)
    rows, _, moved = name.rpartition(".")
    order = list(filter(None, sent.get(rows, ())))
    if moved in order:
        place = order.index(moved)
        order.remove(moved)
        if verb == "up":
            order.insert(max(0, place - 1), moved)
    return Rearranged({**sent, rows: order}, {}, name if verb == "up" else rows)


def _row_to_copy(subject: Subject, name: str, key: str) -> dict[str, Any]:
    kind, shape = name.rpartition(".")[2], shapes_of(subject.pack.game)[subject.kind]
    book = subject.bench.book(subject.pack)
    if kind not in shape.nested_lists or key not in shelf(book, kind):
        raise Refusal("Choose the one to copy first.")
    start: dict[str, Any] = shelf(book, kind)[key].model_dump(mode="json", exclude={"id"})
    # What it named among its old neighbours is not here.
    row = shapes_of(subject.pack.game)[kind]
    return start | {part.key: None for part in row.parts if part.lists == (kind,)}
