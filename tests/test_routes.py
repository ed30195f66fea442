"""Every route, asked for by every sort of person. A route that tests/routes lacks fails."""

import re
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from tests.support.routes import ANYONE, MEMBERS
from tests.support.snapshots import raw_rows

from .support.releases import url_patterns
from .support.walks import PARTS, Walk

BAD_VALUES = ["", "-1", "9" * 5000, "1\0", "²", "item.99999999999999999999999"]


@pytest.fixture(params=PARTS)
def walk(request, table):
    return Walk(table, PARTS[request.param])


def test_every_route_is_listed():
    listed = {name for part in PARTS.values() for name in part.routes(MagicMock())}
    assert set(dict(url_patterns())) == listed


def test_who_may_use_each_route(walk):
    table = walk.table
    for who in sorted(ANYONE):
        for name, route in walk:
            response, changed = walk.attempt(who, name, route)
            in_a_campaign = table.ann.url("party") in walk.path(name, route)
            if allowed := who in route.allowed:
                expected = (200, 204)
            elif who == "visitor":
                expected = (401,)
            else:
                expected = (404,) if in_a_campaign and who not in MEMBERS else route.refused_with
            assert response.status_code in expected, (who, name, response.content)
            assert not changed, (who, name)
            if who not in MEMBERS and not allowed:
                assert "Joe" not in response.text
                assert table.campaign.name not in response.text


def test_a_get_changes_nothing(walk):
    for name, (first, *_) in walk.routes.items():
        route = first._replace(method="get", data={})
        response, changed = walk.attempt(min(route.allowed), name, route)
        assert not changed, name
        assert response.status_code == 405 or first.method == "get", name


@pytest.mark.parametrize("part", [name for name in PARTS if hasattr(PARTS[name], "foreign")])
def test_another_campaigns_things_are_out_of_reach(table, part):
    walk = Walk(table, PARTS[part])
    foreign = walk.part.foreign(table, walk.scene)
    walk.before = raw_rows()
    for key, value in foreign.items():
        swapped = walk.part.routes(SimpleNamespace(**vars(walk.scene) | {key: value}))
        for name, requests in walk.routes.items():
            for usual, route in zip(requests, swapped[name], strict=True):
                if (usual.args, str(usual.data)) != (route.args, str(route.data)):
                    response, changed = walk.attempt("referee", name, route)
                    assert (name, key, response.status_code, changed) == (name, key, 404, False)


def test_bad_values_never_crash_and_a_refusal_changes_nothing(walk):
    for name, route in walk:
        spoilers = [(field, bad) for field in route.data for bad in BAD_VALUES]
        for field, bad in spoilers + [("key", "1\0")] * (route.method == "post"):
            spoiled = route._replace(data=route.data | {field: bad})
            response, changed = walk.attempt(min(route.allowed), name, spoiled)
            assert response.status_code < 500, (name, field, bad)
            assert not changed, (name, field, bad)


def test_huge_numbers_in_an_address_are_not_found(walk):
    for name, (route, *_) in walk.routes.items():
        path = walk.path(name, route)
        for number in re.finditer(r"(?<=/)\d+(?=/)", path):
            for digits in (15, 30):
                huge = path[: number.start()] + "9" * digits + path[number.end() :]
                response, _ = walk.attempt(min(route.allowed), huge, route._replace(args=()))
                assert response.status_code in (404, 409), huge
