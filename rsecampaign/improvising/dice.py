from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import Roller
from rsecampaign.rules.plain_dice import Formula


def roll(tap: Tap, *, formula: Formula, reason: str = "", roller: Roller) -> None:
    """Rolls plain dice, as secretly as `tap.seen_by`."""
    text = f"{tap.member.name} rolls {formula}" + (f" ({reason})" if reason else "")
    tap.log(Kind.ROLL, text, rolls=[formula.shown(roller)])
