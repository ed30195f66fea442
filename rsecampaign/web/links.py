from django.urls import reverse


class Links(dict[str, str]):
    """One thing's addresses by route name, each worked out once: `{{ links.tray }}`."""

    def __init__(self, namespace: str, *arguments: object) -> None:
        self._namespace, self._arguments = namespace, arguments

    def __missing__(self, route: str) -> str:
        return self.setdefault(route, reverse(f"{self._namespace}:{route}", args=self._arguments))
