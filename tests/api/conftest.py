import pytest

from tests.support.api import Program


@pytest.fixture
def ann(table):
    return Program(table.ann)


@pytest.fixture
def referee(table):
    return Program(table.referee)
