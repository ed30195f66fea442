from django.urls import include, path

from . import views
from .games import GAMES

urlpatterns = [
    path("ships/", views.ships, name="ships"),
    path("ships/mine/", views.my_ship, name="my-post"),
    *(path(prefix, include(module)) for prefix, module in (one.urls for one in GAMES.values())),
]
