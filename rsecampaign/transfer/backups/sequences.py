"""Id sequences, which backups keep because the log and browser caches remember deleted ids."""

from django.db import connection

from .schema import Table


def last_id(table: Table) -> int:
    if not (field := table._meta.auto_field):
        return 0
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))",
                [connection.ops.quote_name(table._meta.db_table), field.column],
            )
        else:
            cursor.execute(
                "SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table._meta.db_table]
            )
        return int(cursor.fetchone()[0] or 0)


def set_last_id(table: Table, last: int) -> None:
    if not (field := table._meta.auto_field):
        return
    ids = table._base_manager.order_by("-pk").values_list("pk", flat=True)
    if not (last := max(last, ids.first() or 0)):
        return
    name = table._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [connection.ops.quote_name(name), field.column, last],
            )
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [name, last])
