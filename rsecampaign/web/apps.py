from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import IntConverter


class NumberConverter(IntConverter):
    """`<number:name>` in a route: never too large for a database column to compare."""

    regex = "[0-9]{1,15}"


class WebConfig(AppConfig):
    name = "rsecampaign.web"

    def ready(self) -> None:
        register_converter(NumberConverter, "number")
