"""Programs that some tests need, which `.ci/run` installs."""

import os
import shutil
import sysconfig

import pytest


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def program(*names):
    """The path of the first of these that is installed."""
    folders = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"], "/usr/sbin"])
    found = (shutil.which(name, path=folders) for name in names)
    return next(filter(None, found), None) or lacking(names[0])
