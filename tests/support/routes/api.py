"""The API of a Rocketship Empires campaign. The sweeps ask for `api:` routes with a token."""

from types import SimpleNamespace

from . import ANYONE, EDITORS, MEMBERS, REFEREE, SIGNED_IN, Route, get, post
from .discord import ADDRESS

USES_TOKENS = True


def scene(table):
    table.play_session()
    table.referee.taps("launch", packet="other-woman")
    gun = table.item(table.joe, "revolver")
    table.ann.taps("restock", table.joe, item=gun.pk, loaded=3, spare=6)
    table.referee.taps("connect-discord", url=ADDRESS)
    return SimpleNamespace(
        hero=table.joe,
        ship=table.campaign.ships.get().pk,
        page=table.write_page("Vesta", text="A pilot").pk,
        hidden=table.write_page("The Hand", hidden=True).pk,
    )


def foreign(table, s):
    return {
        "hero": table.stranger,
        "ship": table.elsewhere.ships.create(name="Another").pk,
        "page": table.elsewhere.pages.create(title="Another").pk,
    }


def routes(s):
    return {
        "openapi": [get(ANYONE)],
        "api-docs": [get(ANYONE)],
        "make-token": [post(SIGNED_IN, name="A bot", may="read")],
        "revoke-token": [post(SIGNED_IN, token=1)],
        "api:list_campaigns": [get(SIGNED_IN)],
        "api:read_campaign": [get(MEMBERS)],
        "api:read_log": [get(MEMBERS, after=1, limit=400)],
        "api:list_prompts": [get(MEMBERS)],
        "api:list_ships": [get(MEMBERS)],
        "api:read_ship": [get(MEMBERS, s.ship)],
        "api:list_characters": [get(MEMBERS)],
        "api:read_character": [get(MEMBERS, s.hero)],
        "api:rolls": [post(EDITORS, s.hero, skill="stealth", difficulty=5)],
        "api:life": [post(EDITORS, s.hero, change="damage", amount=2)],
        "api:ammo": [post(EDITORS, s.hero, weapon="revolver")],
        "api:reload": [post(EDITORS, s.hero, weapon="revolver")],
        "api:psyche": [post(EDITORS, s.hero, kind="aggression")],
        "api:list_pages": [get(MEMBERS)],
        "api:read_page": [get(MEMBERS, s.page), get(REFEREE, s.hidden).secret],
        "api:list_sessions": [get(MEMBERS)],
        "api:read_session": [get(MEMBERS, 1)],
        "api:discord": [
            get(REFEREE),
            Route("put", REFEREE, (), {"url": f"{ADDRESS}2"}),
            Route("delete", REFEREE, (), {}),
        ],
    }
