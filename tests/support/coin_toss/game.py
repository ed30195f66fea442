from rsecampaign.campaigns.export_spec import ExportedTable, FileBody, FileCodec, ParsedFile
from rsecampaign.campaigns.packs import any_book_of
from sheets.game import Cast, Game
from sheets.models import Character
from sheets.printouts import Printout
from tests.support.games import Driver

from .models import Gambler


def recruit(tap, name):
    character = Character.objects.create(campaign=tap.campaign, player=tap.member, name=name)
    return Gambler.objects.create(character=character).pk


def read(book, document):
    def place(tap, character):
        Gambler.objects.create(character=character, tosses=document["tosses"])

    return ParsedFile(document["name"], ["A gambler"], [], place)


COIN_TOSS = Game(
    urls=("gamblers/", "tests.support.coin_toss.urls"),
    sheet_route="toss:sheet",
    builder_route="toss:builder",
    fight_route="party",
    theme_template="coin_toss/parts.html",
    card_template="coin_toss/parts.html#card",
    cards=lambda campaign: list(campaign.characters.in_play()),
    cast=Cast(
        templates=lambda campaign: any_book_of(campaign).enemies.offered,
        create_figures=lambda tap, page, template: None,
        figures=lambda page: "A coin",
        figures_template="coin_toss/parts.html#figures",
        may_return=lambda page: False,
    ),
    printout=lambda campaign, character: Printout("Sheet", "coin_toss/parts.html#credit", {}),
    tables={Gambler: ExportedTable()},
    codec=FileCodec(lambda member, character: FileBody({"tosses": character.gambler.tosses}), read),
)
DRIVER = Driver(("toss",), recruit, lambda character: character.pk, {}, {}, "cheat")
