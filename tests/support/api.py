"""Programs that use the API."""

import re

import httpx
from django.test import Client

from rsecampaign.api import tokens


class Program:
    """Holds one person's token, and no cookie. Routes are named as for a `Person`."""

    def __init__(self, person, **limits):
        self.person = person
        self.token = person.user and tokens.issue(person.user, name="A bot", **limits)
        self.client = Client(
            enforce_csrf_checks=True,
            headers={"Authorization": f"Bearer {self.token}"} if self.token else {},
        )

    def url(self, route, *args):
        return self.person.url(route if route.startswith(("/", "api:")) else f"api:{route}", *args)

    def get(self, route, /, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def send(self, method, route, /, *args, idempotency_key=None, **body):
        headers = {"Idempotency-Key": idempotency_key} if idempotency_key else {}
        request = getattr(self.client, method)
        return request(self.url(route, *args), body, "application/json", headers=headers)

    def post(self, route, /, *args, **body):
        return self.send("post", route, *args, **body)

    def put(self, route, /, *args, **body):
        return self.send("put", route, *args, **body)

    def delete(self, route, /, *args, **body):
        return self.send("delete", route, *args, **body)

    def reads(self, route, /, *args, **query):
        return _json(self.get(route, *args, **query), 200)

    def does(self, route, /, *args, **body):
        return _json(self.post(route, *args, **body), 200)

    def is_refused(self, status, route, /, *args, **body):
        return _json(self.post(route, *args, **body), status)["detail"]


def _json(response, status):
    assert response.status_code == status, response.text
    return response.json()


def demo_client(server, role):
    """A client of a real server's API, with the token that `--demo` printed for that role."""
    [token] = re.findall(rf"^api {role} (\S+)$", server.output, re.MULTILINE)
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(
        base_url=f"{server.url}/api/v1/", headers=headers, trust_env=False, timeout=20
    )
