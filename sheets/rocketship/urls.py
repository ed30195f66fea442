from django.urls import include, path

from .views import builder, calls, cast, cast_rolls, gear, growth, play, psi, rolls, sheet

app_name = "rocketship"

# Names use underscores so that templates can say `links.life_tray`.
for_a_hero = [
    path("", sheet.sheet, name="sheet"),
    path("numbers/", sheet.numbers, name="numbers"),
    path("adjust/", sheet.adjust, name="adjust"),
    path("lift/", sheet.lift, name="lift"),
    path("lift-complication/", sheet.lift_complication, name="lift_complication"),
    path("roll/tray/", rolls.tray, name="roll_tray"),
    path("roll/", rolls.roll, name="roll"),
    path("rung/tray/", psi.rung_tray, name="rung_tray"),
    path("rung/", psi.rung, name="rung"),
    path("spend/", rolls.spend, name="spend"),
    path("life/tray/", play.life_tray, name="life_tray"),
    path("life/", play.life, name="life"),
    path("shtick/tray/", play.shtick_tray, name="shtick_tray"),
    path("shtick/", play.shtick, name="shtick"),
    path("gear/tray/", gear.item_tray, name="item_tray"),
    path("gear/mark/", gear.mark, name="mark"),
    path("gear/reload/", gear.reload, name="reload"),
    path("gear/restock/", gear.restock, name="restock"),
    path("gear/treat/", gear.treat, name="treat"),
    path("gear/hand/", gear.hand, name="hand"),
    path("gear/drop/", gear.drop, name="drop"),
    path("gear/add/tray/", gear.add_tray, name="add_tray"),
    path("gear/add/", gear.add, name="add"),
    path("cash/tray/", gear.cash_tray, name="cash_tray"),
    path("cash/", gear.cash, name="cash"),
    path("languages/", growth.languages, name="languages"),
    path("studies/tray/", growth.studies_tray, name="studies_tray"),
    path("studies/", growth.study, name="study"),
    path("levels/1/", growth.creation_page, name="creation_page"),
    path("levels/1/choose/", growth.correct_creation, name="correct_creation"),
    path("levels/<number:level>/", growth.level_page, name="level_page"),
    path("levels/<number:level>/choose/", growth.choose_level, name="choose_level"),
]

urlpatterns = [
    path("call/tray/", calls.tray, name="call_tray"),
    path("call/", calls.call, name="call"),
    path("fight/", include("sheets.rocketship.fights.urls")),
    path("new/", builder.builder, name="builder"),
    path("new/<slug:step>/", builder.builder_step, name="builder_step"),
    path("cast/roll/tray/", cast_rolls.tray, name="cast_roll_tray"),
    path("cast/roll/", cast_rolls.roll, name="cast_roll"),
    path("cast/<number:page_id>/tray/", cast.figures_tray, name="figures_tray"),
    path("cast/<number:page_id>/", cast.set_figures, name="set_figures"),
    path("<number:hero_id>/", include(for_a_hero)),
]
