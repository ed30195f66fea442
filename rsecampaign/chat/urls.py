from django.urls import path

from . import views

urlpatterns = [
    path("", views.send, name="send-words"),
    path("tray/", views.tray, name="words-tray"),
    path("unread/", views.unread, name="unread-words"),
    path("read/", views.mark_read, name="read-words"),
    path("<number:number>/take-back/", views.take_back, name="take-back-words"),
]
