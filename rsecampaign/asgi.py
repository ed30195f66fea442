import gc
import os
from contextvars import Context

from django.core.asgi import get_asgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rsecampaign.settings")
django_application = get_asgi_application()

# These import models, so they wait for Django to be set up.
from .campaigns.live.notifications import notify_of_other_process  # noqa: E402
from .campaigns.live.streams import LiveStreams  # noqa: E402
from .memory import release_unused  # noqa: E402
from .server.workers import stop_with_parent  # noqa: E402
from .web.errors import SpoolingErrors  # noqa: E402
from .web.limits import BodyLimit  # noqa: E402
from .web.offload import Offload  # noqa: E402

offloading = Offload(
    django_application, f"{__name__}.django_application", after=notify_of_other_process
)
application = LiveStreams(BodyLimit(SpoolingErrors(offloading)))
stop_with_parent()
# Indexing the routes sets dozens of context variables, which every request would then copy.
Context().run(reverse, "home")
release_unused()
# Keeps the collector from walking all that start-up made, which would now and then pause a tap.
gc.freeze()
# From here on, many short collections serve better than a few long ones.
gc.set_threshold(2000)
