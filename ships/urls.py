from django.urls import include, path

from . import views

urlpatterns = [
    path("ships/", views.ships, name="ships"),
    path("ships/mine/", views.my_post, name="my-post"),
    path("vessels/", include("ships.rocketship.urls")),
    path("harbor/", include("ships.lead_or_gold.urls")),
]
