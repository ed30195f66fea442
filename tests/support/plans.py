from rsecampaign.campaigns.texts import version_of
from rsecampaign.plans.models import Scene, SceneButton
from rsecampaign.plans.slots import session_slot

from .games import DRIVERS


def add_scene(table, title, number=1, serial="", **texts):
    table.referee.taps("add-scene", title=title, number=number, serial=serial)
    scene = Scene.objects.latest("pk")
    for field, text in texts.items():
        table.referee.taps("save-scene-text", scene, field, text=text, version=version_of(""))
    return scene


def add_button(table, scene, kind, /, **fields):
    table.referee.taps("add-button", scene, kind, **fields)
    return SceneButton.objects.latest("pk")


def a_fight(table, number=2):
    return {"enemies": DRIVERS[table.campaign.game].enemy, "enemies_number": number}


def titles(table, session):
    return [scene.title for scene in session_slot(table.campaign, session).scenes()]
