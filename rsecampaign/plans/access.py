"""Looking up scenes and their buttons, which only referees may know of."""

from rsecampaign.campaigns.access import as_referee
from rsecampaign.campaigns.models import Member
from rsecampaign.web.errors import NotFound

from .models import Scene, SceneButton


def find_scene(member: Member, scene_id: int, *, even_if_deleted: bool = False) -> Scene:
    scenes = as_referee(member).campaign.scenes.select_related("serial")
    scene = scenes.filter(pk=scene_id).first()
    if not scene or (scene.deleted and not even_if_deleted):
        raise NotFound("There is no such scene. It may have been deleted.")
    return scene


def find_button(member: Member, button_id: int) -> SceneButton:
    buttons = SceneButton.objects.filter(
        scene__campaign=as_referee(member).campaign, scene__deleted=False, deleted=False
    )
    if button := buttons.select_related("scene").filter(pk=button_id).first():
        return button
    raise NotFound("There is no such button. It may have been removed.")
