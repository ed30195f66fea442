from sheets.game import Cast, Game

from . import cast, charts, display, refit
from .actions import nights
from .fights.display import summonses

ROCKETSHIP = Game(
    sheet_route="rocketship:sheet",
    builder_route="rocketship:builder",
    fight_route="rocketship:fight",
    card_template="rocketship/card.html",
    cards=display.party,
    card_version=display.card_version,
    start_session=nights.start_session,
    end_session=nights.end_session,
    cast=Cast(
        templates=cast.templates,
        enlist=cast.enlist,
        figures=cast.figures_of,
        figures_template="rocketship/figures.html",
        may_return=cast.may_return,
    ),
    readings=refit.readings,
    refit=refit.refit,
    serials=(3, 4, 5, 5, 6, 6, 7, 7, 8),
    charts=charts.charts,
    call_route="rocketship:call_tray",
    summonses=summonses,
)
