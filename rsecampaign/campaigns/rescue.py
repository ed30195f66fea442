"""Links into one member's place: for a guest who has lost their phone, or after an import.

A referee could use the link themselves, so it must open nothing that they cannot see already.
"""

from datetime import timedelta

from django.urls import reverse

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import end_sign_ins
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Kind, Member, RescueLink
from .taps import Tap, tapping

LIFETIME, AWAITED_LIFETIME = timedelta(hours=24), timedelta(days=14)


def issue(tap: Tap, *, member: Member) -> str:
    if not (member.is_awaited or _rescuable(member)):
        raise Refusal(
            "A sign-in link is only for a guest with no password who is in this campaign alone. "
            f"{member.name} should sign in, or ask the server's owner to reset their account."
        )
    RescueLink.objects.filter(member=member).delete()
    lifetime = AWAITED_LIFETIME if member.is_awaited else LIFETIME
    token = RescueLink.issue(lifetime, member=member, issued_by=tap.member)
    tap.log(Kind.PEOPLE, f"A sign-in link is issued for {member.name}")
    return reverse("rescue", args=[token])


def find(token: str) -> RescueLink:
    link = RescueLink.find(token)
    if not (link.issued_by.is_referee and (link.member.is_awaited or _rescuable(link.member))):
        raise NotFound(RescueLink.SPENT)
    return link


def use(link: RescueLink, visitor: User | None) -> User:
    """Use up a link and return the user to sign in: the member's, the visitor or a new guest."""
    member = link.member
    with tapping(member) as tap:
        link.use_up()
        if member.user:
            # The lost phone. A visitor who is this guest already is left to the caller.
            if member.user != visitor:
                end_sign_ins(member.user)
            tap.log(Kind.PEOPLE, f"{member.name} signs in with the referee's link")
            return member.user
        if visitor and tap.campaign.members.filter(user=visitor).exists():
            raise Refusal(
                f"You already have a place in this campaign. If you are {member.name}, "
                "ask the referee to hand your characters over to you."
            )
        user, was = visitor or User.objects.create_guest(member.name), member.name
        member.user = user
        member.save(update_fields=["user"])
        alias = f", as {was}" if was != user.name else ""
        tap.log(Kind.PEOPLE, f"{user.name} is back at the table{alias}")
        return user


def _rescuable(member: Member) -> bool:
    # A deleted campaign counts, since it can be brought back.
    user = member.user
    return user is not None and user.is_guest and list(user.memberships.present()) == [member]
