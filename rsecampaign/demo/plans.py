"""The plan of the session under way in each of the demo's campaigns, and of the one after."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import Kind, Member, SeenBy
from rsecampaign.campaigns.taps import tapping
from rsecampaign.plans import actions
from rsecampaign.plans.buttons import kinds_of
from rsecampaign.plans.slots import session_slot, tonight
from rsecampaign.story.models import Page


class Draft(NamedTuple):
    title: str
    read_aloud: str
    notes: str
    buttons: Sequence[dict[str, Any]]
    """As they are stored, except that pages go by their titles."""
    done: bool = False
    sessions_ahead: int = 0


HEROES = [
    Draft(
        "Last orders at the Blue Comet",
        "The piano has been mended, and is playing by itself. Dutch Lil polishes one glass for "
        "a very long time.",
        "[[Dutch Lil]] has already sold their course. She is sorry, and it shows.",
        [{"kind": "call", "roll": "stat.perception", "difficulty": 5}],
        done=True,
    ),
    Draft(
        "A voice on every band",
        "The wireless crackles, though nobody has touched it. The voice is soft and unhurried, "
        "and it knows your names.",
        "[[Khibor Zhang]] means it. Anyone who keeps their head hears a dockyard siren behind "
        "him: he is at Vesta.",
        [
            {"kind": "show", "page": "Zhang's ultimatum"},
            {"kind": "call", "roll": "stat.will", "difficulty": 4},
            {"kind": "clock", "name": "Vesta rises", "segments": 6},
        ],
    ),
    Draft(
        "Three out of the sun",
        "Three specks leave the glare, wingtip to wingtip. They are painted black, with a steel "
        "claw on each nose.",
        "They want [[Half of a star chart|the chart]], so they shoot to cripple, then board. "
        "Each [[Void pirate]] gives up once the last fighter is gone.",
        [
            {"kind": "dogfight", "bogies": [{"id": "regular", "number": 2}, {"id": "green"}]},
            {"kind": "fight", "enemies": [{"id": "void-pirate", "number": 3}], "non_lethal": True},
        ],
    ),
    Draft(
        "A berth for nothing",
        "The Martian waits at the foot of the ramp, with a strongbox. “No charge,” he says. "
        "“I like to see a thing mended.”",
        "[[Mar'don]] asks only where [[Commander Zev]] will be on Thursday.",
        [
            {"kind": "show", "page": "Mar'don"},
            {"kind": "pay", "amount": 250, "reason": "Mar'don's gift"},
            {"kind": "reveal", "page": "Dutch Lil"},
        ],
    ),
    Draft(
        "Dinner is served",
        "The table is laid for six. One of the chairs has straps.",
        "Zhang takes off his glove with the soup.",
        [{"kind": "reveal", "page": "Khibor Zhang"}],
        sessions_ahead=1,
    ),
]
RENEGADES = [
    Draft(
        "The box speaks",
        "In the middle watch, something in the hold clears its throat.",
        "[[The Hollow Regent]] offers each of them what they miss most.",
        [
            {"kind": "show", "page": "The Hollow Regent"},
            {"kind": "call", "words": "Ancient, Patient, Sweet", "complexity": 2},
        ],
    ),
    Draft(
        "Boarders",
        "Grapnels bite the rail. The men who climb them cast no shadow.",
        "They go for the box, and step over anyone who lies still.",
        [
            {"kind": "fight", "enemies": [{"id": "hollow-soldier", "number": 2}]},
            {"kind": "loot", "name": "Galvanic lash"},
        ],
    ),
    Draft(
        "The run for Gallows Roads",
        "A sail to windward, and the Queen's colors above it.",
        "[[Captain Vane]] is aboard, if he lived.",
        [{"kind": "battle", "enemies": [{"id": "kestrel-scout"}]}, {"kind": "pay", "amount": 40}],
    ),
]


def prepare(referee: Member, drafts: Sequence[Draft]) -> None:
    campaign = referee.campaign
    pages = dict(campaign.pages.values_list("title", "pk"))
    for draft in drafts:
        slot = session_slot(campaign, tonight(campaign) + draft.sessions_ahead)
        with tapping(referee) as tap:
            words = {"read_aloud": draft.read_aloud, "notes": draft.notes}
            scene = actions.add_scene(tap, slot=slot, title=draft.title, **words)
            for button in draft.buttons:
                kind = kinds_of(campaign.game)[button["kind"]]
                named = [key for key in button if kind.rows.get(key) is Page]
                action = kind.model_validate(button | {key: pages[button[key]] for key in named})
                actions.add_button(tap, scene=scene, action=action)
            actions.set_done(tap, scene=scene, done=draft.done)
            # The last wording is the one that is kept.
            tap.log(Kind.TEXT, f"A scene for {slot}: {scene}", seen_by=SeenBy.REFEREES)
