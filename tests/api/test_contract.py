"""What the API promises as a whole: its errors, its document and its manual."""

import os
import re
import subprocess
import sys

import pytest
import schemathesis
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.test import Client
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from rsecampaign.accounts.models import Tally
from rsecampaign.api.access import REQUESTS
from tests.support.api import Program, demo_client
from tests.support.samples import ROOT
from tests.support.server import environment

ROUNDS = int(os.environ.get("API_ROUNDS", 3))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 5000, "not JSON"),
        (b"[]", "JSON object"),
        (b"", "Name one thing"),
        (b'{"skill": "stealth", "stat": "will"}', "Name one thing"),
        (b'{"skill": "stelth"}', "Did you mean “stealth”"),
        (b'{"skill": "a\\u0000"}', "null"),
        (b'{"skill": "stealth", "difficulty": 7}', "difficulty"),
        (b'{"skill": "stealth", "difficulty": NaN}', "difficulty"),
        (b'{"skill": "stealth", "seen": "referees"}', "seen"),
        (b'{"skill": "stealth", "seen_by": "nobody"}', "seen_by"),
        (b'{"weapon": "death ray"}', "carries no"),
    ],
)
def test_a_bad_body_is_told_its_fault(table, ann, body, cause):
    number = table.number
    answer = ann.client.post(ann.url("rolls", table.joe), body, "application/json")
    assert (answer.status_code, table.number) == (422, number)
    assert cause in answer.json()["detail"]


def test_a_body_may_have_a_bom_and_any_content_type(table, ann):
    body = '\ufeff{"skill": "stealth"}\r\n'.encode()
    answer = ann.client.post(ann.url("rolls", table.joe), body, "application/x-www-form-urlencoded")
    assert answer.json()["number"] == table.number


def test_every_other_error_is_json_too(table, ann, monkeypatch):
    answers = [
        (404, ann.get("/api/v1/nothing/")),
        (404, ann.post("/api/v1/")),
        (405, ann.get("rolls", table.joe)),
        (405, ann.post("/api/v1/openapi.json")),
        (413, ann.post("rolls", table.joe, skill="x" * 10_000)),
        (422, ann.get("read_log", after="soon")),
        (422, ann.post("rolls", table.joe, skill="stealth", idempotency_key="k" * 256)),
        (403, ann.post("rolls", table.sam, skill="stealth")),
    ]
    monkeypatch.setattr("rsecampaign.campaigns.prompts.active", None)
    ann.client.raise_request_exception = False
    for status, answer in [*answers, (500, ann.get("list_prompts"))]:
        assert (answer.status_code, type(answer.json()["detail"])) == (status, str)


def test_the_docs_page_has_every_operation_and_needs_no_token(db):
    paths = Client().get("/api/v1/openapi.json").json()["paths"]
    page = Client().get("/api/v1/docs", follow=True).text
    named = [one["operationId"] for methods in paths.values() for one in methods.values()]
    assert sorted(re.findall(r'<details id="(\w+)"', page)) == sorted(named)
    assert not re.search(r'(src|href)="(https?:)?//', page.partition("<main")[0])
    for text in (page, (ROOT / "docs/api.md").read_text()):
        assert f"{REQUESTS.most} requests a minute" in text


@pytest.fixture
def application(monkeypatch):
    """Django's own, less the closing of connections, which would end the test's transaction."""
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)
    return get_wsgi_application()


def test_schemathesis_finds_no_server_error(each_table, application):
    """Ids are mostly real ones, or it would meet nothing but 404s. `API_ROUNDS` makes it longer."""
    table, statuses = each_table, set()
    program = Program(table.referee)
    table.play_session()
    real = {"campaign_id": table.campaign.pk, "character_id": table.joe, "number": 1}
    real["page_id"] = table.write_page("Vesta", text="[[Vesta]]").pk
    schema = schemathesis.openapi.from_dict(program.reads("/api/v1/openapi.json"))
    schema.app = application
    checks = [schemathesis.checks.not_a_server_error, status_code_conformance]
    # Its in-process client cannot unzip.
    headers = {"Authorization": f"Bearer {program.token}", "Accept-Encoding": "identity"}
    modes = list(schemathesis.GenerationMode)

    for operation in (found.ok() for found in schema.get_all_operations()):
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])

        @seed(1936)
        @settings(max_examples=ROUNDS, phases=[Phase.generate], suppress_health_check=HealthCheck)
        @given(case=cases, known=st.integers(0, 9))
        def fuzz(case, known):
            Tally.objects.all().delete()
            if known < 9:
                case.path_parameters = {key: real.get(key, 1) for key in case.path_parameters}
            answer = case.call(headers=headers)
            case.validate_response(answer, checks=[*checks, response_schema_conformance])
            statuses.add(answer.status_code)

        fuzz()
    assert statuses >= {200, 404, 422}


def test_the_manuals_example_runs(server):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S)
    assert len(example.splitlines()) == 10
    with demo_client(server, "player") as player:
        token = player.headers["Authorization"].removeprefix("Bearer ")
        given = {"RSE_URL": server.url, "RSE_TOKEN": token}
        printed = subprocess.check_output([sys.executable, "-c", example], env=given, text=True)
        assert re.fullmatch(r"Hurricane Joe Walker rolls Stealth \(Dicey\): \d+\n", printed)
        too_large = player.post("campaigns/", content=b" " * 13_000_001)
        assert (too_large.status_code, "MB" in too_large.json()["detail"]) == (413, True)


def test_commands_that_do_not_serve_import_neither_library(tmp_path):
    command = [sys.executable, "-X", "importtime", ROOT / "manage.py", "restore", "--help"]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert imported & {"pydantic", "ninja", "httpx"} == {"pydantic"}


def test_a_change_without_its_slash_is_told_so_and_not_redirected(client):
    answer = client.post("/api/v1/campaigns/1/characters/1/rolls")
    assert answer.status_code == 404
    assert answer.json()["detail"].endswith("slash: /api/v1/campaigns/1/characters/1/rolls/")
