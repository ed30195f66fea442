"""A full-text index of the log: FTS5 on SQLite, and a GIN index on Postgres.

The search finds any part of a word, in any script, so the terms are trigrams, made here. A search
brings the index up to date, so that no tap pays for it. It is outside the ORM, and so in no backup
or export. It only suggests entries: the caller checks who may read them, and that they match.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import connection, transaction

from rsecampaign.rules.words import searchable

from .models import Campaign, Kind

UNSEARCHED = (Kind.TEXT, Kind.PANEL, Kind.UNDO)
LONGEST_TAIL = 50
"""So many of the newest entries are read one by one, before a search stops to index them."""
INDEXED_AT_ONCE, SUGGESTED_AT_ONCE = 500, 30
RECENT = 1000
"""Postgres's index gives all of its matches or none, so a common word is sought in these first."""
SPAN = 2**36
"""A row's id is its campaign's id times this, plus its entry's number."""
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")

_FIND_IN_FTS = "SELECT rowid FROM log_index WHERE log_index MATCH %s AND rowid BETWEEN %s AND %s"
# Each `OFFSET 0` keeps the planner, whose guesses at trigrams are poor, to the index meant.
_FIND_IN_RANGE = """
    SELECT rowid FROM (
        SELECT * FROM log_index WHERE rowid BETWEEN %(low)s AND %(high)s
        ORDER BY rowid DESC OFFSET 0
    ) AS recent WHERE terms @@ %(terms)s::tsquery
"""
_FIND_IN_GIN = """
    SELECT rowid FROM (
        SELECT rowid FROM log_index WHERE terms @@ %(terms)s::tsquery OFFSET 0
    ) AS found WHERE rowid BETWEEN %(low)s AND %(high)s
"""


def candidates(campaign: Campaign, words: Sequence[str]) -> Iterator[Sequence[int]]:
    """In batches, newest first, the numbers of the entries that may hold all these folded words."""
    through = _indexed_through(campaign.pk)
    while campaign.last_number - through > LONGEST_TAIL:
        through = _index_more(campaign)
    yield range(campaign.last_number, through, -1)
    # A word's last two trigrams are cut short, so a shorter word is the start of some term.
    terms = {
        (f"{campaign.pk}x{word[at : at + 3]}", len(word) < 3)
        for word in (_CONTROLS.sub("", word) for word in words)
        for at in range(max(len(word) - 2, 1))
    }
    edge, base = max(through - RECENT, 0), campaign.pk * SPAN
    for low, high, recent in ((edge + 1, through, True), (1, edge, False)):
        most = SUGGESTED_AT_ONCE
        while low <= high:
            found = [one - base for one in _find(terms, base + low, base + high, most, recent)]
            yield found
            high, most = found[-1] - 1 if len(found) == most else 0, INDEXED_AT_ONCE


def _find(
    terms: Iterable[tuple[str, bool]], low: int, high: int, most: int, recent: bool
) -> list[int]:
    """Takes each term with whether it is only a prefix."""
    newest = f" ORDER BY rowid DESC LIMIT {most}"
    if connection.vendor == "sqlite":
        query = " ".join(f'"{term}"{"*" if prefix else ""}' for term, prefix in terms)
        return _column(_FIND_IN_FTS + newest, [query, low, high])
    query = " & ".join(f"'{term}'{':*' if prefix else ''}" for term, prefix in terms)
    sql = _FIND_IN_RANGE if recent else _FIND_IN_GIN
    return _column(sql + newest, {"terms": query, "low": low, "high": high})


def _column(sql: str, values: Any) -> list[int]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return [row[0] for row in cursor.fetchall()]


def _indexed_through(campaign_id: int) -> int:
    base = campaign_id * SPAN
    last = "SELECT rowid FROM log_index WHERE rowid BETWEEN %s AND %s ORDER BY rowid DESC LIMIT 1"
    return max(_column(last, [base, base + SPAN - 1]), default=base) - base


@transaction.atomic
def _index_more(campaign: Campaign) -> int:
    """Index a batch, under the campaign's lock, and return the last number that is indexed."""
    if not Campaign.objects.select_for_update(no_key=True).filter(pk=campaign.pk).values("pk"):
        return campaign.last_number
    through = _indexed_through(campaign.pk)
    entries = campaign.entries.filter(number__range=(through + 1, campaign.last_number))
    wanted = entries.exclude(kind__in=UNSEARCHED).order_by("number")
    batch = wanted.values_list("number", "text", "referee_text")[:INDEXED_AT_ONCE]
    rows = {number: _terms(campaign.pk, f"{text} {more}") for number, text, more in batch}
    if len(rows) < INDEXED_AT_ONCE and through < campaign.last_number:
        # The last row marks how far the index has got, even if it has no terms.
        rows.setdefault(campaign.last_number, "")
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO log_index (rowid, terms) VALUES (%s, %s)",
            [(campaign.pk * SPAN + number, terms) for number, terms in rows.items()],
        )
        if connection.vendor == "postgresql":
            # Every search would read through what the index has yet to file.
            cursor.execute("SELECT gin_clean_pending_list('log_index_terms')")
    return max(rows, default=through)


def _terms(campaign_id: int, text: str) -> str:
    """Each begins with the campaign's id, so that a search meets no other campaign's entries."""
    words = set(_CONTROLS.sub("", searchable(text)).split())
    trigrams = {word[at : at + 3] for word in words for at in range(len(word))}
    return " ".join(f"{campaign_id}x{one}" for one in trigrams)


def forget(campaign_id: int, number: int | None = None) -> None:
    """Erase the terms of one entry, or of a whole campaign."""
    base = campaign_id * SPAN
    span = [base, base + SPAN - 1] if number is None else [base + number] * 2
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM log_index WHERE rowid BETWEEN %s AND %s", span)
