from django.urls import URLPattern, URLResolver, include, path

from .views import changes, feeds, page, trays

for_a_night = [
    path("answer/", changes.answer, name="answer-date"),
    path("choose/", changes.choose, name="choose-date"),
    path("move/tray/", trays.tray, {"job": "move"}, name="move-night-tray"),
    path("move/", changes.move, name="move-night"),
    path("cancel/", changes.cancel, name="cancel-night"),
    path("put-back/", changes.put_back, name="put-night-back"),
]

in_a_campaign: list[URLPattern | URLResolver] = [
    path("", page.dates, name="dates"),
    path("propose/tray/", trays.tray, {"job": "propose"}, name="propose-dates-tray"),
    path("propose/", changes.propose, name="propose-dates"),
    path("set/tray/", trays.tray, {"job": "set"}, name="set-night-tray"),
    path("set/", changes.set_night, name="set-night"),
    path("regular/tray/", trays.tray, {"job": "regular"}, name="regular-night-tray"),
    path("regular/", changes.set_regular, name="set-regular-night"),
    path("regular/stop/", changes.stop_regular, name="stop-regular-night"),
    path("nights/<slug:night>/", include(for_a_night)),
]

urlpatterns = [
    path("account/calendar/", feeds.calendar, name="calendar"),
    path("calendar/<slug:token>.ics", feeds.feed, name="calendar-feed"),
    path("campaigns/<number:campaign_id>/dates/", include(in_a_campaign)),
]
