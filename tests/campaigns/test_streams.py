"""The live stream, read as a browser would read it from the real server."""

import re
from contextlib import ExitStack
from datetime import UTC, datetime

import httpx
import pytest

from tests.support.live_server import CAMPAIGN, JOE, hurt, until, watching
from tests.support.server import POSTGRES_URL, Phone, administer, eventually

LISTENERS = (
    "SELECT FROM pg_stat_activity WHERE datname = %s AND query LIKE 'LISTEN%%' "
    "AND backend_start > %s"
)


def cast(server):
    """Rae referees; Ada plays Joe, Ben plays Hank and Cleo plays Sam."""
    return [
        Phone(server, link) for link in server.links("referee")[:1] + server.links("player")[:3]
    ]


def test_only_what_changed_is_sent(server):
    rae, _, ben, _ = cast(server)
    with watching(ben, JOE) as updates:
        assert 'id="skills"' in until(updates, 1)
        number = hurt(rae)
        sent = next(update for update in updates if update["number"] == int(number))["regions"]
        assert [re.search(r'id="(\w+)"', html)[1] for html in sent] == ["vitals", "feed"]
    with watching(ben, JOE, after=number) as updates:
        assert next(updates) == {"number": int(number), "regions": []}


def test_secrets_reach_only_those_who_may_see_them(server):
    rae, ada, ben, _ = cast(server)
    version = re.search(r'notes/" data-version="(\w+)"', ada.get(JOE).text)[1]
    with ExitStack() as stack:
        streams = [
            stack.enter_context(watching(phone, path))
            for phone in (rae, ben)
            for path in (JOE, f"{CAMPAIGN}people/")
        ]
        ada.tap(f"{CAMPAIGN}characters/1/text/notes/", text="the butler", version=version)
        number = rae.tap(f"{CAMPAIGN}invitation/", on="yes").headers["X-Entry"]
        seen = [until(updates, number) for updates in streams]
    for secret in ("the butler", "/join/", "new invitation link"):
        assert secret in seen[0] + seen[1]
        assert secret not in seen[2] + seen[3]


@pytest.mark.parametrize("ending", ["/sign-out/", "/account/sign-out-others/", "removal"])
def test_a_stream_ends_with_the_right_to_it(server, ending):
    rae, *_, cleo = cast(server)
    with watching(cleo, CAMPAIGN) as updates:
        next(updates)
        if ending == "removal":
            rae.tap(f"{CAMPAIGN}people/4/remove/")
        else:
            (cleo if ending == "/sign-out/" else cast(server)[-1]).tap(ending)
        hurt(rae)
        assert [update for update in updates if update["regions"]] == []


def test_an_oversized_request_is_refused_before_it_is_read(server):
    for body in (bytes(14_000_000), iter([bytes(1_000_000)] * 14)):
        answer = httpx.post(f"{server.url}/sign-in/", content=body, trust_env=False)
        assert (answer.status_code, "larger than 12 MB" in answer.text) == (413, True)


def test_twenty_streams_stall_nothing_and_ctrl_c_ends_them(demo, tmp_path):
    with demo.copied(tmp_path) as server, ExitStack() as stack:
        rae = cast(server)[0]
        streams = [stack.enter_context(watching(rae, CAMPAIGN)) for _ in range(20)]
        pages = ["", "referee/", "log/", "people/", "sessions/", "archive/"]
        for page in pages + [f"heroes/{number}/" for number in range(1, 5)]:
            assert rae.get(CAMPAIGN + page).status_code == 200
        number = hurt(rae)
        assert all("takes 1 damage" in until(updates, number) for updates in streams)
        assert server.stop() == 0
        # A stream cut off by the shutdown's deadline would raise here, and be logged.
        for updates in streams:
            list(updates)
        assert server.output.splitlines()[-1].startswith("api player ")


@pytest.mark.skipif(not POSTGRES_URL, reason="needs Postgres")
def test_updates_cross_workers_and_outlive_dropped_connections(demo, tmp_path):
    with demo.copied(tmp_path, "--workers", "2") as server, ExitStack() as stack:
        rae = cast(server)[0]
        streams = [stack.enter_context(watching(rae, CAMPAIGN)) for _ in range(12)]
        for _ in range(2):
            number = hurt(rae)
            assert all("takes 1 damage" in until(updates, number) for updates in streams)
            cut = datetime.now(UTC)
            server.drop_connections()
            # A worker mends its pool before it listens again.
            assert eventually(lambda cut=cut: administer(LISTENERS, server.database, cut) == 2)
