"""The tables as a set of migrations left them, which need not be as today's models have them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.refusal import Refusal

Step = tuple[str, str]
"""An app's label, and the name of one of its migrations."""
Table = type[models.Model]
LOCK_NUMBER = 1936


class LaterRelease(Refusal):
    pass


def applied_steps() -> set[Step]:
    return set(MigrationRecorder(connection).applied_migrations())


def known_steps() -> set[Step]:
    return set(MigrationLoader(None).graph.nodes)


def check_known(steps: set[Step], holder: str) -> None:
    if unknown := steps - known_steps():
        raise LaterRelease(
            f"{holder} comes from a later release of rsecampaign: this one has no migration "
            f"“{'.'.join(min(unknown)):.80}”. Upgrade, then try again."
        )


def tables_at(steps: set[Step]) -> dict[str, Table]:
    """The historical models after these migrations, by label. Needs no database."""
    graph = MigrationLoader(None).graph
    if missing := {earlier for step in steps for earlier in graph.forwards_plan(step)} - steps:
        raise Refusal(f"The list of migrations lacks “{'.'.join(min(missing))}”.")
    found = graph.make_state(sorted(steps)).apps.get_models(include_auto_created=True)
    return {m._meta.label_lower: m for m in found if m._meta.managed and not m._meta.proxy}


def columns_of(table: Table) -> "dict[str, models.Field[Any, Any]]":
    fields = table._meta.local_fields
    return {field.attname: field for field in fields if field.concrete and not field.generated}


def migrate(steps: Iterable[Step]) -> None:
    """Apply all of these migrations or, if the process is killed, none.

    Left to itself, Django commits a migration that makes indexes before it records it.
    """

    def on_progress(action: str, *details: object) -> None:
        # Postgres will not alter a table whose checks are waiting for the end of the transaction.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, on_progress)
    plan = [(executor.loader.graph.nodes[step], False) for step in steps]
    # An earlier release, killed in its first start, may have left tables without that record.
    begun = executor.recorder.has_table()
    # SQLite alters tables with its foreign keys off, and cannot switch them in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        executor.migrate([], plan=plan, fake_initial=begun)


def holds_data() -> bool:
    """Whether the database has any user or campaign."""
    present = connection.introspection.table_names()
    return any(t._meta.db_table in present and t.objects.exists() for t in (User, Campaign))


@contextmanager
def schema_lock() -> Iterator[None]:
    """Hold a Postgres advisory lock, so that hosts sharing a database migrate one at a time."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK_NUMBER])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK_NUMBER])
