"""The story of the demo's second campaign."""

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.story.actions import serials

from .story import write_page, write_up
from .tale import Part

PARTS = [
    Part(
        "serial", "A Price on Every Head", 1, "The Crown pays better for some pirates than others",
        "[[Captain Vane]] has taken the Queen's pardon, and earns it one old friend at a time.",
    ),
    Part(
        "person", "Captain Vane", 1, "Once a Renegade, now a privateer",
        "Taught [[Lord Dragon]] to fence, and kept one lesson back.",
        "His pardon was signed by [[The Regent]], not by the Queen.",
        "corsair-captain",
    ),
    Part("place", "Gallows Reach", 1, "A free port on a tethered moon", "No warrant runs here."),
    Part("person", "The Regent", None, "Never seen to eat", "", "", "the-hollow-regent"),
]  # fmt: skip
RECAP = (
    "We put in at [[Gallows Reach]] for a new mast, and found [[Captain Vane]] buying the drinks. "
    "[[Molly Farthing]] counted the marines behind the curtain, and we left by the roof."
)


def set_the_scene(referee: Member) -> None:
    serial, villain, *others = (write_page(referee, one, hidden=not one.enters) for one in PARTS)
    with tapping(referee) as tap:
        serials.set_plan(
            tap, serial=serial, opens_with=1, episodes=4, villain=villain, featuring=others
        )
    with tapping(referee) as tap:
        serials.add_loose_end(tap, serial=serial, text="Who signed the pardon?", hidden=False)
    write_up(referee, 1, title="The Drinks Are on Vane", text=RECAP)
