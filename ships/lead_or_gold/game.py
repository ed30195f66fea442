from ships.game import Game

from . import fleet
from .summonses import summonses

LEAD_OR_GOLD = Game(
    hangar_route="crafts:hangar",
    post_of=fleet.post_of,
    card_template="lead_or_gold/ships/card.html",
    cards=fleet.crewed,
    summonses=summonses,
)
