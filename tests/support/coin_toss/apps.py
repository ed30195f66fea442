from django.apps import AppConfig


class CoinTossConfig(AppConfig):
    name = "tests.support.coin_toss"

    def ready(self):
        """A real game has these three as lines of the tables themselves."""
        from rsecampaign.rules.games import RULES
        from sheets.games import GAMES
        from tests.support.games import DRIVERS

        from . import game, rules

        RULES[rules.GAME] = rules.COIN_TOSS
        GAMES[rules.GAME] = game.COIN_TOSS
        DRIVERS[rules.GAME] = game.DRIVER
