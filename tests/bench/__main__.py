import argparse
import asyncio
import json
import os
import resource
import sys
import tempfile
from pathlib import Path

import django
import psutil
from playwright.sync_api import sync_playwright

from tests.support.browser.chromium import launch
from tests.support.page_weight import PAGES, first_visit
from tests.support.samples import ROOT
from tests.support.server import POSTGRES_URL, Server

FULL = {"rounds": 300, "entries": 100_000, "tables": 50, "streams": 2000, "taps": 12}
FULL |= {"most_tables": 120, "seconds": 20}
QUICK = {"rounds": 10, "entries": 200, "tables": 2, "streams": 20, "taps": 2}
QUICK |= {"most_tables": 2, "seconds": 5}
LONGEST_STEP_SECONDS = 300


def main():
    parser = argparse.ArgumentParser(prog="bench", description="Measure a server of its own.")
    parser.add_argument("--json", action="store_true", help="end with the figures as one object")
    parser.add_argument("--quick", action="store_true", help="only check that the bench runs")
    options = parser.parse_args()
    # A socket for each stream, here and in the server, which inherits this.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, most))
    busy = round(psutil.cpu_percent(1))
    settings = {"DJANGO_SETTINGS_MODULE": "tests.bench.settings", "PYTHONPATH": str(ROOT)}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), "--demo", **settings) as server,
    ):
        # This process shares the server's database, to set tables up and to check on them.
        os.environ.update(server.environment, PGAPPNAME="bench", DJANGO_ALLOW_ASYNC_UNSAFE="yes")
        django.setup()
        from .report import machine, table

        figures = weigh(server) | measure(server, **QUICK if options.quick else FULL)
        figures = {name: rounded(name, value) for name, value in figures.items()}
        figures |= {"machine": machine(), "busy_percent": busy}
    print(table(figures), file=sys.stderr if options.json else sys.stdout)
    if options.json:
        print(json.dumps(figures))


def rounded(name, value):
    return round(value, 2 if "_vs_" in name else 1)


def weigh(server):
    with sync_playwright() as playwright:
        if not (browser := launch(playwright)):
            return {}
        weights = {name: first_visit(browser, server, name) for name in PAGES}
    return {f"{name}_kb": whole for name, (whole, _) in weights.items()} | {
        "page_kb": max(whole for whole, _ in weights.values()),
        "script_kb": max(script for _, script in weights.values()),
    }


def measure(server, *, rounds, entries, tables, streams, taps, most_tables, seconds):
    from . import busy, load, neighbors, phone, routes, speed, story, transfer
    from .tables import Party

    figures = routes.route_across(rounds // 10)

    def step(measuring, *arguments):
        print(f"Measuring {measuring.__name__.replace('_', ' ')}…", file=sys.stderr)
        limited = asyncio.wait_for(measuring(server, *arguments), LONGEST_STEP_SECONDS)
        figures.update(found := asyncio.run(limited))
        print(*(f"{name} {rounded(name, one)}" for name, one in found.items()), file=sys.stderr)

    step(speed.tap_and_floor, rounds)
    step(busy.quiet_and_busy, rounds)
    figures |= phone.slow_phone(server, rounds // 20 + 1)
    step(speed.old_and_new, rounds // 3, entries)
    step(story.big_and_usual, rounds // 6 + 2, story.BIG if entries > 1000 else story.QUICK)
    step(transfer.export_and_import, max(200, entries // 5))
    step(neighbors.beside_a_neighbor, rounds // 3, max(200, entries // 5))
    server.restart()
    parties = [Party(3) for _ in range(tables)]
    # A fresh process, which has not built the demo.
    server.restart()
    step(load.idle_streams, parties, streams, tables * 4)
    server.restart()
    crowd = [Party(4) for _ in range(most_tables)]
    step(busy.most_tables, crowd, min(20, most_tables), seconds)
    workers = 2 if POSTGRES_URL else 1
    server.restart("--workers", str(workers))
    step(load.storm, parties, taps)
    server.restart("--workers", "1", BENCH_WITHOUT_MIDDLEWARE="yes")
    step(speed.empty_view, rounds)
    return figures | {"storm_tables": tables, "storm_workers": workers}


main()
