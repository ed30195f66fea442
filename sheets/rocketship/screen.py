"""The heroes' part of the referee's screen."""

from rsecampaign.campaigns.live.pages import LivePage
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.enemies import TO_HIT
from rsecampaign.rules.rocketship.levels import SESSIONS_NEEDED
from rsecampaign.rules.rocketship.pools import pool_odds, skill_pool, stat_target
from rsecampaign.rules.words import percent
from sheets.screen import LookupTable, ScreenParts, Shortcut

from .actions.calls import ROLLED
from .fights.lineup import lineup_if_any
from .fights.views.screen import fight_page
from .packs import rulebook_of
from .scene_buttons import CallForRoll, StartFight

USUAL_STAT, USUAL_RANKS = 2, (1, 2, 4)


def _fight(campaign: Campaign) -> LivePage | None:
    return fight_page(campaign) if lineup_if_any(campaign) else None


def _chance(difficulty: int, ranks: int) -> str:
    pool = skill_pool(stat=USUAL_STAT, ranks=ranks, difficulty=difficulty)
    return percent(1 - pool_odds(pool)[0])


LADDER = LookupTable(
    "Difficulty",
    ["Die needs", *(f"Rank {ranks}" for ranks in USUAL_RANKS)],
    [
        [f"{number} {name}", *(_chance(number, ranks) for ranks in USUAL_RANKS)]
        for number, name in ROLLED.items()
    ],
    f"The chance of at least one success, with a stat of {USUAL_STAT}.",
)


def _tables(campaign: Campaign) -> list[LookupTable]:
    book = rulebook_of(campaign)
    return [
        LADDER,
        LookupTable(
            "To hit",
            ["Target", "Difficulty"],
            [[kind.title(), number] for kind, number in TO_HIT.items() if kind != "vehicle"],
            "A vehicle is hit on its model's number. Cover adds 1, up to 6.",
        ),
        LookupTable(
            "The stat die", ["Stat", "Needs"], [[stat, stat_target(stat)] for stat in range(1, 6)]
        ),
        LookupTable(
            "Enemies",
            ["Name", "Life", "To hit", "Attacks"],
            [
                [
                    one.name,
                    one.life,
                    one.to_hit,
                    ", ".join(f"{way.name} {way.ranks} ×{way.multiplier}" for way in one.attacks),
                ]
                for one in book.enemies.offered
            ],
            "An attack has its ranks, then its multiplier.",
        ),
        LookupTable("Levels", ["Level", "Sessions survived"], list(enumerate(SESSIONS_NEEDED, 1))),
    ]


SCREEN = ScreenParts(
    actions=(StartFight, CallForRoll),
    fight=_fight,
    stylesheets=["css/fight.css"],
    shortcuts=[
        Shortcut("Call for a roll", "rocketship:call_tray"),
        Shortcut("Roll for the cast", "rocketship:cast_roll_tray"),
        Shortcut("Start a fight", "rocketship:muster_tray"),
    ],
    tables=_tables,
)
