from django.urls import path

from .views import counters, dice, fights, party, tables

urlpatterns = [
    path("dice/tray/", dice.tray, name="dice-tray"),
    path("dice/", dice.roll, name="roll-dice"),
    path("counters/tray/", counters.tray, name="counters-tray"),
    path("counters/", counters.start, name="start-counter"),
    path("counters/<number:counter_id>/tray/", counters.edit_tray, name="counter-tray"),
    path("counters/<number:counter_id>/", counters.revise, name="revise-counter"),
    path("counters/<number:counter_id>/advance/", counters.advance, name="advance-counter"),
    path("counters/<number:counter_id>/remove/", counters.remove, name="remove-counter"),
    path("tables/tray/", tables.tray, name="tables-tray"),
    path("tables/roll/", tables.roll, name="roll-table"),
    path("tables/read/<slug:key>/", tables.page, name="random-table"),
    path("tables/new/tray/", tables.edit_tray, name="new-table-tray"),
    path("tables/new/", tables.write, name="new-table"),
    path("tables/<number:table_id>/tray/", tables.edit_tray, name="table-tray"),
    path("tables/<number:table_id>/", tables.write, name="write-table"),
    path("tables/<number:table_id>/remove/", tables.remove, name="remove-table"),
    path("tables/results/latest/", tables.latest_result, name="table-result"),
    path("tables/results/<number:result_id>/cast/", tables.add_to_cast, name="cast-result"),
    path("tables/results/<number:result_id>/give/", tables.give, name="give-result"),
    path("party/pay/tray/", party.tray, {"job": "pay"}, name="pay-tray"),
    path("party/pay/", party.pay, name="pay-party"),
    path("party/give/", party.give, name="give-party"),
    path("party/health/tray/", party.tray, {"job": "health"}, name="health-tray"),
    path("party/health/", party.health, name="party-health"),
    path("quick-fight/tray/", fights.tray, name="quick-fight-tray"),
    path("quick-fight/danger/", fights.danger, name="quick-fight-danger"),
    path("quick-fight/", fights.start, name="quick-fight"),
]
