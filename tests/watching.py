"""What a page's stream would be sent, without a server."""

from unittest.mock import patch

from django.core.handlers.wsgi import WSGIRequest

from rsecampaign.campaigns.live.drawing import Seen, draw
from rsecampaign.campaigns.live.screens import WATCH_KEY


class Stream:
    """Opened as a browser opens it. A page that is not live has no `watch`."""

    def __init__(self, person, route, *args, **query):
        scope = {}
        # The test client is WSGI, whose requests lack the scope that `show` leaves word in.
        with patch.object(WSGIRequest, "scope", scope, create=True):
            person.get(route, *args, **query | {"live": 0})
        self.watch, _ = scope.get(WATCH_KEY, (None, None))

    def read(self):
        """Every region as it is now, or None if the stream would be ended."""
        return read_together(self)[0]


def read_together(*streams):
    """In one drawing, as the server does for everyone at a table."""
    updates = draw(streams[0].watch.campaign_id, {stream.watch: Seen(0) for stream in streams})
    return [
        "".join(updates[stream.watch].regions.values()) if stream.watch in updates else None
        for stream in streams
    ]
