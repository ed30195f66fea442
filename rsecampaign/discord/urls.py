from django.urls import path

from . import views

urlpatterns = [
    path("", views.discord, name="discord"),
    path("connect/", views.connect, name="connect-discord"),
    path("disconnect/", views.disconnect, name="disconnect-discord"),
    path("topics/", views.choose_topics, name="discord-topics"),
    path("send/", views.send, name="send-to-discord"),
]
