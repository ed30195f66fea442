from ships.game import Game

from . import display, fleet

ROCKETSHIP = Game(
    hangar_route="vessels:hangar",
    post_of=fleet.post_of,
    card_template="rocketship/ships/card.html",
    cards=display.crewed_ships,
)
