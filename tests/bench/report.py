"""The figures as the tables of docs/performance.md."""

import os
import platform
import re
import sqlite3
from pathlib import Path

import django
import psutil
from django.db import connection

# Each: a figure, the most that it may be (or the least, for `tables`), and what stands behind it.
TARGETS = [
    ("tap_vs_floor", 1.6, "tap {tap_ms} ms, floor {floor_ms} ms, empty view {empty_ms} ms"),
    (
        "live_vs_tap",
        1.8,
        "95th percentiles: six viewers {live_p95_ms} ms, their tap {watched_tap_p95_ms} ms. "
        "Medians: {live_ms} and {watched_tap_ms} ms",
    ),
    ("busy_vs_tap", 1.5, "a dogfight {dogfight_ms} ms, 16 fighters {ground_ms} ms"),
    ("forty_vs_tap", 2.5, "40 fighters {forty_ms} ms"),
    (
        "pushed_kb",
        8,
        "it arrives in {ammo_ms} ms. A dogfight's tap sends {dogfight_kb} KB, and a ground fight's "
        "{ground_kb}",
    ),
    (
        "neighbor_vs_quiet",
        2,
        "95th percentiles: alone {quiet_p95_ms} ms; beside imports {beside_importing_ms}, exports "
        "{beside_exporting_ms}, pictures {beside_pictures_ms} and packs {beside_packs_ms}",
    ),
    ("tables", 80, "95th percentile {tables_p95_ms} ms; the most tried was {tables_tried}"),
    (
        "old_vs_new",
        1.2,
        "tap {old_tap_ms} against {new_tap_ms} ms, sheet {old_sheet_ms} against {new_sheet_ms}, "
        "referee's screen {old_referee_ms} against {new_referee_ms}",
    ),
    (
        "big_vs_usual",
        1.5,
        "page {big_page_ms} against {usual_page_ms} ms, session {big_session_ms} against "
        "{usual_session_ms}, index {big_index_ms} against {usual_index_ms}, ammo mark "
        "{big_mark_ms} against {usual_mark_ms}. Searches: common {big_common_search_ms} against "
        "{usual_common_search_ms}, rare {big_rare_search_ms} against {usual_rare_search_ms}, "
        "absent {big_absent_search_ms} against {usual_absent_search_ms}",
    ),
    (
        "story_vs_none",
        1.3,
        "{big_mark_ms} ms with three story pages open, {no_story_mark_ms} without",
    ),
    ("streams_rss_mb", 200, "{streams} streams; {started_rss_mb} MB with none"),
    (
        "streams_db_connections",
        12,
        "the same streams; a tap reaches all of its table's in {streams_live_ms} ms",
    ),
    ("lost", 0, "{storm_taps} taps at {storm_tables} tables, {storm_taps_per_second} a second"),
    ("doubled", 0, "the same taps, on {storm_workers} worker(s); {storm_retries} needed a retry"),
    (
        "large_vs_small",
        12,
        "{large_entries} entries against a tenth of that: export {large_export_ms} against "
        "{small_export_ms} ms, import {large_import_ms} against {small_import_ms}; "
        "the server grew by {large_extra_mb} MB",
    ),
    ("route_ms", 50, "{route_jumps} jumps across a chart of {route_stars} stars, lanes and all"),
    ("phone_press_ms", 100, "until the button is painted as pressed"),
    ("phone_redraw_ms", 100, "until a change among 40 fighters is painted"),
    ("page_kb", 200, "sheet {sheet_kb} KB, panel {panel_kb} KB"),
    ("script_kb", 40, "the larger of the two"),
]


def machine():
    cpus = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpus.read_text()) if cpus.exists() else None
    database = f"SQLite {sqlite3.sqlite_version}"
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT current_setting('server_version'), current_setting('fsync')")
            version, fsync = cursor.fetchone()
        database = f"Postgres {version.split()[0]} with fsync {fsync}"
    return (
        f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}, Django {django.__version__}, {database}"
    )


def table(figures):
    lines = ["| figure | target | measured | behind it |", "|---|---|---|---|"]
    for name, most, behind in TARGETS:
        if name not in figures:
            lines.append(f"| `{name}` | {most} | not measured | needs Chromium |")
            continue
        met = figures[name] >= most if name == "tables" else figures[name] <= most
        missed = "" if met else " (missed)"
        lines.append(
            f"| `{name}` | {most} | {figures[name]}{missed} | {behind.format(**figures)} |"
        )
    busy = f"Other programs were using {figures['busy_percent']}% of it beforehand."
    return "\n".join([*lines, "", f"Machine: {figures['machine']}. {busy}"])
