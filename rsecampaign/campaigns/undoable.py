import pickle
from collections.abc import Collection, Iterable
from typing import Any, ClassVar, Self

from rsecampaign.web.rows import OftenLoaded


class Undoable(OftenLoaded):
    """A row that is changed through `Tap.change`, so that the change can be undone."""

    # Pickled, which is the quickest deep copy. Most rows are never compared with theirs.
    _stored = pickle.dumps({})

    outlasts_rewind: ClassVar[bool] = False
    """Whether a rewind leaves the entry that created such a row, and any of `Kind.TEXT`."""
    outside_play: ClassVar[bool] = False
    """Whether a rewind leaves every entry that changed such a row, and any undo of one."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **options: Any) -> None:
        super().save(*args, **options)
        self._note_stored(options.get("update_fields"))

    @property
    def subjects(self) -> tuple[str, ...]:
        """Keys for what the row belongs to. A later change that shares one blocks an undo."""
        raise NotImplementedError

    @classmethod
    def restored(cls, campaign: Any, ids: Collection[int]) -> None:
        """Called once an undo or a rewind has put these rows back, or taken them away."""

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        row._stored = pickle.dumps(dict(zip(field_names, values, strict=True)))
        return row

    def refresh_from_db(
        self, using: Any = None, fields: Any = None, *more: Any, **options: Any
    ) -> None:
        super().refresh_from_db(using, fields, *more, **options)
        self._note_stored(fields)

    def stored_values(self) -> dict[str, Any]:
        """The columns as last read or saved, whatever has since been done to this instance."""
        values: dict[str, Any] = pickle.loads(self._stored)
        return values

    def _note_stored(self, only: Iterable[str] | None) -> None:
        names, loaded = None if only is None else set(only), vars(self)
        fresh = {
            field.attname: loaded[field.attname]
            for field in self._meta.concrete_fields
            if field.attname in loaded and (names is None or names & {field.name, field.attname})
        }
        self._stored = pickle.dumps(self.stored_values() | fresh)
