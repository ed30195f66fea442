"""The words of the demo's story. Numbers are those of sessions."""

from datetime import date
from typing import NamedTuple


class Part(NamedTuple):
    kind: str
    title: str
    enters: int | None
    """The session in which the page stops being hidden, if any."""
    tagline: str
    text: str
    secret: str = ""
    template: str = ""


ZHANG, ZEV, VIZ = "Khibor Zhang", "Commander Zev", "Viz'nakor"
MUTINY, CONVOY, CLAW = "Mutiny on Ceres Station", "The Phantom Convoy", "The Claw of Khibor Zhang"
LIL, CHART = "Dutch Lil", "Half of a star chart"

PARTS = [
    Part(
        "serial", MUTINY, 1, "Three nights, one airlock, and no way off the rock",
        "The miners of [[Ceres Station]] have not been paid since October, and somebody is "
        "handing out Martian rifles.",
    ),
    Part(
        "serial", CONVOY, 4, "Ships that leave full, arrive empty, and never stop on the way",
        "Six transports have reached [[Port Tharsis]] without a soul aboard. One of them "
        "carried [[Sam Okonkwo|Sam]]'s brother.",
    ),
    Part(
        "serial", CLAW, 8, "He has the other half, and he knows who has this one",
        "Whoever joins the two halves of [[Half of a star chart|the chart]] can find the "
        "last Atlantean shipyard. [[Khibor Zhang]] means to be first.",
        "The shipyard is still working, and has been for eleven thousand years.",
    ),
    Part("serial", "Slaves of the Sunken Star", None, "Something down there is awake", ""),
    Part(
        "person", ZHANG, 5, "Warlord of the Belt, and a generous host",
        "He wears a steel claw where a League gunboat took his hand, and he has never been "
        "heard to raise his voice.\n\n> “Stay to dinner, Mr. Walker. I am afraid I insist.”"
        "\n\nNever far from [[Viz'nakor]].",
        "The claw is Atlantean, and it is **growing**. It has reached the elbow. He wants "
        "the shipyard because he hopes that something there can take it off.",
        "warlord",
    ),
    Part(
        "person", ZEV, 1, "Red caste, of the Fahz'aduk Sept",
        "Armed the mutiny on [[Ceres Station]] to see what humans would do with rifles. "
        "[[Hank Calloway|Hank]] shot him through the visor. He remembers that.",
        "His clone line is failing. This body may be the last, and [[Mar'don]] knows it.",
        "martian-commander",
    ),
    Part(
        "person", VIZ, 4, "Martian envoy, with impeccable manners",
        "Signs the manifests at [[Port Tharsis]]. Collects gramophone records.",
        "He emptied the transports, and sold their passengers to [[Khibor Zhang]].",
        "martian-envoy",
    ),
    Part(
        "person", LIL, 1, "Keeps the Blue Comet, and everybody's secrets",
        "Knows the price of everything on [[Ceres Station]]. The party owes her for a piano.",
        "She reports every Tuesday to [[The Golden Dawn]].",
        "spy",
    ),
    Part(
        "person", "Mar'don", None, "Zev's rival in the Sept",
        "Offers the party a safe berth, and asks for nothing.",
        "Wants Zev dead one more time, by a human hand.",
        "martian-commander",
    ),
    Part(
        "place", "Ceres Station", 1, "Nine thousand miners and one decent bar",
        "A League outpost dug into the ice. Airlock Four now bears the name of "
        "[[Corporal Pike]].",
    ),
    Part(
        "place", "Port Tharsis", 4, "The only Martian city that admits humans",
        "Red dust, brass domes, and a curfew at second moonrise.",
    ),
    Part("place", "The Sunken Star", None, "The last Atlantean shipyard", "It is not on any map."),
    Part(
        "faction", "The Fahz'aduk Sept", 2, "A Martian house with more warships than heirs",
        "[[Commander Zev]] serves it, in one body after another.",
    ),
    Part(
        "faction", "The Golden Dawn", 6, "The League's psi agents",
        "Their offices face Scotland Yard. Their telegrams arrive a day before the news.",
    ),
    Part(
        "handout", "A telegram from London", 6, "Waiting at the hotel before you had booked it",
        "DO NOT DINE WITH ZHANG AGAIN STOP LOOK INSIDE THE GRAMOPHONE STOP A FRIEND",
    ),
    Part(
        "handout", CHART, 7, "Torn across, and older than the pyramids",
        "Found inside the gramophone of [[Viz'nakor]]. The course runs off the torn edge.",
    ),
    Part(
        "handout", "Zhang's ultimatum", None, "Broadcast in clear, on every band",
        "MY DEAR WALKER STOP YOUR HALF FOR THE BROTHER STOP YOU HAVE UNTIL VESTA RISES",
    ),
]  # fmt: skip

# Each serial's villain, and who and what it features.
BILLS = {
    MUTINY: (ZEV, [LIL, "Ceres Station", "The Fahz'aduk Sept"]),
    CONVOY: (VIZ, [ZHANG, ZEV, "Port Tharsis", "The Golden Dawn"]),
    CLAW: (ZHANG, [ZEV, "Mar'don", "Ceres Station", "The Sunken Star"]),
}


class Thread(NamedTuple):
    serial: str
    text: str
    raised: int
    tied: int | None = None
    hidden: bool = False


LOOSE_ENDS = [
    Thread(MUTINY, "Who is arming the miners?", 1, tied=3),
    Thread(MUTINY, "[[Dutch Lil]] is still owed a piano.", 3),
    Thread(CONVOY, "Where do the passengers go?", 4, tied=7),
    Thread(CONVOY, "[[Sam Okonkwo|Sam]]'s brother was sold to [[Khibor Zhang]].", 7),
    Thread(CLAW, "Who told the pirates our course?", 8),
    Thread(CLAW, "There is a beacon in the Martian tea.", 8, hidden=True),
]


class Night(NamedTuple):
    title: str
    day: date
    recap: str
    logic: tuple[int, ...] = ()
    """The heroes who spend a logic die, by their index in the party."""


NIGHTS = [
    Night(
        "Last Orders at the Blue Comet", date(1936, 1, 3),
        "A quiet drink on [[Ceres Station]] ended with a miner through the piano of "
        "[[Dutch Lil]]. His rifle was Martian, and still in its grease.",
    ),
    Night(
        "Eleven Minutes", date(1936, 1, 5),
        "The mutineers came for the air plant. [[Corporal Pike]] held Airlock Four alone "
        "while the others got the children out.\n\nIt was enough.",
        (0,),
    ),
    Night(
        "The Man in the Red Visor", date(1936, 1, 9),
        "A showman called [[Hank Calloway]] talked his way in, and put one bullet through "
        "[[Commander Zev]] at ninety yards. The miners have been paid.",
    ),
    Night(
        "Nobody Aboard", date(1936, 2, 2),
        "A transport docked at [[Port Tharsis]] with its soup still warm. [[Viz'nakor]] "
        "was *so* sorry not to be able to help.",
        (0, 1, 2),
    ),
    Night(
        "Dinner with the Claw", date(1936, 2, 11),
        "Seven courses with [[Khibor Zhang]], and out by the kitchen during the eighth.",
        (0, 1),
    ),
    Night(
        "A Face from the Grave", date(1936, 2, 19),
        "[[A telegram from London|A telegram]] sent us back to the embassy, where the new "
        "guard captain greeted Hank by name. It was [[Commander Zev]].",
        (2,),
    ),
    Night(
        "His Master's Voice", date(1936, 3, 1),
        "We went in as piano tuners. Inside the envoy's gramophone were the real manifests, "
        "and [[Half of a star chart|half of a star chart]].\n\n### What we know now\n\n"
        "- [[Viz'nakor]] emptied the transports.\n"
        "- [[Khibor Zhang]] bought everyone aboard, as diggers.\n"
        "- Sam's brother was **alive** in January.\n\n"
        "We left Mars in [[The Other Woman]], somewhat ahead of the police.",
        (0, 2),
    ),
    Night("Ambush off Ceres", date(1936, 3, 14), "", (0,)),
]  # fmt: skip

PLANS = (
    "1. Three fighters out of the sun. They want the chart, so they shoot to cripple.\n"
    "2. Show [[Zhang's ultimatum]].\n"
    "3. If the ship is badly hurt, [[Mar'don]] offers a berth at [[Vesta Dry Dock]]."
)

# Each: a place in the party, a session, whether it is shared, and the note.
NOTES = [
    (2, 2, True, "Pike asked me to post a letter. I have not been able to."),
    (1, 6, False, "He *knew* me. Do they remember the bullet? Buy a bigger gun."),
    (2, 7, True, "Manifest 31, line 212: **Okonkwo, E.** I am coming, little brother."),
    (0, 8, False, "Only [[Dutch Lil]] knew our course. Say nothing yet."),
]

# By the session that is its finale: a serial, and its last words.
ENDINGS = {
    3: (MUTINY, "The miners were paid. The undertaker was paid better."),
    7: (CONVOY, "Six ships came home empty. The seventh would not."),
}
