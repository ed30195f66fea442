"""Sign-in links for a guest who has lost their phone.

A referee could use the link themselves, so it must open nothing that they cannot see already.
"""

from datetime import timedelta

from django.urls import reverse

from rsecampaign.accounts.models import User
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.problems import Missing

from .models import Kind, Member, RescueLink
from .taps import Tap, tapping

LIFETIME = timedelta(hours=24)


def issue(tap: Tap, *, member: Member) -> str:
    if not _rescuable(member):
        raise Refusal(
            "A sign-in link is only for a guest with no password who is in this campaign alone. "
            f"{member.name} should sign in, or ask the server's owner to reset their account."
        )
    RescueLink.objects.filter(member=member).delete()
    token = RescueLink.issue(LIFETIME, member=member, issued_by=tap.member)
    tap.log(Kind.PEOPLE, f"A sign-in link is issued for {member.name}")
    return reverse("rescue", args=[token])


def find(token: str) -> tuple[RescueLink, User]:
    link = RescueLink.find(token)
    user = link.member.user
    if not (user and link.issued_by.is_referee and _rescuable(link.member)):
        raise Missing(RescueLink.SPENT)
    return link, user


def use(link: RescueLink) -> None:
    with tapping(link.member) as tap:
        link.use_up()
        tap.log(Kind.PEOPLE, f"{link.member.name} signs in with the referee's link")


def _rescuable(member: Member) -> bool:
    # A deleted campaign counts, since it can be brought back.
    user = member.user
    return user is not None and user.is_guest and list(user.memberships.present()) == [member]
