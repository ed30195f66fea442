"""The renegades' part of the referee's screen."""

from rsecampaign.campaigns.live.pages import LivePage
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.rolls import COMPLEXITIES
from sheets.screen import LookupTable, ScreenParts, Shortcut

from .packs import rulebook_of
from .roster import roster_to_render
from .scene_buttons import CallForRoll, StartDuel, StartFight
from .views.fight import fight_page

LADDER = LookupTable(
    "Complexity",
    ["Task", "Win by", "In an attack"],
    [
        [name.capitalize(), needed, blow]
        for (needed, name), blow in zip(
            COMPLEXITIES.items(), ("Hit", "Disarm", "Fell"), strict=True
        )
    ],
    "An obstacle rolls a die for each word that describes it.",
)


def _fight(campaign: Campaign) -> LivePage | None:
    """Foes are played from the fight's page even before swords are drawn."""
    roster = roster_to_render(campaign)
    has_foes = len(roster.in_play) > len(roster.heroes)
    return fight_page(campaign, hero_cards=False) if roster.fight or has_foes else None


def _tables(campaign: Campaign) -> list[LookupTable]:
    book = rulebook_of(campaign)
    return [
        LADDER,
        LookupTable(
            "Weapons",
            ["Name", "Dice", "Damage", "Shots"],
            [
                [one.name, one.dice, one.damage.replace("special-", ""), one.shots or ""]
                for one in book.weapons.offered
            ],
        ),
        LookupTable(
            "Armor",
            ["Name", "Resist", "Penalty"],
            [[one.name, one.resist, one.penalty] for one in book.armor.offered],
        ),
        LookupTable(
            "Enemies",
            ["Name", "Rank", "Flaws"],
            [[one.name, len(one.virtues), ", ".join(one.flaws)] for one in book.enemies.offered],
        ),
    ]


SCREEN = ScreenParts(
    actions=(StartFight, StartDuel, CallForRoll),
    fight=_fight,
    stylesheets=["css/fight.css"],
    shortcuts=[
        Shortcut("Call for a roll", "gold:call_tray"),
        Shortcut("Roll for the cast", "gold:cast_roll_tray"),
        Shortcut("Bring on a foe", "gold:foe_tray"),
        Shortcut("Start a fight", "gold:start_tray", on_screen=False),
        Shortcut("Draw an episode", "gold:episode_tray", on_screen=False),
    ],
    date_route="gold:date_tray",
    tables=_tables,
)
