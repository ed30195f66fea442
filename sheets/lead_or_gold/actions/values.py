"""Making a character, and changing their virtues and flaws."""

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.pack import STARTING_FLAWS, Choices
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.values import MOST_FLAWS, among
from rsecampaign.rules.portraits import INK, Parts
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import listed
from sheets.models import Character

from ..models import Fighter
from ..packs import rulebook_of
from ..roster import Roster
from .turns import check_no_fight


def _columns(choices: Choices) -> dict[str, object]:
    return choices.model_dump(mode="json", exclude={"weapons", "armor"})


def _checked(book: Rulebook, choices: Choices, culture_was: str = "") -> Choices:
    choices = book.tidied(choices)
    refuse_any([cause for _, cause in book.choice_faults(choices)])
    if choices.culture != culture_was and choices.culture in book.cultures:
        book.cultures.find_offered(choices.culture)
    return choices


def create(
    tap: Tap, *, name: str, choices: Choices, background: str = "", portrait: Parts | None = None
) -> Fighter:
    book = rulebook_of(tap.campaign)
    choices = _checked(book, choices)
    character = Character(
        campaign=tap.campaign,
        player=tap.member,
        name=name,
        background=background,
        portrait_parts=(portrait or INK.for_name(name)).model_dump(),
    )
    fighter = Fighter(
        campaign=tap.campaign,
        character=tap.create(character),
        weapons=Fighter.stored([Arm(book.weapons.find_offered(key)) for key in choices.weapons]),
        armor=book.armor.find_offered(choices.armor).id if choices.armor else "",
        **_columns(choices),
    )
    tap.create(fighter)
    text = f"{name} joins the crew: {fighter.culture_name}, Rank {fighter.values.rank}"
    tap.log(Kind.CHARACTER, text)
    return fighter


def revise(tap: Tap, *, fighter: Fighter, choices: Choices) -> None:
    choices = _checked(fighter.book, choices, fighter.culture)
    chosen = choices.cultural_virtues + choices.personal_virtues + choices.flaws
    for value in chosen:
        if among(value, fighter.given_flaws):
            raise Refusal(f"{value} is already a flaw, given by the referee.")
    kept = [value for value in fighter.crossed if among(value, (*chosen, *fighter.given_flaws))]
    if swapped := [value for value in fighter.crossed if value not in kept]:
        tap.forbid(f"What is crossed off cannot be changed until it returns: {listed(swapped)}.")
    tap.change(fighter, crossed=kept, **_columns(choices))
    if tap.has_changes:
        check_no_fight(tap, "change someone's virtues and flaws")
        roster = Roster(tap.campaign)
        if roster.open_contest_of(roster.find(fighter.pk)) and not tap.member.is_referee:
            raise Refusal(f"{fighter.name} has a roll that is not settled yet. That comes first.")
        values = fighter.values
        flaws = f"; flawed by {listed(values.flaws)}" if values.flaws else ""
        text = f"{fighter.name}, {fighter.culture_name}, now holds {listed(values.virtues)}{flaws}"
        tap.log(Kind.CHARACTER, text)


def give_flaw(tap: Tap, *, fighter: Fighter, word: str) -> None:
    (flaw,) = fighter.book.spelled([word])
    if held := among(flaw, fighter.values.held):
        raise Refusal(f"{fighter.name} already holds {held}.")
    if len(fighter.given_flaws) >= (most := MOST_FLAWS - STARTING_FLAWS):
        raise Refusal(f"Nobody is given more than {most} flaws.")
    tap.change(fighter, given_flaws=[*fighter.given_flaws, flaw])
    tap.log(Kind.RULING, f"{fighter.name} gains the flaw {flaw}")


def lift_flaw(tap: Tap, *, fighter: Fighter, word: str) -> None:
    if not (flaw := among(word, fighter.values.flaws)):
        raise Refusal(f"{fighter.name} has no such flaw.")
    lists = ("flaws", "given_flaws", "crossed")
    kept = {key: [one for one in getattr(fighter, key) if not among(one, [flaw])] for key in lists}
    tap.change(fighter, **kept)
    tap.log(Kind.RULING, f"{fighter.name} is rid of the flaw {flaw}")


def set_crossed(tap: Tap, *, fighter: Fighter, word: str, crossed: bool) -> None:
    """Crosses off or restores a value by hand, for a roll made away from the screen."""
    value = fighter.values.find(word)
    if crossed:
        tap.change(fighter, crossed=list(fighter.values.expend([value]).crossed))
        tap.log(Kind.PLAY, f"{fighter.name} crosses off {value}")
    elif value not in fighter.values.ready:
        if not tap.member.is_referee:
            raise Refusal(f"{value} returns at the next session, or when the referee says.")
        tap.change(fighter, crossed=[one for one in fighter.crossed if not among(one, [value])])
        tap.log(Kind.RULING, f"{value} returns to {fighter.name}")
