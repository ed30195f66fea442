"""Makes every listed request of one part of the product, taking each back afterwards."""

import pkgutil
from copy import deepcopy
from importlib import import_module

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction

from . import routes
from .api import Program
from .snapshots import raw_rows

PARTS = {
    found.name: import_module(f"{routes.__name__}.{found.name}")
    for found in pkgutil.iter_modules(routes.__path__)
}


class Walk:
    """Makes requests of one scene, and takes each back."""

    def __init__(self, table, part):
        self.table, self.part = table, part
        self.scene = part.scene(table)
        self.routes = part.routes(self.scene)
        people = sorted(routes.ANYONE) if hasattr(part, "USES_TOKENS") else ()
        self.programs = {who: Program(getattr(table, who)) for who in people}
        for program in self.programs.values():
            # A token's first use of the day is noted on its row.
            program.get("list_campaigns")
        self.before = raw_rows()

    def __iter__(self):
        return ((name, route) for name, requests in self.routes.items() for route in requests)

    def request(self, who, name, route):
        if name.startswith(("api:", "/api/")):
            # The pages' `seen` is the API's `seen_by`.
            data = {{"seen": "seen_by"}.get(key, key): value for key, value in route.data.items()}
            return getattr(self.programs[who], route.method)(name, *route.args, **data)
        person = getattr(self.table, who)
        cookies = deepcopy(person.client.cookies)
        for value in route.data.values():
            if isinstance(value, SimpleUploadedFile):
                value.seek(0)
        response = getattr(person, route.method)(name, *route.args, **route.data)
        person.client.cookies = cookies
        return response

    def attempt(self, who, name, route):
        """Gives the answer and, unless it is a post that succeeded, whether any row changed."""
        statements = []

        def note(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        with transaction.atomic():
            with connection.execute_wrapper(note):
                response = self.request(who, name, route)
            wrote = any(sql.startswith(("INSERT", "UPDATE", "DELETE")) for sql in statements)
            may_change = route.method != "get" and response.status_code in (200, 204)
            changed = wrote and not may_change and raw_rows() != self.before
            transaction.set_rollback(True)
        return response, changed

    def path(self, name, route):
        return self.table.ann.url(name, *route.args)
