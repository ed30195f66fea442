"""Changes to plans. Only referees read their lines of the log.

Preparing is logged as writing, which a rewind leaves alone. Ticking a scene off is play.
"""

from collections.abc import Sequence

from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.packs import reveal_held_back
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import mention
from rsecampaign.campaigns.versions import revise
from rsecampaign.rules.envelopes import words_in
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count
from sheets.models import Character
from sheets.scene_buttons import Action

from .buttons import action_of
from .models import Desk, Outline, Scene, SceneButton
from .slots import Slot, outline_of, session_slot, slot_of

MOST_SCENES, MOST_BUTTONS = 30, 12


def _log(tap: Tap, text: str, kind: Kind = Kind.TEXT) -> None:
    if tap.has_changes:
        tap.log(kind, text, seen_by=SeenBy.REFEREES)


def _next_position(slot: Slot) -> int:
    positions = list(slot.scenes().values_list("position", flat=True))
    if len(positions) >= MOST_SCENES:
        raise Refusal(f"A plan holds {MOST_SCENES} scenes at most. Move or delete one first.")
    return max(positions, default=0) + 1


def add_scene(tap: Tap, *, slot: Slot, title: str, read_aloud: str = "", notes: str = "") -> Scene:
    # It starts out deleted, so that undoing this loses nothing written since.
    scene = tap.campaign.scenes.create(
        serial=slot.serial,
        number=slot.number,
        position=_next_position(slot),
        title=title,
        read_aloud=read_aloud,
        notes=notes,
        deleted=True,
    )
    tap.change(scene, deleted=False)
    _log(tap, f"A scene for {slot}: {scene}")
    return scene


def write_scene(tap: Tap, *, scene: Scene, field: str, text: str, version: str) -> None:
    if revise(tap, scene, field, text=text, version=version, hidden=True):
        mention(tap, "A scene is rewritten", quietly=True)


def write_outline(tap: Tap, *, outline: Outline, field: str, text: str, version: str) -> None:
    if revise(tap, outline, field, text=text, version=version, hidden=True):
        mention(tap, "An episode is rewritten", quietly=True)


def title_session(campaign: Campaign, number: int) -> None:
    """Give a session with no title that of its episode, if the table knows of the serial."""
    slot = session_slot(campaign, number)
    if slot.serial and slot.serial.is_known and (title := outline_of(slot).title):
        campaign.recaps.get_or_create(session_number=number)
        campaign.recaps.filter(session_number=number, title="").update(title=title)


def set_done(tap: Tap, *, scene: Scene, done: bool) -> None:
    tap.change(scene, done=done)
    _log(tap, f"{'Played' if done else 'Still to play'}: {scene}", Kind.RULING)


def set_deleted(tap: Tap, *, scene: Scene, deleted: bool) -> None:
    if scene.deleted and not deleted:
        tap.change(scene, position=_next_position(slot_of(scene)))
    tap.change(scene, deleted=deleted)
    _log(tap, f"The scene {scene} is {'deleted' if deleted else 'restored'}")


def reorder(tap: Tap, *, scene: Scene, place: int) -> None:
    """Put a scene at `place` in its plan, counting from 1."""
    scenes = list(slot_of(scene).scenes().exclude(pk=scene.pk))
    scenes.insert(place - 1, scene)
    for position, one in enumerate(scenes, 1):
        tap.change(one, position=position)
    _log(tap, f"{scene} is now scene {scenes.index(scene) + 1} of {slot_of(scene)}")


def move(tap: Tap, *, scene: Scene, to: Slot) -> None:
    if not to.scenes().contains(scene):
        _refile(tap, scene, to, position=_next_position(to))
        _log(tap, f"{scene} moves to {to}")


def _refile(tap: Tap, scene: Scene, to: Slot, **values: object) -> None:
    tap.change(scene, serial_id=to.serial and to.serial.pk, number=to.number, **values)


def closing_scene(slot: Slot) -> Scene | None:
    """A plan's last scene, if it ends on a title card that has been put up.

    A referee ends the session from within such a scene, so nobody has ticked it yet.
    """
    scene = slot.scenes().last()
    button = scene.buttons.filter(deleted=False).order_by("pk").last() if scene else None
    return scene if button and button.pressed and button.action.get("kind") == "title" else None


def finish_plan(tap: Tap, *, session: int, carrying: bool) -> None:
    """Settle the plan of a session that is ending. The caller logs."""
    if scene := closing_scene(session_slot(tap.campaign, session)):
        tap.change(scene, done=True)
    if carrying:
        carry(tap, session=session, to=session + 1)


def carry(tap: Tap, *, session: int, to: int) -> list[Scene]:
    """Put a session's unplayed scenes at the head of a later one's plan. The caller logs."""
    left = list(session_slot(tap.campaign, session).scenes().filter(done=False))
    slot = session_slot(tap.campaign, to)
    head = slot.scenes().values_list("position", flat=True).first() or 0
    for position, scene in enumerate(left, head - len(left)):
        _refile(tap, scene, slot, position=position, carried_over=True)
    return left


def carry_over(tap: Tap, *, session: int, to: int) -> None:
    if not (left := carry(tap, session=session, to=to)):
        raise Refusal(f"Session {session} has no scene left to play.")
    _log(tap, f"Carried over to session {to}: {count(len(left), 'scene')}", Kind.RULING)


def add_button(tap: Tap, *, scene: Scene, action: Action) -> SceneButton:
    if scene.buttons.filter(deleted=False).count() >= MOST_BUTTONS:
        raise Refusal(f"A scene holds {MOST_BUTTONS} buttons at most. Remove one first.")
    label = action.caption(tap.campaign).label
    button = tap.create(SceneButton(scene=scene, action=action.model_dump(mode="json")))
    _log(tap, f"Prepared in {scene}: {label}")
    return button


def change_button(tap: Tap, *, button: SceneButton, action: Action) -> None:
    label = action.caption(tap.campaign).label
    tap.change(button, action=action.model_dump(mode="json"))
    _log(tap, f"Changed in {button.scene}: {label}")


def remove_button(tap: Tap, *, button: SceneButton) -> None:
    tap.change(button, deleted=True)
    _log(tap, f"A button is removed from {button.scene}")


def press(tap: Tap, *, button: SceneButton, party: Sequence[Character]) -> None:
    """Do what a button says. The log has only what that action itself writes."""
    action = action_of(tap.campaign, button)
    label = action.caption(tap.campaign).label
    if action.needs_party and not party:
        raise Refusal("Nobody is in play yet.")
    if button.pressed and not action.repeats:
        tap.confirm("Do it again?", f"“{label}” has been pressed before.")
    tap.change(button, pressed=True)
    reveal_held_back(tap, words_in(button.action))
    action.run(tap, party)
    if not (tap.entry or tap.first_entry):
        raise Refusal("That is so already.")


def write_notes(tap: Tap, *, text: str, version: str) -> None:
    desk = Desk.objects.filter(campaign=tap.campaign).first() or Desk(campaign=tap.campaign)
    if revise(tap, desk, "notes", text=text, version=version, hidden=True):
        mention(tap, "The scratch notes are rewritten", quietly=True)


def set_place(tap: Tap, *, place: str) -> None:
    tap.change(Desk.objects.get_or_create(campaign=tap.campaign)[0], place=place)
    _log(tap, f"The party is at {place or 'no place in particular'}", Kind.RULING)
