from sheets.game import Cast, Game

from . import cast, display
from .actions import nights
from .summonses import summonses

LEAD_OR_GOLD = Game(
    sheet_route="gold:sheet",
    builder_route="gold:builder",
    fight_route="gold:fight",
    card_template="lead_or_gold/card.html",
    cards=display.party,
    start_session=nights.start_session,
    end_session=lambda tap, fates, roller: [],
    cast=Cast(
        templates=cast.templates,
        enlist=cast.enlist,
        figures=cast.shown_figures,
        figures_template="lead_or_gold/figures.html",
        may_return=lambda page: False,
    ),
    readings=display.readings,
    call_route="gold:call_tray",
    summonses=summonses,
)
