import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rsecampaign.settings")
django_application = get_asgi_application()

# These import models, so they wait for Django to be set up.
from .campaigns.live.streams import LiveStreams  # noqa: E402
from .server.workers import stop_with_parent  # noqa: E402
from .web.errors import SpoolingErrors  # noqa: E402
from .web.limits import BodyLimit  # noqa: E402

application = BodyLimit(LiveStreams(SpoolingErrors(django_application)))
stop_with_parent()
