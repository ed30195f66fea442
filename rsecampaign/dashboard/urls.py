from django.urls import URLPattern, URLResolver, include, path

from .views import commands, home, party, screen, sessions

for_a_session = [
    path("start/", sessions.start, name="start-session"),
    path("end/", sessions.end, name="end-session"),
    path("correct/", sessions.correct, name="correct-session"),
    path("end/tray/", sessions.session_tray, {"job": "end"}, name="end-session-tray"),
    path("settle/tray/", sessions.session_tray, {"job": "settle"}, name="settle-session-tray"),
    path("correct/tray/", sessions.session_tray, {"job": "correct"}, name="correct-session-tray"),
]

in_a_campaign: list[URLPattern | URLResolver] = [
    path("", party.party, name="party"),
    path("referee/", screen.referee_screen, name="referee"),
    path("referee/tables/", screen.tables_tray, name="lookups-tray"),
    path("referee/place/tray/", screen.place_tray, name="place-tray"),
    path("referee/place/", screen.set_place, name="set-place"),
    path("referee/notes/", screen.save_notes, name="save-scratch-notes"),
    path("awaiting/", home.awaiting, name="awaiting"),
    path("commands/", commands.tray, name="commands"),
    path("sessions/start/tray/", sessions.start_tray, name="start-session-tray"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("sessions/<number:number>/", include(for_a_session)),
]


urlpatterns = [
    path("", home.home, name="home"),
    path("campaigns/new/", home.new_campaign, name="new-campaign"),
    path("campaigns/<number:campaign_id>/", include(in_a_campaign)),
]
