from typing import Any

from django.db import migrations

CREATE = {
    "sqlite": ["CREATE VIRTUAL TABLE log_index USING fts5(terms, tokenize=ascii, detail=none)"],
    "postgresql": [
        "CREATE TABLE log_index (rowid bigint PRIMARY KEY, terms tsvector NOT NULL)",
        "CREATE INDEX log_index_terms ON log_index USING gin (terms)",
    ],
}


def drop(apps: Any, editor: Any) -> None:
    editor.execute("DROP TABLE IF EXISTS log_index")


def create(apps: Any, editor: Any) -> None:
    # A restore drops only the models' tables, and must not find the old log's index.
    drop(apps, editor)
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0010_first_night")]

    operations = [migrations.RunPython(create, drop)]
