import json
from contextlib import contextmanager

CAMPAIGN = "/campaigns/1/"
JOE = f"{CAMPAIGN}heroes/1/"


def hurt(phone):
    return phone.tap(f"{JOE}life/", change="damage", amount=1).headers["X-Entry"]


def until(updates, number):
    """All the markup that arrives on the way to an entry's number."""
    html = ""
    for _ in range(20):
        update = next(updates)
        html += "".join(update["regions"])
        if update["number"] >= int(number):
            return html
    raise AssertionError(f"The stream never reached {number}")


@contextmanager
def watching(phone, path, after=0):
    with phone.stream("GET", path, params={"live": after}) as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        yield (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
