"""Every route, asked for by every sort of person. A route that is not listed here fails."""

import re
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import URLResolver, get_resolver

from rsecampaign.accounts.models import Server
from rsecampaign.accounts.sign_ins import Purpose, issue_link
from rsecampaign.campaigns.models import Picture
from sheets.rocketship.models import Hero
from sheets.texts import version_of

from .cast import Person
from .helpers import picture
from .snapshots import snapshot

# "ann" owns the character; "bob" is another player; "owner" owns the server and is no member.
REFEREE = {"referee"}
KEEPERS = REFEREE | {"ann"}
MEMBERS = KEEPERS | {"bob"}
OWNER = {"owner"}
SIGNED_IN = MEMBERS | OWNER | {"outsider"}
ANYONE = SIGNED_IN | {"visitor"}
LEVEL = {"skills": ["brawl", "melee", "dance", "drive"], "psyche": "aggression"}
CREATION = {"focus": "soul", "class_id": "soldier", "bonus": ["will", "guile"]} | {
    f"points-{skill}": 2
    for skill in ["pistols", "rifles", "stealth", "drive", "medical", "acting", "dance", "forgery"]
}


class Route(NamedTuple):
    method: str
    allowed: set
    args: tuple
    data: dict


def get(allowed, *args, **data):
    return Route("get", allowed, args, data)


def post(allowed, *args, **data):
    return Route("post", allowed, args, data)


def routes(s):
    """Each request is a good one, so anyone allowed must succeed."""
    hero, account = s.hero, {"name": "Nell", "username": "nell", "password": "rocket to ceres"}
    ruling = {"number": "stat.will", "amount": 1, "reason": "grit"}
    return {
        "healthz": [get(ANYONE)],
        "sign-in": [get(ANYONE), post(ANYONE, username="nell", password="wrong")],
        "sign-out": [post(SIGNED_IN)],
        "register": [get(ANYONE), post(ANYONE, **account)],
        "account-link": [get(ANYONE, s.account_link), post(ANYONE, s.account_link, **account)],
        "join": [get(ANYONE, s.invitation), post(ANYONE, s.invitation, name="Nell")],
        "rescue": [get(ANYONE, s.rescue), post(ANYONE, s.rescue)],
        "home": [get(SIGNED_IN)],
        "account": [get(SIGNED_IN), post(SIGNED_IN, **account)],
        "account-name": [post(SIGNED_IN, name="Nell")],
        "sign-out-others": [post(SIGNED_IN)],
        "new-campaign": [post(SIGNED_IN - {"ann", "bob"}, name="New", game="rocketship-empires")],
        "server": [get(OWNER)],
        "set-registration": [post(OWNER, on="no")],
        "invite-account": [post(OWNER)],
        "allow-campaigns": [post(OWNER, s.guest.user, on="yes")],
        "reset-account": [post(OWNER, s.guest.user)],
        "delete-account": [post(OWNER, s.guest.user)],
        "party": [get(MEMBERS), get(MEMBERS, live=0)],
        "referee": [get(REFEREE), get(REFEREE, live=0)],
        "log": [get(MEMBERS, before=9), get(MEMBERS, live=0)],
        "undo": [post(KEEPERS, s.anns_tap, through=1)],
        "people": [get(MEMBERS), get(MEMBERS, live=0)],
        "set-referee": [post(REFEREE, s.guest.member, on="yes")],
        "remove-member": [post(REFEREE, s.guest.member)],
        "issue-rescue": [post(REFEREE, s.guest.member)],
        "set-invitation": [post(REFEREE, on="no")],
        "leave": [post(MEMBERS)],
        "rename-campaign": [post(REFEREE, name="Renamed")],
        "set-campaign-deleted": [post(REFEREE, on="yes")],
        "picture": [get(MEMBERS, s.picture)],
        "sessions": [get(MEMBERS)],
        "start-session": [post(REFEREE, 3, played_on="2026-10-31")],
        "end-session": [post(REFEREE, 2, **{f"fate-{hero}": "died"})],
        "correct-session": [post(REFEREE, 1, played_on="2026-10-31")],
        "end-session-tray": [get(REFEREE, 2)],
        "settle-session-tray": [get(REFEREE, 2)],
        "correct-session-tray": [get(REFEREE, 1)],
        "archive": [get(MEMBERS)],
        "my-character": [get(MEMBERS)],
        "character": [get(MEMBERS, hero)],
        "manage-character": [get(KEEPERS, hero)],
        "save-text": [post(KEEPERS, hero, "notes", text="A clue", version=s.blank)],
        "upload-portrait": [post(KEEPERS, hero, portrait=SimpleUploadedFile("me.png", picture()))],
        "remove-portrait": [post(KEEPERS, hero)],
        "set-status": [post(KEEPERS, hero, status="retired")],
        "set-character-deleted": [post(KEEPERS, hero, on="yes")],
        "hand-over": [post(REFEREE, hero, player=s.guest.member.pk)],
        "builder": [get(MEMBERS)],
        "builder_step": [
            get(MEMBERS, "kit"),
            post(MEMBERS, "name", name="Dot", level=2, quick="soldier"),
        ],
        "sheet": [get(MEMBERS, hero), get(MEMBERS, hero, live=0)],
        "numbers": [get(MEMBERS, hero, of="life")],
        "adjust": [post(REFEREE, hero, **ruling)],
        "lift": [post(REFEREE, hero, **ruling)],
        "lift_complication": [post(REFEREE, hero, complication="red-mist")],
        "roll_tray": [
            get(KEEPERS, hero, roll=f"item.{s.gun}", difficulty=4, edge=1, psyche="aggression-1")
        ],
        "roll": [
            post(KEEPERS, hero, roll=f"item.{s.gun}", difficulty=4, edge=1, psyche="aggression-1"),
            post(KEEPERS, hero, roll="stat.will", faces="6 6"),
            post(KEEPERS, hero, roll="stat.will", successes=1),
        ],
        "spend": [post(KEEPERS, hero, kind="aggression")],
        "life_tray": [get(MEMBERS, hero)],
        "life": [post(KEEPERS, hero, change="damage", amount=1)],
        "shtick_tray": [get(KEEPERS, hero, shtick="combat-leader")],
        "shtick": [post(KEEPERS, hero, shtick="combat-leader", ally=s.ally)],
        "item_tray": [get(KEEPERS, hero, item=s.gun), get(KEEPERS, hero, item=s.spray)],
        "mark": [post(KEEPERS, hero, item=s.gun)],
        "reload": [post(KEEPERS, hero, item=s.gun)],
        "restock": [post(KEEPERS, hero, item=s.gun, spare=3, reason="looted")],
        "treat": [post(KEEPERS, hero, item=s.spray, patient=hero)],
        "drop": [post(KEEPERS, hero, item=s.gun)],
        "add_tray": [get(KEEPERS, hero)],
        "add": [post(KEEPERS, hero, name="Rope", quantity=1)],
        "cash_tray": [get(KEEPERS, hero)],
        "cash": [post(KEEPERS, hero, amount=5, direction="spend")],
        "languages": [post(KEEPERS, hero, languages="English")],
        "creation_page": [get(KEEPERS, hero)],
        "correct_creation": [post(KEEPERS, hero, **CREATION)],
        "level_page": [get(KEEPERS, hero, 2, **LEVEL), get(KEEPERS, hero, 3, suggest="")],
        "choose_level": [post(KEEPERS, hero, 2, **LEVEL)],
    }


@pytest.fixture
def scene(table):
    hero, guest = table.recruit(table.ann, "Vet", level=3), table.seat("Guest")
    gun = table.item(hero, "revolver").pk
    Server.objects.create(pk=1, registration_open=True)
    table.referee.taps("set-referee", table.seat("Deputy").member, on="yes")
    table.play_session()
    table.referee.taps("start-session", 2)
    table.referee.taps("adjust", hero, number="stat.will", amount=1, reason="grit")
    table.ann.taps("upload-portrait", hero, portrait=SimpleUploadedFile("me.png", picture()))
    rescue = table.referee.taps("issue-rescue", guest.member).context["link"]
    Hero.objects.filter(pk=hero).update(complications=["red-mist"], damage=3)
    table.ann.taps("mark", hero, item=gun)
    return SimpleNamespace(
        hero=hero,
        ally=table.sam,
        gun=gun,
        spray=table.item(hero, "healing-spray").pk,
        guest=guest,
        anns_tap=table.number,
        picture=Picture.objects.get(),
        blank=version_of(""),
        invitation=table.campaign.invitation.token,
        rescue=rescue.split("/")[-2],
        account_link=issue_link(Purpose.INVITE).split("/")[-2],
    )


def attempt(table, who, name, route, *, watch=False):
    """Make one request and take it back. Gives the answer, and whether any row had changed."""
    with transaction.atomic():
        person = Person(user=getattr(table, who).user, campaign=table.campaign)
        for value in route.data.values():
            if isinstance(value, SimpleUploadedFile):
                value.seek(0)
        before = watch and snapshot()
        response = getattr(person, route.method)(name, *route.args, **route.data)
        changed = watch and snapshot() != before
        transaction.set_rollback(True)
    return response, changed


def names(patterns):
    for pattern in patterns:
        yield from (
            names(pattern.url_patterns) if isinstance(pattern, URLResolver) else [pattern.name]
        )


def test_every_route_is_listed(scene):
    assert sorted(names(get_resolver().url_patterns), key=str) == sorted(routes(scene))


@pytest.mark.parametrize("who", sorted(ANYONE))
def test_who_may_use_each_route(table, scene, who):
    for name, requests in routes(scene).items():
        for route in requests:
            allowed = who in route.allowed
            response, changed = attempt(table, who, name, route, watch=not allowed)
            in_a_campaign = table.ann.url(name, *route.args).startswith(table.ann.url("party"))
            if allowed:
                expected = (200, 204)
            elif who == "visitor":
                expected = (401,)
            else:
                expected = (404,) if in_a_campaign and who not in MEMBERS else (403,)
            assert response.status_code in expected, (name, response.text)
            assert not changed, name
            if who not in MEMBERS and not allowed:
                assert "Vet" not in response.text
                assert table.campaign.name not in response.text


def test_a_get_changes_nothing(table, scene):
    for name, requests in routes(scene).items():
        route = requests[0]._replace(method="get", data={})
        response, changed = attempt(table, min(route.allowed), name, route, watch=True)
        assert not changed, name
        assert response.status_code == 405 or requests[0].method == "get", name


def test_another_campaigns_character_is_out_of_reach(table, scene):
    foreign_item = table.item(table.stranger, "revolver").pk
    for swap in ({"hero": table.stranger}, {"ally": table.stranger}, {"gun": foreign_item}):
        swapped = routes(SimpleNamespace(**vars(scene) | swap))
        for name, requests in routes(scene).items():
            for usual, route in zip(requests, swapped[name], strict=True):
                ids_differ = (usual.args, str(usual.data)) != (route.args, str(route.data))
                if ids_differ and name != "end-session":
                    response, changed = attempt(table, "referee", name, route, watch=True)
                    assert (name, response.status_code, changed) == (name, 404, False)


@pytest.mark.parametrize(
    "bad",
    ["", "-1", "9" * 5000, "1\0", "²", "item.99999999999999999999999"],
    ids=lambda v: repr(v[:8]),
)
def test_bad_values_never_crash_and_a_refusal_changes_nothing(table, scene, bad):
    for name, requests in routes(scene).items():
        for route in requests:
            for field in [*route.data, "key"] if route.method == "post" else route.data:
                spoiled = route._replace(data=route.data | {field: bad})
                response, changed = attempt(table, min(route.allowed), name, spoiled, watch=True)
                assert response.status_code in (200, 204) or not changed, (name, field)
                assert response.status_code < 500


@pytest.mark.parametrize("digits", [15, 30])
def test_huge_numbers_in_an_address_are_not_found(table, scene, digits):
    for name, requests in routes(scene).items():
        route = requests[0]
        path = table.ann.url(name, *route.args)
        for number in re.finditer(r"(?<=/)\d+(?=/)", path):
            huge = path[: number.start()] + "9" * digits + path[number.end() :]
            response, _ = attempt(table, min(route.allowed), huge, route._replace(args=()))
            assert response.status_code in (404, 409), huge
