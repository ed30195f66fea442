"""The form for one pack entry: binding its inputs, and validating them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rsecampaign.rules.files import cause_of, faults_in
from rsecampaign.rules.packs import Entry, Faults, Pack
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import NAME_LIMIT, alphabetical

from .drafts import DraftPacks, with_entries
from .faults import Path, place_of, split
from .inputs import ROOT, UNSAVED, Binder, Input
from .names import Names, new_id, shelf
from .shapes import shapes_of

Sent = Mapping[str, Sequence[str]]
_LEFT_BLANK = ("missing", "string_too_short")


class Fault(NamedTuple):
    cause: str
    place: str = ""
    name: str = ROOT
    """The name of the input at fault."""


@dataclass(frozen=True)
class Subject:
    """The entry that a form edits, and the pack and list that it is in."""

    store: DraftPacks
    pack: Pack
    kind: str
    key: str = ""
    """Blank for an entry that is new to the book."""


class EntryForm:
    def __init__(self, subject: Subject, sent: Sent, starts: Mapping[str, Any]) -> None:
        self.subject, self.kind = subject, subject.kind
        store = subject.store
        self.book = store.book(subject.pack)
        self.noun = shelf(self.book, self.kind).noun
        self.shape = replace(shapes_of(store.campaign.game)[self.kind], label=self.noun)
        own_id = {f"{ROOT}.id": [subject.key or UNSAVED]}
        self.root = Binder({**sent, **own_id}, starts).bind(self.shape, ROOT, None)
        self.faults: list[Fault] = []
        self.entry: Entry | None = None
        self.pack: Pack | None = None
        """The pack with the edited entry in it, if the form is valid."""
        self._offer_options()
        self._check()

    @property
    def _own_lists(self) -> list[Input]:
        lists = (part for part in self.root.parts if part.shape.form == "rows")
        return [rows for rows in lists if rows.shape.row.keys >= {"id", "name"}]

    def _offer_options(self) -> None:
        own = {
            rows.shape.key: {row.text_of("id"): row.title for row in rows.parts}
            for rows in self._own_lists
        }
        names = Names(self.book, own)
        for one in self.root:
            if one.shape.form in ("choice", "several"):
                one.options = names.options(one.shape)
                # A copy's rows have temporary ids, which references to them must follow.
                one.typed = [UNSAVED + k if UNSAVED + k in one.options else k for k in one.typed]
            elif one.shape.form == "rows" and one.shape.key in self.shape.nested_lists:
                entries = sorted(
                    shelf(self.book, one.shape.key).offered, key=lambda e: alphabetical(e.name)
                )
                one.options = {entry.id: entry.name for entry in entries}

    def _new_ids(self) -> dict[str, str]:
        store, ids = self.subject.store, {}
        lists = {self.kind: [self.root]} | {rows.shape.key: rows.parts for rows in self._own_lists}
        for kind, rows in lists.items():
            taken = {row.text_of("id") for row in rows}
            if any(row.shape.is_entry for row in rows):
                taken |= set(shelf(store.everything, kind))
            for row in rows:
                if row.text_of("id").startswith(UNSAVED):
                    ids[row.text_of("id")] = key = new_id(
                        row.text_of("name"), row.shape.label, taken
                    )
                    taken.add(key)
        return ids

    def _check(self) -> None:
        pack = self.subject.pack
        model = get_args(type(pack).model_fields[self.kind].annotation)[0]
        self._check_pairs()
        self._ids = self._new_ids()
        try:
            entry = model.model_validate(self.root.value(self._ids))
        except ValidationError as error:
            for fault in faults_in(error):
                self._add_invalid(fault)
        if self.faults:
            return
        entry = self._with_source(self.kind, entry)
        try:
            pack = with_entries(pack, self.kind, [entry])
            refuse_any(self.subject.store.new_faults(pack))
        except Refusal as refusal:
            for reason in refusal.reasons:
                self._add_book_fault(entry, *split(reason))
        else:
            self.entry, self.pack = entry, pack

    def _check_pairs(self) -> None:
        """Report duplicate keys in a mapping, which would silently keep only the last."""
        for rows in (one for one in self.root if one.shape.kept_as == "mapping"):
            for title, times in Counter(row.title for row in rows.parts).items():
                if times > 1:
                    self._add_fault([self.root, rows], f"{title} is listed more than once.")

    def _add_invalid(self, fault: ErrorDetails) -> None:
        trail = self.root.trail(fault["loc"], self._ids)
        if fault["type"] in _LEFT_BLANK or fault["input"] == "":
            self._add_fault(trail, "Fill this in.")
        elif fault["type"] == "string_pattern_mismatch" and fault["input"].startswith(UNSAVED):
            self._add_fault(trail, "What was chosen here has been removed. Choose another.")
        elif fault["type"] != "value_error":
            self._add_fault(trail, cause_of(fault))
        elif isinstance(error := fault["ctx"]["error"], Faults):
            for path, cause in map(split, error.faults):
                self._add_at([*fault["loc"], *path], cause)
        else:
            self._add_at(fault["loc"], cause_of(fault))

    def _add_book_fault(self, entry: Entry, path: Path, cause: str) -> None:
        """A fault that shows once the entry is among the others, in it or in one of them."""
        if path[:2] == [self.kind, entry.id]:
            self._add_at(path[2:], cause)
        elif len(self.root.trail(path, self._ids)) > 2:
            # In a nested entry, such as one of a class's shticks.
            self._add_at(path, cause)
        else:
            wording = self.subject.store.wording
            self.faults.append(Fault(wording.cause(cause), wording.place(path)))

    def _add_at(self, path: Sequence[int | str], cause: str) -> None:
        """Add a fault that the rules have worded, with this form's names for its keys and ids."""
        trail = self.root.trail(path, self._ids)
        own = {part.key: part.label for part in trail[-1].shape.parts}
        # As last saved, for the rows that have just been removed.
        saved = shelf(self.book, self.kind).get(self.subject.key)
        for rows in self._own_lists:
            own |= {row.id: row.name for row in getattr(saved, rows.shape.key, ())}
            for row in rows.parts:
                own[self._ids.get(row.text_of("id"), row.text_of("id"))] = row.title
        self._add_fault(trail, self.subject.store.wording.cause(cause, own))

    def _add_fault(self, trail: list[Input], cause: str) -> None:
        if cause not in (at := trail[-1]).faults:
            at.faults.append(cause)
            self.faults.append(Fault(cause, place_of(trail), at.name))

    def _with_source(self, kind: str, entry: Entry) -> Entry:
        """Give the entry, and each nested one, its built-in source back if it is unchanged."""
        game = self.subject.store.campaign.game
        nested = {
            key: tuple(self._with_source(key, part) for part in getattr(entry, key))
            for key in shapes_of(game)[kind].nested_lists
        }
        entry = entry.model_copy(update=nested)
        original: Entry = shelf(self.subject.store.built_in, kind).get(entry.id, entry)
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
    """The name of the input to focus next."""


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
    book = subject.store.book(subject.pack)
    if kind not in shape.nested_lists or key not in shelf(book, kind):
        raise Refusal("Choose the one to copy first.")
    start: dict[str, Any] = shelf(book, kind)[key].model_dump(mode="json", exclude={"id"})
    # Clear its references to the other rows of its old list.
    row = shapes_of(subject.pack.game)[kind]
    return start | {part.key: None for part in row.parts if part.lists == (kind,)}
