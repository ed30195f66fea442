from django.apps import AppConfig


class LeadOrGoldShipsConfig(AppConfig):
    name = "ships.lead_or_gold"
    label = "lead_or_gold_ships"
