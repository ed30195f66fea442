from rsecampaign.campaigns.export_spec import FileCodec
from rsecampaign.rules.rocketship.character_file import CharacterFile
from rsecampaign.rules.rocketship.enemies import Figures
from sheets.game import Cast, Game

from . import (
    adoption,
    cast,
    charts,
    conditions,
    display,
    encounters,
    exports,
    files,
    printing,
    television,
)
from .actions import sessions
from .models import CastFigures
from .party_actions import PARTY_ACTIONS
from .prompts import fight_prompts, prompts
from .screen import SCREEN

ROCKETSHIP = Game(
    urls=("heroes/", "sheets.rocketship.urls"),
    api="sheets.rocketship.api.API",
    sheet_route="rocketship:sheet",
    builder_route="rocketship:builder",
    fight_route="rocketship:fight",
    card_template="rocketship/card.html",
    cards=display.party,
    card_version=display.card_version,
    start_session=sessions.start_session,
    end_session=sessions.end_session,
    cast=Cast(
        templates=cast.templates,
        create_figures=cast.create_figures,
        figures=cast.figures_of,
        figures_template="rocketship/figures.html",
        may_return=cast.may_return,
        schema=Figures,
        model=CastFigures,
    ),
    readings=adoption.readings,
    refit=adoption.refit,
    serials=(3, 4, 5, 5, 6, 6, 7, 7, 8),
    charts=charts.charts,
    screen=SCREEN,
    fight_prompts=fight_prompts,
    prompts=prompts,
    theme_template="themes/rocketship-empires.html",
    danger=encounters.danger,
    quick_fight=encounters.quick_fight,
    party_actions=PARTY_ACTIONS,
    bearers=conditions.bearers,
    condition_effects=conditions.EFFECTS,
    printout=printing.sheet,
    pocket_template="rocketship/pocket.html",
    public_fight=television.public_fight,
    promotions=television.promotions,
    tables=exports.TABLES,
    codec=FileCodec(files.write, files.read, CharacterFile),
)
