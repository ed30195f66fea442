"""Putting rows back as log entries recorded them, and recording how to reverse that in turn.

An entry's `earlier` lists `{"model", "id", "fields"}`. `fields` is None for a row that did not
exist, and includes the primary key for a row that was deleted.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from django.apps import apps
from django.db import IntegrityError, router, transaction
from django.db.models import ForeignKey, Model
from django.db.models.deletion import Collector

from rsecampaign.rules.refusal import Refusal

from .models import Entry
from .taps import as_json

Fields = dict[str, Any]
State = dict[tuple[str, int], Fields | None]
"""By model label and id: a row's columns, or None if it should not exist."""


def state_before(entries: Sequence[Entry]) -> State:
    """What the rows that these entries changed held before the first of them."""
    state: State = {}
    for entry in reversed(entries):
        for earlier in reversed(entry.earlier):
            key, fields = (earlier["model"], earlier["id"]), earlier["fields"]
            state[key] = None if fields is None else (state.get(key) or {}) | fields
    return state


def restore(state: State) -> list[Fields]:
    """Write `state`. Returns the `earlier` of an entry that would put everything back again."""
    state = _without_orphans(state)
    rows = {key: row for label in {label for label, _ in state} for key, row in _rows(label, state)}
    changed = [(row, fields) for key, row in rows.items() if (fields := state[key])]
    earlier = [_record(row, fields) for row, fields in changed]
    for row, fields in changed:
        # Two rows may be swapping a unique link, such as two seats their heroes.
        links = (f for f in row._meta.concrete_fields if f.one_to_one and f.null)
        _update(row, {link.attname: None for link in links if link.attname in fields})
    # A link to a row that is about to go must be moved first, or the deletion would follow it.
    blocked = _update_all(changed)
    for key, row in rows.items():
        if state[key] is None:
            earlier += _delete(row)
    if _update_all(blocked):
        raise Refusal("That cannot be put back: something that stays now stands in its place.")
    for (label, pk), columns in state.items():
        model = apps.get_model(label)
        if columns and (label, pk) not in rows and model._meta.pk.attname in columns:
            model(**columns).save(force_insert=True)
            earlier.append({"model": label, "id": pk, "fields": None})
    return earlier


def _without_orphans(state: State) -> State:
    """A row that only a cascade recorded must not come back to a time before its parent."""
    gone = {key for key, fields in state.items() if fields is None}
    orphans = [key for key, fields in state.items() if fields and gone & _parents(key[0], fields)]
    return _without_orphans(state | dict.fromkeys(orphans)) if orphans else state


def _parents(label: str, fields: Fields) -> set[tuple[str, int]]:
    return {
        (link.target_field.model._meta.label_lower, fields.get(link.attname, 0))
        for link in apps.get_model(label)._meta.concrete_fields
        if isinstance(link, ForeignKey) and not link.null
    }


def _rows(label: str, state: State) -> Iterator[tuple[tuple[str, int], Model]]:
    ids = [pk for model, pk in state if model == label]
    for pk, row in apps.get_model(label)._default_manager.in_bulk(ids).items():
        yield (label, pk), row


def _record(row: Model, names: Any) -> Fields:
    fields = {name: as_json(row.serializable_value(name)) for name in names}
    return {"model": row._meta.label_lower, "id": row.pk, "fields": fields}


def _update(row: Model, fields: Fields) -> None:
    if fields:
        type(row)._default_manager.filter(pk=row.pk).update(**fields)


def _update_all(changes: list[tuple[Model, Fields]]) -> list[tuple[Model, Fields]]:
    """Make the changes in whatever order unique constraints allow. Returns any that they bar."""
    blocked = []
    for row, fields in changes:
        try:
            with transaction.atomic():
                _update(row, fields)
        except IntegrityError:
            blocked.append((row, fields))
    return _update_all(blocked) if 0 < len(blocked) < len(changes) else blocked


class _LoadingCollector(Collector):
    def can_fast_delete(self, *args: Any, **options: Any) -> bool:
        return False


def _delete(row: Model) -> list[Fields]:
    """Delete a row and what cascades from it. Returns the records that would bring them back."""
    collector = _LoadingCollector(router.db_for_write(type(row)))
    collector.collect(list(type(row)._default_manager.filter(pk=row.pk)))
    records = [
        _record(gone, [field.attname for field in gone._meta.concrete_fields])
        for instances in collector.data.values()
        for gone in instances
    ]
    # Django's stubs describe an older shape of this attribute.
    unlinking: Any = collector.field_updates
    for (link, _), groups in unlinking.items():
        records += [_record(unlinked, [link.attname]) for group in groups for unlinked in group]
    collector.delete()
    return records
