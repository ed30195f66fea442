import os
import tempfile
from pathlib import Path

_data = tempfile.TemporaryDirectory(prefix="rsecampaign-tests-")
os.environ["RSE_DATA_DIR"] = _data.name
Path(_data.name, "static").mkdir()

from rsecampaign.settings import *  # noqa: E402, F403
from rsecampaign.settings import DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that racing threads meet real locks.
    DATABASES["default"]["TEST"] = {"NAME": Path(_data.name, "test.sqlite3")}
