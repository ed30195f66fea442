"""Weapons, ammo, gear and cash."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.fights import Deed, Move
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.forms import IdField, LineField, MoneyField, NumberField, accepted, choices
from sheets.access import check_at_the_table

from ..actions import gear
from ..actions.health import check_wounded
from ..fights.from_sheet import in_fight, reload_weapon
from ..heroes import carried_item, in_play, played_hero, played_hero_and_ally
from ..models import Item
from .sheet import tray_context


class ItemForm(forms.Form):
    item = IdField()
    burst = forms.BooleanField(required=False)
    patient = IdField(required=False)


class RestockForm(forms.Form):
    quantity = NumberField(0, 9999, required=False)
    loaded = NumberField(0, 9999, required=False)
    spare = NumberField(0, 9999, required=False)
    reason = LineField(max_length=120, required=False)


class AddForm(forms.Form):
    name = LineField(label="Item")
    quantity = NumberField(1, gear.MOST_OF_ONE)
    buying = forms.BooleanField(required=False)


class HandForm(forms.Form):
    item = IdField()
    quantity = NumberField(1, gear.MOST_OF_ONE)
    to = IdField()


class CashForm(forms.Form):
    amount = MoneyField(label="Dollars")
    direction = forms.ChoiceField(choices=choices("gain", "spend"))
    reason = LineField(max_length=120, required=False)


@require_safe
def item_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    item = carried_item(hero, accepted(ItemForm(request.GET))["item"])
    counters = gear.COUNTERS if item.equipment.capacity else {"quantity": gear.COUNTERS["quantity"]}
    context = {
        "item": item,
        "counters": [(name, label, getattr(item, name)) for name, label in counters.items()],
        "ships": member.campaign.ships.filter(deleted_at=None),
        "allies": member.campaign.characters.at_the_table().exclude(pk=hero.pk),
        "patients": in_play(member.campaign).filter(damage__gt=0).exclude(pk=hero.pk),
    }
    return render(request, "rocketship/trays/item.html", tray_context(member, hero) | context)


@require_safe
def add_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    listed = sorted(hero.book.equipment.offered, key=lambda item: alphabetical(item.name))
    context = tray_context(member, hero) | {"listed": listed}
    return render(request, "rocketship/trays/add.html", context)


@require_safe
def cash_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    context = tray_context(member, played_hero(member, hero_id))
    return render(request, "rocketship/trays/cash.html", context)


def _item(request: HttpRequest, tap: Tap, hero_id: int) -> Item:
    return carried_item(played_hero(tap.member, hero_id), accepted(ItemForm(request.POST))["item"])


@tap_view
def mark(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    item = _item(request, tap, hero_id)
    gear.mark(tap, item=item, burst=accepted(ItemForm(request.POST))["burst"])


@tap_view
def reload(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    reload_weapon(tap, _item(request, tap, hero_id))


@tap_view
def restock(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    item, form = _item(request, tap, hero_id), accepted(RestockForm(request.POST))
    # Only what was edited, so that a round fired while the tray was open stays fired.
    counts = {
        counter: form[counter]
        for counter in gear.COUNTERS
        if form[counter] is not None and str(form[counter]) != request.POST.get(f"{counter}-shown")
    }
    gear.restock(tap, item=item, counts=counts, reason=form["reason"])


@tap_view
def drop(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    gear.drop(tap, item=_item(request, tap, hero_id))


@tap_view
def hand(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    form = accepted(HandForm(request.POST))
    hero, ally = played_hero_and_ally(tap.member, hero_id, form["to"])
    check_at_the_table(ally.character)
    gear.hand(tap, item=carried_item(hero, form["item"]), quantity=form["quantity"], to=ally)


@tap_view
def treat(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    form = accepted(ItemForm(request.POST))
    hero, patient = played_hero_and_ally(tap.member, hero_id, form["patient"])
    item, fighting = carried_item(hero, form["item"]), in_fight(tap.campaign, hero)
    if fighting:
        check_wounded(patient)
        move = Move(Deed.REMEDY, str(item.pk), fighting.id_of(patient))
        if fighting.perform(tap, move, system_dice):
            return
    gear.treat(tap, item=item, patient=patient)


@tap_view
def add(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    gear.add(tap, hero=played_hero(tap.member, hero_id), **accepted(AddForm(request.POST)))


@tap_view
def cash(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero, form = played_hero(tap.member, hero_id), accepted(CashForm(request.POST))
    amount = form["amount"] if form["direction"] == "gain" else -form["amount"]
    gear.pay(tap, hero=hero, amount=amount, reason=form["reason"])
