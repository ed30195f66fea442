"""Money into and out of the party's purse."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.money import share_equally
from rsecampaign.rules.numbers import MOST_MONEY
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed
from rsecampaign.web.errors import NotFound
from sheets.game import PartyActions, PurseWords
from sheets.games import game_of
from sheets.models import Character

from .models import LedgerLine


def money_of(campaign: Campaign) -> PartyActions:
    if actions := game_of(campaign).party_actions:
        return actions
    raise NotFound("This game has no money.")


def words_of(campaign: Campaign) -> PurseWords:
    return money_of(campaign).purse


@cached_per_render
def balance_of(campaign: Campaign) -> Decimal:
    return campaign.ledger.order_by("-pk").values_list("balance", flat=True).first() or Decimal(0)


def record(tap: Tap, amount: Decimal, reason: str, day: date | None = None) -> str:
    """Writes a line of the ledger, unless the sum is 0. Returns the balance, for the log."""
    campaign, words = tap.campaign, words_of(tap.campaign)
    held = balance_of(campaign)
    if not 0 <= (balance := held + amount) <= MOST_MONEY:
        sums = f"{words.write(held)}, and the sum is {words.write(abs(amount))}"
        raise Refusal(f"{words.title} holds {sums}, so that is too much.")
    if amount:
        day = day or clock_of(campaign).day
        tap.create(
            LedgerLine(campaign=campaign, day=day, amount=amount, balance=balance, reason=reason)
        )
    return f"{words.write(balance)} in {words.name}"


def pay_in(tap: Tap, *, amount: Decimal, reason: str, character: Character | None = None) -> None:
    """Adds to the purse, from a character's pocket or else from outside the party."""
    money = money_of(tap.campaign)
    written = money.purse.write(amount)
    if not character:
        now = record(tap, amount, reason or "Sundry takings")
        tap.log(Kind.PLAY, f"The party gains {written}{_aside(reason)}: {now}")
        return
    money.pay(tap, character, -amount, "")
    now = record(tap, amount, _with(f"From {character.name}", reason))
    tap.log(Kind.PLAY, f"{character.name} pays in {written}{_aside(reason)}: {now}")


def draw_out(tap: Tap, *, amount: Decimal, reason: str, character: Character | None = None) -> None:
    """Takes from the purse, into a character's pocket or else to be spent."""
    money = money_of(tap.campaign)
    written = money.purse.write(amount)
    if not character:
        now = record(tap, -amount, reason or "Sundry expenses")
        tap.log(Kind.PLAY, f"The party spends {written}{_aside(reason)}: {now}")
        return
    now = record(tap, -amount, _with(f"To {character.name}", reason))
    money.pay(tap, character, amount, "")
    tap.log(Kind.PLAY, f"{character.name} draws {written}{_aside(reason)}: {now}")


def share(tap: Tap, *, amount: Decimal, characters: Sequence[Character], reason: str = "") -> None:
    """Gives each an equal share of `amount`. The odd coins stay in the purse."""
    money = money_of(tap.campaign)
    if not characters:
        raise Refusal("Choose who is to have a share.")
    each, left = share_equally(amount, len(characters), money.coin)
    if not each:
        raise Refusal(f"That would leave each of the {len(characters)} with nothing.")
    names = listed(one.name for one in characters)
    now = record(tap, left - amount, _with(f"Shares for {names}", reason))
    for character in characters:
        money.pay(tap, character, each, "")
    tap.log(
        Kind.PLAY, f"A share of {money.purse.write(each)} goes to {names}{_aside(reason)}: {now}"
    )


def _with(what: str, reason: str) -> str:
    return f"{what}: {reason}" if reason else what


def _aside(reason: str) -> str:
    return f" ({reason})" if reason else ""
