"""The product's own settings, with two more views to measure it against."""

import os

from rsecampaign.settings import *  # noqa: F403

ROOT_URLCONF = "tests.bench.urls"
if os.environ.get("BENCH_WITHOUT_MIDDLEWARE"):
    MIDDLEWARE = []
