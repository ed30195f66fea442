import gc

import pytest
from hypothesis import settings

from rsecampaign.campaigns.packs import install
from rsecampaign.rules.games import RULES
from tests.support.server import WORKERS, Server
from tests.support.table import Table

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")
# Tests make many short-lived objects, and the default would collect after every 700.
gc.set_threshold(100_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Otherwise each test's first campaign would write the built-in pack's rows again."""
    with django_db_blocker.unblock():
        for rules in RULES.values():
            install(rules.built_in_pack())


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture(params=RULES)
def each_table(request, db):
    """The usual table, once in each game."""
    return Table(request.param)


@pytest.fixture(scope="session")
def unused(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("unused")) as original:
        original.stop()
        yield original


@pytest.fixture(scope="session")
def demo(unused, tmp_path_factory):
    with unused.copied(tmp_path_factory.mktemp("demo"), "--demo") as original:
        original.stop()
        yield original


@pytest.fixture
def empty_server(unused, tmp_path):
    with unused.copied(tmp_path / "data", *WORKERS) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="module")
def server(demo, tmp_path_factory):
    with demo.copied(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def saved(tmp_path):
    def save(content, name="hero.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
