"""Who is asking. The API knows only bearer tokens: it never reads the session's cookie."""

from typing import cast

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja.security import HttpBearer

from rsecampaign.accounts.throttles import Throttle
from rsecampaign.campaigns.access import membership
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import NO_CAMPAIGN
from rsecampaign.web.errors import NotFound

from .models import Token
from .tokens import recognize

REQUESTS = Throttle("requests with this token", most=300, minutes=1)


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if found := recognize(token.strip()):
            REQUESTS.count(found.token_hash)
        return found


def token_of(request: HttpRequest) -> Token:
    return cast(Token, request.auth)  # type: ignore[attr-defined]


def caller(request: HttpRequest, campaign_id: int) -> Member:
    """The member whose token this is, if it opens this campaign for this method."""
    token = token_of(request)
    if token.member and token.member.campaign_id != campaign_id:
        raise NotFound(NO_CAMPAIGN)
    member = membership(token.user, campaign_id)
    if token.read_only and request.method != "GET":
        raise PermissionDenied("This token is read-only.")
    return member
