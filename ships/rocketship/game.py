from ships.game import Game

from . import display, fleet, refit

ROCKETSHIP = Game(
    hangar_route="vessels:hangar",
    post_of=fleet.post_of,
    readings=refit.readings,
    refit=refit.refit,
    card_template="rocketship/ships/card.html",
    cards=display.crewed_ships,
)
