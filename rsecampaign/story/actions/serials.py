"""Changes to a serial's plan, its featured pages and its loose ends."""

from collections.abc import Collection

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal

from ..markdown import to_words
from ..models import Billing, LooseEnd, Page, Plan
from .pages import MOST_BY_A_PLAYER


def set_plan(
    tap: Tap,
    *,
    serial: Page,
    opens_with: int | None,
    episodes: int | None,
    villain: Page | None,
    featuring: Collection[Page],
) -> None:
    if not (opens_with or serial.hidden):
        raise Refusal("Say which session it opens with. Only a hidden serial can do without one.")
    tap.change(serial, session_number=opens_with)
    # Someone whom the table already knows is a traitor, until the referee says so.
    villain_id, traitor = villain.pk if villain else None, bool(villain and not villain.hidden)
    if plan := Plan.objects.filter(serial=serial).first():
        secret = plan.villain_is_secret if plan.villain_id == villain_id else traitor
        tap.change(plan, episodes=episodes, villain_id=villain_id, villain_is_secret=secret)
    elif episodes or villain:
        tap.create(
            Plan(serial=serial, episodes=episodes, villain=villain, villain_is_secret=traitor)
        )
    wanted = {page.pk for page in featuring}
    billed = {billing.page_id: billing for billing in serial.billings.all()}
    for page_id, billing in billed.items():
        tap.change(billing, dropped=page_id not in wanted)
    for page_id in sorted(wanted - billed.keys()):
        tap.create(Billing(serial=serial, page_id=page_id))
    if tap.has_changes:
        # Even the news of a change would tell the table that a hidden villain has been cast.
        tap.log(Kind.STORY, f"{serial} has a new plan", seen_by=SeenBy.REFEREES)


def set_villain_secret(tap: Tap, *, serial: Page, secret: bool) -> None:
    plan = Plan.objects.filter(serial=serial).select_related("villain").first()
    if not plan or not (villain := plan.villain):
        raise Refusal(f"{serial} has no villain yet. Plan it first.")
    tap.change(plan, villain_is_secret=secret)
    if tap.has_changes and secret:
        tap.log(Kind.STORY, f"The villain of {serial} is a secret", seen_by=SeenBy.REFEREES)
    elif tap.has_changes:
        audience = serial.audience if villain.is_known else SeenBy.REFEREES
        tap.log(Kind.STORY, f"The villain of {serial} is {villain}", seen_by=audience)
        depends_on(tap, villain)


def add_loose_end(tap: Tap, *, serial: Page, text: str, hidden: bool) -> LooseEnd:
    author = None if tap.member.is_referee else tap.member
    if author and author.loose_ends.filter(tied=False, dropped=False).count() >= MOST_BY_A_PLAYER:
        raise Refusal(f"A player can leave {MOST_BY_A_PLAYER} ends loose. Tie some up first.")
    end = tap.create(LooseEnd(serial=serial, text=text, hidden=hidden, author=author))
    _log(tap, end, "A loose end")
    return end


def edit_loose_end(tap: Tap, *, end: LooseEnd, text: str, hidden: bool) -> None:
    news = "Hidden" if hidden and not end.hidden else "A loose end"
    tap.change(end, text=text, hidden=hidden)
    _log(tap, end, news)


def set_tied(tap: Tap, *, end: LooseEnd, tied: bool) -> None:
    tap.change(end, tied=tied)
    _log(tap, end, "Tied up" if tied else "Loose again")


def reveal_loose_end(tap: Tap, *, end: LooseEnd) -> None:
    tap.change(end, hidden=False)
    _log(tap, end, "A loose end")


def drop_loose_end(tap: Tap, *, end: LooseEnd) -> None:
    tap.change(end, dropped=True)
    _log(tap, end, "Struck out")


def _log(tap: Tap, end: LooseEnd, news: str) -> None:
    if tap.has_changes:
        audience = SeenBy.REFEREES if end.hidden or end.dropped else end.serial.audience
        tap.log(Kind.STORY, f"{news}: {to_words(end.text)}", seen_by=audience)
        depends_on(tap, end.serial)
