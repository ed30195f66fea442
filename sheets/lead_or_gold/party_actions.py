"""The sheet's own actions, for doing one to several characters."""

from decimal import Decimal

from rsecampaign.campaigns.clock import check_calm
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.harm import penalties
from rsecampaign.rules.lead_or_gold.pack import UNARMED
from rsecampaign.rules.words import sentences
from sheets.game import PartyActions, PurseWords
from sheets.models import Character

from .actions import health, purse, turns
from .models import Fighter
from .packs import rulebook_of
from .roster import Roster


def _pay(tap: Tap, character: Character, amount: Decimal, reason: str) -> None:
    fighter = Roster(tap.campaign).hero(character.pk)
    purse.pay(tap, fighter=fighter, amount=int(amount), reason=reason)


def _goods(campaign: Campaign) -> list[str]:
    return [one.name for one in rulebook_of(campaign).weapons.current if one.id != UNARMED]


def _give(tap: Tap, character: Character, name: str, quantity: int) -> None:
    purse.gain(tap, fighter=Roster(tap.campaign).hero(character.pk), name=name, quantity=quantity)


def _hurt(tap: Tap, character: Character, points: int, harm: str) -> None:
    fighter = Roster(tap.campaign).hero(character.pk)
    hurt = health.wound(tap, fighter, *penalties(harm, points))
    tap.log(Kind.RULING, f"{fighter.name} is hurt by {points}: {hurt}")


def _heal(tap: Tap, character: Character, points: int) -> None:
    fighter = Roster(tap.campaign).hero(character.pk)
    spare = points - fighter.lasting
    said = [health.heal(tap, fighter, points)] if fighter.lasting or fighter.felled else []
    if spare > 0 and (was := fighter.temporary):
        # Otherwise the last blow of one scene would spoil the first roll of the next.
        tap.change(fighter, temporary=max(0, was - spare))
        said.append(f"{fighter.name}'s temporary penalty goes from {was} to {fighter.temporary}")
    if said:
        tap.log(Kind.RULING, sentences(*said))


def _rest(tap: Tap, character: Character, days: int) -> None:
    check_calm(tap)
    fighter = Roster(tap.campaign).hero(character.pk)
    loaded = Fighter.stored([Arm(arm.weapon) for arm in fighter.arms])
    if fighter.temporary or fighter.felled or loaded != fighter.weapons:
        tap.change(fighter, temporary=0, felled=False, weapons=loaded)
        tap.log(Kind.RULING, f"{fighter.name} is rested and reloaded")


def _move_on(tap: Tap) -> str:
    return turns.advance_if_done(tap, Roster(tap.campaign))


PARTY_ACTIONS = PartyActions(
    money="Gold",
    coin=Decimal(1),
    purse=PurseWords(
        write=lambda amount: f"{amount:,.0f} gold",
        tab="Plunder",
        name="the common chest",
        ledger="The quartermaster's book",
        debts="Dues",
        a_debt="the governor's cut",
        pay_in="Add plunder",
        draw_out="Take out",
        share="Divide the plunder",
    ),
    pay=_pay,
    goods=_goods,
    give=_give,
    harms={"club": "As a club", "sword": "As a sword", "rifle": "As a rifle"},
    hurt=_hurt,
    heal=_heal,
    rest=_rest,
    after_wounds=_move_on,
    hint="The number is the blow's margin, or the lasting penalty healed. "
    "A rest lifts temporary penalties, raises the felled and reloads.",
)
