import json
from io import StringIO

from django.core.management import call_command


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def sheet(path, *flags):
    return json.loads(run("sheet", path, "--json", *flags))
