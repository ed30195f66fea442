"""What a page's stream would be sent, without a server."""

from unittest.mock import patch

from django.core.handlers.wsgi import WSGIRequest

from rsecampaign.campaigns.live.pages import SUBSCRIPTION_KEY
from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates


class Stream:
    """Opened as a browser opens it. A page that is not live has no `subscription`."""

    def __init__(self, person, route, *args, **query):
        scope = {}
        # The test client is WSGI, whose requests lack the scope that `show` leaves word in.
        with patch.object(WSGIRequest, "scope", scope, create=True):
            person.get(route, *args, **query | {"live": 0})
        self.subscription, _ = scope.get(SUBSCRIPTION_KEY, (None, None))

    def read(self):
        """Every region as it is now, or None if the stream would be ended."""
        return read_together(self)[0]


def read_together(*streams):
    """In one drawing, as the server does for everyone at a table."""
    updates = render_updates(
        streams[0].subscription.campaign_id,
        {stream.subscription: StreamPosition(0) for stream in streams},
    )
    return [
        "".join(updates[stream.subscription].regions.values())
        if stream.subscription in updates
        else None
        for stream in streams
    ]
