from django.urls import URLPattern, URLResolver, include, path

from .views import dogfight, hangar, overview, panel, port, rolls, voyage

app_name = "vessels"

at_a_station = [
    path("", panel.panel, name="panel"),
    path("pool/", panel.pool_tray, name="pool_tray"),
    path("dice/", panel.move_die, name="move_die"),
    path("dice/suggested/", panel.lay_out, name="lay_out"),
    path("ready/", panel.set_ready, name="set_ready"),
    path("try/", panel.try_control, name="try_control"),
    path("reveal/", panel.reveal, name="reveal"),
    path("seat/tray/", overview.seat_tray, name="seat_tray"),
    path("seat/", overview.take_seat, name="take_seat"),
    path("seat/leave/", overview.leave_seat, name="leave_seat"),
    path("cards/", rolls.hand_tray, name="hand_tray"),
    path("card/tray/", rolls.card_tray, name="card_tray"),
    path("card/", rolls.fly, name="fly"),
    path("fire/tray/", rolls.fire_tray, name="fire_tray"),
    path("fire/", rolls.fire, name="fire"),
    path("work/tray/", rolls.work_tray, name="work_tray"),
    path("work/", rolls.work, name="work"),
    path("countermeasure/", rolls.decoy, name="decoy"),
]

in_port = [
    path("", port.office, name="port"),
    path("ready/", port.make_ready, name="make_ready"),
    path("gear/tray/", port.gear_tray, name="gear_tray"),
    path("buy/", port.buy, name="buy"),
    path("sell/tray/", port.ruling_tray, {"what": "sale"}, name="sale_tray"),
    path("sell/", port.sell, name="sell"),
    path("freight/", port.take_freight, name="take_freight"),
    path("deliver/", port.deliver, name="deliver"),
    path("tariff/tray/", port.ruling_tray, {"what": "tariff"}, name="tariff_tray"),
    path("tariff/", port.set_tariff, name="set_tariff"),
    path("ware/tray/", port.ruling_tray, {"what": "ware"}, name="ware_tray"),
    path("ware/", port.write_ware, name="write_ware"),
    path("offer/tray/", port.ruling_tray, {"what": "offer"}, name="offer_tray"),
    path("offer/", port.write_offer, name="write_offer"),
    path("offer/withdraw/", port.withdraw_offer, name="withdraw_offer"),
    path("roll/", port.roll_again, name="roll_port"),
]

on_a_ship: list[URLPattern | URLResolver] = [
    path("", overview.overview, name="overview"),
    path("hold/tray/", overview.cargo_tray, name="cargo_tray"),
    path("hold/load/", overview.load, name="load"),
    path("hold/stow/", overview.stow, name="stow"),
    path("hold/unload/", overview.unload, name="unload"),
    path("manage/", hangar.manage_tray, name="manage_ship"),
    path("name/", hangar.rename, name="rename_ship"),
    path("deleted/", hangar.set_deleted, name="set_ship_deleted"),
    path("mark/tray/", panel.mark_tray, name="mark_tray"),
    path("mark/", panel.mark, name="mark_track"),
    path("box/tray/", panel.box_tray, name="box_tray"),
    path("box/", panel.set_box, name="set_box"),
    path("maneuver/", voyage.maneuver, name="maneuver"),
    path("cruise/tray/", voyage.cruise_tray, name="cruise_tray"),
    path("cruise/", voyage.cruise, name="cruise"),
    path("wait/", voyage.wait, name="wait"),
    path("resupply/", voyage.resupply, name="resupply"),
    path("repair/", voyage.repair, name="repair"),
    path("chore/tray/", voyage.chore_tray, name="chore_tray"),
    path("chore/", voyage.chore, name="chore"),
    path("scramble/", dogfight.scramble, name="scramble"),
    path("port/", include(in_port)),
    path("stations/<slug:station>/", include(at_a_station)),
]

in_the_dogfight = [
    path("", dogfight.dogfight, name="dogfight"),
    path("start/tray/", dogfight.start_tray, name="start_tray"),
    path("start/", dogfight.start, name="start_dogfight"),
    path("rewind/tray/", dogfight.rewind_tray, name="rewind_tray"),
    path("air/", dogfight.set_air, name="set_air"),
    path("step/", dogfight.step, name="step"),
    path("withdraw/", dogfight.withdraw, name="withdraw"),
    path("finish/", dogfight.finish, name="finish_dogfight"),
    path("bogie/add/", dogfight.add_bogie, name="add_bogie"),
    path("bogie/tray/", dogfight.bogie_tray, name="bogie_tray"),
    path("bogie/direct/", dogfight.direct_bogie, name="direct_bogie"),
    path("bogie/name/", dogfight.rename_bogie, name="rename_bogie"),
    path("bogie/mark/", dogfight.mark_bogie, name="mark_bogie"),
]

urlpatterns = [
    path("", hangar.hangar, name="hangar"),
    path("packet/", hangar.packet_tray, name="packet_tray"),
    path("launch/", hangar.launch, name="launch"),
    path("newest/", hangar.newest_ship, name="newest_ship"),
    path("clock/tray/", hangar.clock_tray, name="clock_tray"),
    path("clock/", hangar.set_clock, name="set_clock"),
    path("dogfight/", include(in_the_dogfight)),
    path("<number:ship_id>/", include(on_a_ship)),
]
