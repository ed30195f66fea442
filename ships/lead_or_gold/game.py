from ships.game import Game

from . import fleet, plans
from .summonses import summonses

LEAD_OR_GOLD = Game(
    hangar_route="crafts:hangar",
    post_of=fleet.post_of,
    card_template="lead_or_gold/ships/card.html",
    cards=fleet.crewed,
    illustrations={"ships": plans.drawing},
    summonses=summonses,
)
