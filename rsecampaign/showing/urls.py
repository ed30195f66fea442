from django.urls import path

from . import views

urlpatterns = [
    path("showing/tray/", views.show_tray, name="show-tray"),
    path("showing/<number:page_id>/", views.show, name="show-page"),
    path("showing/away/", views.put_away, name="put-away"),
    path("showing/title/tray/", views.title_tray, name="title-card-tray"),
    path("showing/title/", views.set_title, name="set-title-card"),
    path("showing/previously/tray/", views.previously_tray, name="previously-tray"),
    path("showing/previously/", views.set_previously, name="set-previously"),
    path("showing/point/", views.point, name="point"),
    path("story/<number:page_id>/pins/tray/", views.pin_tray, name="pin-tray"),
    path("story/<number:page_id>/pins/", views.add_pin, name="add-pin"),
    path("story/pins/<number:pin_id>/move/", views.move_pin, name="move-pin"),
    path("story/pins/<number:pin_id>/hidden/", views.set_pin_hidden, name="set-pin-hidden"),
    path("story/pins/<number:pin_id>/remove/", views.remove_pin, name="remove-pin"),
]
