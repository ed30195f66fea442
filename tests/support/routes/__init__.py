"""Good requests for every route, a module for each part of the product.

Each module has `scene(table)`, which sets the stage and gives a namespace of ids, and
`routes(scene)`, which maps each route's full name to its requests. `foreign(table, scene)`, if
there is one, gives ids of the same names from another campaign. tests/test_routes.py asks for them.
"""

from typing import NamedTuple

# "ann" owns the character; "bob" is another player; "owner" owns the server and is no member.
REFEREE = {"referee"}
EDITORS = REFEREE | {"ann"}
MEMBERS = EDITORS | {"bob"}
OWNER = {"owner"}
SIGNED_IN = MEMBERS | OWNER | {"outsider"}
ANYONE = SIGNED_IN | {"visitor"}


class Route(NamedTuple):
    method: str
    allowed: set
    args: tuple
    data: dict
    refused_with: tuple = (403,)
    """To a member who is not allowed."""

    @property
    def secret(self):
        """To them it must look like something that does not exist."""
        return self._replace(refused_with=(404,))


def get(allowed, *args, **data):
    return Route("get", allowed, args, data)


def post(allowed, *args, **data):
    return Route("post", allowed, args, data)
