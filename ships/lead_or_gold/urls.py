from django.urls import include, path

from .views import hangar, rolls, yard

app_name = "crafts"

for_a_ship = [
    path("", hangar.ship, name="ship"),
    path("crew/tray/", hangar.crew_tray, name="crew_tray"),
    path("crew/", hangar.board, name="board"),
    path("join/", hangar.join, name="join"),
    path("pass/", hangar.pass_turn, name="pass_turn"),
    path("refit/", yard.refitting, name="refitting"),
    path("refit/save/", yard.refit, name="refit"),
    path("deleted/", yard.set_deleted, name="set_deleted"),
    path("roll/tray/", rolls.tray, name="roll_tray"),
    path("roll/", rolls.roll, name="roll"),
    path("damage/tray/", rolls.damage_tray, name="damage_tray"),
    path("damage/", rolls.place, name="place"),
    path("harm/", rolls.harm, name="harm"),
    path("overhaul/", rolls.overhaul, name="overhaul"),
]

urlpatterns = [
    path("", hangar.hangar, name="hangar"),
    path("new/", yard.builder, name="builder"),
    path("new/standing/", yard.standing, name="standing"),
    path("new/save/", yard.build, name="build"),
    path("newest/", yard.newest, name="newest"),
    path("battle/start/tray/", hangar.start_tray, name="start_tray"),
    path("battle/start/", hangar.start, name="start"),
    path("battle/rewind/tray/", hangar.rewind_tray, name="rewind_tray"),
    path("battle/end/", hangar.end, name="end"),
    path("<number:ship_id>/", include(for_a_ship)),
]
