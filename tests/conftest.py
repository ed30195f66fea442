import pytest
from hypothesis import settings

from .cast import Table
from .serving import Server

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--demo") as running:
        yield running


@pytest.fixture
def saved(tmp_path):
    def save(content, name="hero.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
