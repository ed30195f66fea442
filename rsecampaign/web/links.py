from functools import lru_cache

from django.urls import reverse


class Links(dict[str, str]):
    """One object's URLs by route name, reversed on demand and cached: `{{ links.tray }}`."""

    def __init__(self, namespace: str, *arguments: int | str) -> None:
        self._namespace, self._arguments = namespace, arguments

    def __missing__(self, route: str) -> str:
        return address_of(f"{self._namespace}:{route}", *self._arguments)


@lru_cache(maxsize=10_000)
def address_of(route: str, *arguments: int | str) -> str:
    """`reverse`, for the addresses that every redraw needs."""
    return reverse(route, args=arguments)
