from ships.game import Game

from . import display, fleet, refit
from .mock_up import mock_up

ROCKETSHIP = Game(
    hangar_route="vessels:hangar",
    post_of=fleet.post_of,
    readings=refit.readings,
    refit=refit.refit,
    illustrations={"packets": mock_up},
    card_template="rocketship/ships/card.html",
    cards=display.crewed_ships,
)
