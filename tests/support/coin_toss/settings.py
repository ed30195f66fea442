from tests.settings import *  # noqa: F403
from tests.settings import DATABASES, INSTALLED_APPS

INSTALLED_APPS = ["tests.support.coin_toss", *INSTALLED_APPS]
DATABASES["default"].setdefault("TEST", {"NAME": "test_coin_toss"})
