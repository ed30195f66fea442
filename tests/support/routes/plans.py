from types import SimpleNamespace

from rsecampaign.campaigns.texts import version_of
from rsecampaign.plans.models import Scene, SceneButton

from ..plans import a_fight, add_button, add_scene
from . import MEMBERS, REFEREE, get, post

WRITTEN = {"text": "Fog", "version": version_of("")}


def scene(table):
    serial = table.write_page("The Claw", "serial", hidden=True)
    lil = table.write_page("Lil", secret="A spy")
    first, _ = add_scene(table, "Docks", notes="Ask [[Lil]]"), add_scene(table, "Vault")
    return SimpleNamespace(
        serial=serial.pk,
        scene=first.pk,
        fight=add_button(table, first, "fight", cast=lil.pk, **a_fight(table)).pk,
        loot=add_button(table, first, "loot", name="Ray gun", quantity=1).pk,
        reveal=add_button(table, first, "reveal", page=lil.pk, part="secret").pk,
        hero=table.joe,
    )


def foreign(table, s):
    serial = table.elsewhere.pages.create(kind="serial", title="Theirs")
    theirs = Scene.objects.create(campaign=table.elsewhere, number=1, title="Theirs")
    button = SceneButton.objects.create(scene=theirs, action={"kind": "loot", "name": "Gold"})
    return {"serial": serial.pk, "scene": theirs.pk, "loot": button.pk, "hero": table.stranger}


def routes(s):
    thugs = {"enemies": "torpedo", "enemies_number": 2, "surprise": "party"}
    return {
        "plans": [get(REFEREE)],
        "plan": [get(REFEREE, 1)],
        "episode-plan": [get(REFEREE, s.serial, 2)],
        "save-plan-text": [post(REFEREE, 1, "title", **WRITTEN)],
        "save-outline-text": [post(REFEREE, s.serial, 2, "notes", **WRITTEN)],
        "carry-over": [post(REFEREE, 1)],
        "add-scene": [post(REFEREE, title="Chase", number=2, serial=s.serial)],
        "scene-tray": [get(REFEREE, s.scene)],
        "save-scene-text": [post(REFEREE, s.scene, "read_aloud", **WRITTEN)],
        "set-scene-done": [post(REFEREE, s.scene, on="yes")],
        "set-scene-deleted": [post(REFEREE, s.scene, on="yes")],
        "reorder-scene": [post(REFEREE, s.scene, place=2)],
        "move-scene": [post(REFEREE, s.scene, number=3)],
        "new-button-tray": [get(REFEREE, s.scene, "fight")],
        "add-button": [post(REFEREE, s.scene, "fight", **thugs)],
        "button-tray": [get(REFEREE, s.loot)],
        "button-danger": [get(REFEREE, s.loot)],
        "change-button": [post(REFEREE, s.loot, name="Rope", quantity=2)],
        "remove-button": [post(REFEREE, s.loot)],
        "press-button": [
            post(REFEREE, s.loot, who=s.hero),
            post(REFEREE, s.fight),
            post(REFEREE, s.reveal),
        ],
        "lookups-tray": [get(REFEREE)],
        "place-tray": [get(REFEREE)],
        "set-place": [post(REFEREE, place="Ceres")],
        "save-scratch-notes": [post(REFEREE, **WRITTEN)],
        "start-session-tray": [get(REFEREE)],
        "commands": [get(MEMBERS, q="lil")],
    }
