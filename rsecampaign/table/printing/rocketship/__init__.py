from ..game import Game
from . import heroes, ships

ROCKETSHIP = Game(
    sheet=heroes.sheet,
    shelves=ships.shelves,
    others={"ship": ships.ship, "packet": ships.packet, "cards": ships.deck, "hand": ships.hand},
)
