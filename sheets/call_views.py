from django.http import HttpRequest

from rsecampaign.campaigns.access import as_referee, tap_view
from rsecampaign.campaigns.taps import Tap

from . import calls


@tap_view
def withdraw(request: HttpRequest, tap: Tap, call_id: int) -> None:
    as_referee(tap.member)
    calls.withdraw(tap, call_id=call_id)
