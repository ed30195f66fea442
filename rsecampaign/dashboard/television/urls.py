from django.urls import path

from . import views

urlpatterns = [
    path("tv/<slug:token>/", views.television, name="television"),
    path("tv/<slug:token>/<number:picture_id>/", views.picture, name="television-portrait"),
    path("campaigns/<number:campaign_id>/television/", views.setup, name="television-setup"),
    path("campaigns/<number:campaign_id>/television/link/", views.set_link, name="set-television"),
]
