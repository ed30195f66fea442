from django.apps import AppConfig


class RocketshipShipsConfig(AppConfig):
    name = "ships.rocketship"
    label = "rocketship_ships"
