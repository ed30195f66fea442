from django.http import HttpResponse
from django.urls import path, reverse

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, render_live, render_static
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.packs import book_of
from rsecampaign.rules.dice import Die, ShownRoll, system_dice
from sheets import calls
from sheets.access import editable_character, find_character

from .rules import Rulebook


def member_here(request, campaign_id):
    member = member_of(request, campaign_id)
    book_of(member.campaign, Rulebook)
    return member


def builder(request, campaign_id):
    return render_static(request, member_here(request, campaign_id), "campaigns/base.html", {})


def sheet(request, campaign_id, character_id):
    return render_live(request, member_here(request, campaign_id), sheet_page, character_id)


def sheet_page(campaign, character_id):
    character = find_character(campaign, character_id)

    def context(viewer):
        return {"character": character, "notes": character.notes if viewer.can_edit else ""}

    return LivePage("coin_toss/sheet.html", ["sheet"], context, "sheet", character.player_id)


def tray(request, campaign_id, character_id):
    editable_character(member_here(request, campaign_id), character_id)
    return HttpResponse("The referee calls for this roll" if "call" in request.GET else "Toss")


@tap_view
def roll(request, tap, character_id):
    character = editable_character(tap.member, character_id)
    calls.answer(tap, request.POST, character=character)
    tap.change(character.gambler, tosses=character.gambler.tosses + 1)
    coin = Die("normal", 4, *system_dice(1))
    toss = ShownRoll((coin,), "Heads" if coin.hit else "Tails", "", coin.hit)
    tap.log(Kind.ROLL, f"{character.name} tosses", rolls=[toss])


@tap_view
def call(request, tap):
    called = calls.chosen_characters(as_referee(tap.member).campaign, request.POST.getlist("who"))
    trays = {one: reverse("toss:tray", args=[one.campaign_id, one.pk]) + "?" for one in called}
    calls.call(tap, label="a toss", trays=trays)


app_name = "toss"
urlpatterns = [
    path("new/", builder, name="builder"),
    path("call/", call, name="call"),
    path("<number:character_id>/", sheet, name="sheet"),
    path("<number:character_id>/tray/", tray, name="tray"),
    path("<number:character_id>/roll/", roll, name="roll"),
]
