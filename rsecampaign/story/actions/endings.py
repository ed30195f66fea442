"""Concluding a serial or the whole campaign, and reopening it."""

from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.secrecy import depends_on
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal

from ..models import Ending, Page, PageKind
from ..serials import running_order
from .pages import sessions_begun


def is_concluded(campaign: Campaign) -> bool:
    return campaign.endings.of_campaigns().exists()


def check_not_concluded(campaign: Campaign) -> None:
    if is_concluded(campaign):
        raise Refusal("This campaign is concluded. To play on, reopen it on the Story tab.")


def conclude_campaign(tap: Tap, *, last_words: str = "") -> None:
    latest = tap.campaign.sessions.order_by("-number").first()
    if not latest:
        raise Refusal("No session has been played, so there is nothing to conclude.")
    if not latest.ended_at:
        raise Refusal(f"End session {latest.number} first, so that the credits know who survived.")
    _conclude(tap, None, latest.number, last_words)


def conclude_serial(tap: Tap, *, serial: Page, last_words: str = "") -> None:
    """End a serial with its latest episode, which may be under way."""
    pages = tap.campaign.pages.filter(kind=PageKind.SERIAL).select_related("plan", "ending")
    order = running_order(pages, begun=sessions_begun(tap.campaign), under_way=False, plan=())
    if not (episodes := next(one.episodes for one in order if one.page == serial)):
        raise Refusal(f"{serial} has had no episodes, so there is nothing to conclude.")
    _conclude(tap, serial, episodes[-1], last_words)


def _conclude(tap: Tap, serial: Page | None, last_session: int, last_words: str) -> None:
    values = {"concluded": True, "last_session": last_session, "last_words": last_words}
    if ending := tap.campaign.endings.filter(serial=serial).first():
        tap.change(ending, **values)
    else:
        tap.create(Ending(campaign=tap.campaign, serial=serial, **values))
    _log(tap, serial, "The end of {}")


def reopen(tap: Tap, *, serial: Page | None) -> None:
    """Reopen a serial or, given None, the campaign."""
    if ending := tap.campaign.endings.filter(serial=serial).first():
        tap.change(ending, concluded=False)
    _log(tap, serial, "{} is to be continued")


def _log(tap: Tap, serial: Page | None, wording: str) -> None:
    if tap.has_changes and serial:
        tap.log(Kind.STORY, wording.format(serial), seen_by=serial.audience)
        depends_on(tap, serial)
    elif tap.has_changes:
        tap.log(Kind.STORY, wording.format(tap.campaign))
