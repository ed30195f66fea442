from django.urls import include, path

from .views import hits, moves, screen, turns

for_a_fighter = [
    path("tray/", moves.tray, name="fighter_tray"),
    path("declare/", moves.declare, name="declare"),
    path("bid/", moves.bid, name="bid"),
    path("turn/tray/", turns.tray, name="turn_tray"),
    path("turn/", turns.take_turn, name="take_turn"),
    path("rung/tray/", turns.rung_tray, name="fight_rung_tray"),
    path("rung/", turns.rung, name="fight_rung"),
    path("react/", hits.react, name="react"),
    path("decline/", hits.decline, name="decline"),
    path("pass/", turns.pass_turn, name="pass"),
    path("name/", screen.rename, name="rename_fighter"),
    path("rule/", screen.rule, name="rule_on_fighter"),
]

urlpatterns = [
    path("", screen.page, name="fight"),
    path("muster/tray/", screen.muster_tray, name="muster_tray"),
    path("start/", screen.start, name="start_fight"),
    path("reinforce/", screen.reinforce, name="reinforce"),
    path("step/", screen.step, name="step"),
    path("end/", screen.end, name="end_fight"),
    path("rewind/tray/", screen.rewind_tray, name="rewind_tray"),
    path("hit/tray/", hits.tray, name="hit_tray"),
    path("hit/", hits.amend, name="amend_hit"),
    path("<number:fighter_id>/", include(for_a_fighter)),
]
