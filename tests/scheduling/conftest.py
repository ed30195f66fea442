from datetime import UTC, datetime

import pytest

from tests.support.table import Table


@pytest.fixture
def travel(monkeypatch):
    """Stops the clock on Wednesday 25 February 2037, and gives a function that sets it.

    That year, New York's clocks change on 8 March and 1 November, and London's on 29 March and
    25 October.
    """

    def to(month, day):
        class Stopped(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime(2037, month, day, 12, tzinfo=UTC)

        monkeypatch.setattr("django.utils.timezone.datetime", Stopped)

    to(2, 25)
    return to


@pytest.fixture
def table(db, travel):
    """The referee is in London, Ann in New York, and Bob in Sydney."""
    table = Table()
    zones = {table.referee: "Europe/London", table.ann: "America/New_York"}
    for person, zone in (zones | {table.bob: "Australia/Sydney"}).items():
        person.user.browser_zone = zone
        person.user.save(update_fields=["browser_zone"])
    return table
