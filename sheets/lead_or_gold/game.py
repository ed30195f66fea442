from rsecampaign.campaigns.export_spec import FileCodec
from rsecampaign.rules.lead_or_gold.character_file import CharacterFile
from rsecampaign.rules.lead_or_gold.pack import Figures
from sheets.game import Cast, Game

from . import cast, conditions, display, encounters, exports, files, printing, television
from .actions import sessions
from .models import CastFigures
from .party_actions import PARTY_ACTIONS
from .prompts import prompts
from .screen import SCREEN

LEAD_OR_GOLD = Game(
    urls=("renegades/", "sheets.lead_or_gold.urls"),
    api="sheets.lead_or_gold.api.API",
    sheet_route="gold:sheet",
    builder_route="gold:builder",
    fight_route="gold:fight",
    card_template="lead_or_gold/card.html",
    cards=display.party,
    card_version=display.card_version,
    start_session=sessions.start_session,
    leave_play=sessions.leave_play,
    cast=Cast(
        templates=cast.templates,
        create_figures=cast.create_figures,
        figures=cast.shown_figures,
        figures_template="lead_or_gold/figures.html",
        may_return=lambda page: False,
        schema=Figures,
        model=CastFigures,
    ),
    readings=display.readings,
    screen=SCREEN,
    fight_prompts=prompts,
    theme_template="themes/lead-or-gold.html",
    danger=encounters.danger,
    quick_fight=encounters.quick_fight,
    party_actions=PARTY_ACTIONS,
    bearers=conditions.bearers,
    condition_effects=conditions.EFFECTS,
    printout=printing.sheet,
    pocket_template="lead_or_gold/pocket.html",
    public_fight=television.public_fight,
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read, CharacterFile),
)
