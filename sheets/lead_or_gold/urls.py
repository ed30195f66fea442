from django.urls import include, path

from .views import builder, calendar, cast_rolls, contests, fight, foes, purse, rolls, sheet

app_name = "gold"

# Names use underscores so that templates can say `links.roll_tray`.
for_a_fighter = [
    path("roll/tray/", rolls.tray, name="roll_tray"),
    path("roll/", rolls.roll, name="roll"),
    path("choices/", builder.revision, name="revision"),
    path("choices/save/", builder.revise, name="revise"),
    path("tray/", sheet.adjust_tray, name="adjust_tray"),
    path("reload/", sheet.reload, name="reload"),
    path("take/", sheet.take, name="take"),
    path("drop/", sheet.drop, name="drop"),
    path("wear/", sheet.wear, name="wear"),
    path("cross/", sheet.cross, name="cross"),
    path("flaw/", sheet.flaw, name="flaw"),
    path("harm/", sheet.harm, name="harm"),
    path("wounds/", sheet.wounds, name="wounds"),
    path("purse/tray/", purse.tray, name="purse_tray"),
    path("gold/", purse.gold, name="gold"),
    path("plunder/", purse.plunder, name="plunder"),
    path("join/", fight.join, name="join"),
    path("wait/", fight.wait, name="wait"),
    path("pass/", fight.pass_turn, name="pass_turn"),
    path("name/", foes.rename, name="rename"),
    path("dismiss/", foes.dismiss, name="dismiss"),
]

urlpatterns = [
    path("new/", builder.builder, name="builder"),
    path("new/standing/", builder.standing, name="standing"),
    path("new/save/", builder.create, name="create"),
    path("newest/", builder.newest, name="newest"),
    path("<number:character_id>/", sheet.sheet, name="sheet"),
    path("fighters/<number:fighter_id>/", include(for_a_fighter)),
    path("rolls/<number:contest_id>/", contests.tray, name="contest"),
    path("rolls/<number:contest_id>/answer/", contests.answer, name="answer"),
    path("rolls/<number:contest_id>/call-off/", contests.call_off, name="call_off"),
    path("call/tray/", rolls.call_tray, name="call_tray"),
    path("call/", rolls.call, name="call"),
    path("fight/", fight.fight, name="fight"),
    path("fight/start/tray/", fight.start_tray, name="start_tray"),
    path("fight/start/", fight.start, name="start"),
    path("fight/move-on/", fight.move_on, name="move_on"),
    path("fight/rewind/tray/", fight.rewind_tray, name="rewind_tray"),
    path("fight/end/", fight.end, name="end"),
    path("scene/", fight.new_scene, name="new_scene"),
    path("foes/tray/", foes.tray, name="foe_tray"),
    path("foes/", foes.bring_on, name="bring_on"),
    path("cast/roll/tray/", cast_rolls.tray, name="cast_roll_tray"),
    path("cast/roll/", cast_rolls.roll, name="cast_roll"),
    path("cast/<number:page_id>/tray/", foes.figures_tray, name="figures_tray"),
    path("cast/<number:page_id>/", foes.set_figures, name="set_figures"),
    path("date/tray/", calendar.tray, name="date_tray"),
    path("date/", calendar.set_date, name="set_date"),
    path("episode/tray/", foes.episode_tray, name="episode_tray"),
]
