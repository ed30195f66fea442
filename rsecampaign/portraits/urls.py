from django.urls import path

from . import views

urlpatterns = [
    path("<slug:medium>/<slug:code>.svg", views.drawn_portrait, name="drawn-portrait"),
    path("<slug:medium>/shuffle/", views.shuffle, name="shuffle-portrait"),
]
