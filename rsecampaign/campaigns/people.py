"""Who is in a campaign: making one, joining, leaving, and handing over."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from rsecampaign.accounts.devices import erase_devices
from rsecampaign.accounts.models import User
from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold
from rsecampaign.web.errors import NotFound

from .erasing import erase_campaign, erase_words
from .models import (
    Campaign,
    Clock,
    Invitation,
    Kind,
    Member,
    MemberQuerySet,
    RescueLink,
    SeenBy,
    TelevisionLink,
)
from .packs import install
from .taps import Tap, tapping

NO_INVITATION = "This invitation has been revoked, or was mistyped. Ask your referee for a new one."


@transaction.atomic
def make_campaign(
    *, user: User, name: str, game: str, key: str = "", shows_checklist: bool = False
) -> Member:
    built_in = install(RULES[game].built_in_pack())
    campaign = Campaign.objects.create(
        name=name,
        game=game,
        pack_revisions=[built_in],
        options=list(RULES[game].first_options),
        shows_checklist=shows_checklist,
    )
    Invitation.objects.create(campaign=campaign)
    Clock.objects.create(campaign=campaign, day=RULES[game].first_day)
    referee = Member.objects.create(campaign=campaign, user=user, is_referee=True)
    with tapping(referee, key) as tap:
        tap.log(Kind.PEOPLE, f"{user.name} begins {name}")
    return referee


def rename_campaign(tap: Tap, *, name: str) -> None:
    if name != tap.campaign.name:
        tap.campaign.name = name
        tap.campaign.save(update_fields=["name"])
        tap.log(Kind.PEOPLE, f"The campaign is now called {name}")


def set_deleted(tap: Tap, *, deleted: bool) -> None:
    if deleted != bool(tap.campaign.deleted_at):
        tap.campaign.deleted_at = timezone.now() if deleted else None
        tap.campaign.save(update_fields=["deleted_at"])
        tap.log(Kind.PEOPLE, f"The campaign is {'deleted' if deleted else 'brought back'}")


def set_invitation(tap: Tap, *, open_to_join: bool) -> None:
    """Revoke the invitation link and, if `open_to_join`, make a new one."""
    Invitation.objects.filter(campaign=tap.campaign).delete()
    if open_to_join:
        Invitation.objects.create(campaign=tap.campaign)
    text = "A new invitation link is made" if open_to_join else "The invitation link is revoked"
    tap.log(Kind.PEOPLE, text, seen_by=SeenBy.REFEREES)


@transaction.atomic
def join_as_guest(invitation: Invitation, *, name: str) -> User:
    user = User.objects.create_guest(name)
    join(invitation, user=user)
    others = invitation.campaign.members.present().exclude(user=user).select_related("user")
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(
            f"Someone here is already called {name}. If that is you on a new phone, ask your "
            "referee for a sign-in link. If not, add an initial."
        )
    return user


def join(invitation: Invitation, *, user: User) -> Member:
    with tapping(Member(campaign=invitation.campaign)) as tap:
        if not Invitation.objects.filter(pk=invitation.pk).exists():
            raise NotFound(NO_INVITATION)
        member, new = Member.objects.get_or_create(campaign=tap.campaign, user=user)
        if member.left_at:
            if member.was_removed and member.left_at > invitation.created_at:
                raise PermissionDenied("You were removed from this campaign. Ask for a new link.")
            member.left_at, member.was_removed, new = None, False, True
            member.save()
        if new:
            tap.member = member
            tap.log(Kind.PEOPLE, f"{user.name} joins the table")
    return member


def offers_heroes(campaign: Campaign) -> bool:
    """Whether a newcomer could take one of an adventure's ready-made heroes."""
    unclaimed = Q(ready_made_heroes__character=None)
    deleted = Q(ready_made_heroes__character__deleted_at__isnull=False)
    free = unclaimed | deleted
    return campaign.pages.filter(free, deleted_at=None, ready_made_heroes__offered=True).exists()


def present_member(campaign: Campaign, member_id: int) -> Member:
    if member := campaign.members.present().select_related("user").filter(pk=member_id).first():
        return member
    raise NotFound("That person is not in this campaign.")


def other_memberships(member: Member) -> MemberQuerySet:
    """The same user's memberships of other campaigns of the same game."""
    alike = Member.objects.with_access().filter(
        user=member.user_id, campaign__game=member.campaign.game
    )
    return alike.exclude(pk=member.pk).select_related("campaign").order_by("-pk")


def set_referee(tap: Tap, *, member: Member, is_referee: bool) -> None:
    if member.is_referee == is_referee:
        return
    if not is_referee:
        _check_not_last_referee(member)
    revoked = _revoke_links(member)
    member.is_referee = is_referee
    member.save(update_fields=["is_referee"])
    tap.log(Kind.PEOPLE, f"{member.name} is now a {'referee' if is_referee else 'player'}{revoked}")


def remove(tap: Tap, *, member: Member) -> None:
    """Remove a member. Their characters stay, for the referee to run or to hand over."""
    _check_not_last_referee(member)
    leaving = member == tap.member
    text = f"{member.name} {'leaves' if leaving else 'is removed from'} the table"
    _unseat(tap, member, text, removed=not leaving)


@transaction.atomic
def delete_account(user: User) -> None:
    """Erase an account, and each campaign that nobody could reach without it."""
    for member in user.memberships.present().select_related("campaign").order_by("campaign_id"):
        with tapping(member, even_if_deleted=True) as tap:
            if not _others(member).exists():
                set_deleted(tap, deleted=True)
            stranded = _is_last_referee(member)
            if stranded and not tap.campaign.deleted_at:
                raise Refusal(
                    f"{user.name} is the only referee of a campaign that others play in, "
                    "and must hand it over or delete it first."
                )
            text = f"{user.name} leaves the table: the account is deleted"
            _unseat(tap, member, text, removed=False)
        if stranded:
            erase_campaign(member.campaign_id)
    for member in user.memberships.all():
        _erase_drafts(member)
        member.date_answers.all().delete()
    erase_devices(user)
    user.delete()


def _erase_drafts(member: Member) -> None:
    """Erase a member's private notes, on pages or passed, and each version that they saved."""
    erase_words(member.campaign.entries.filter(actor=member, kind=Kind.NOTE))
    private = member.page_notes.filter(shared=False)
    of_notes = member.campaign.text_versions.filter(model=private.model._meta.label_lower)
    of_notes.filter(row_id__in=private.values("pk")).delete()
    private.delete()
    member.text_versions.all().delete()


def _unseat(tap: Tap, member: Member, text: str, *, removed: bool) -> None:
    tap.log(Kind.PEOPLE, text + _revoke_links(member))
    RescueLink.objects.filter(member=member).delete()
    member.api_tokens.all().delete()
    member.former_name, member.left_at = member.name, timezone.now()
    member.is_referee, member.was_removed = False, removed
    member.save()


def _revoke_links(member: Member) -> str:
    """Revoke the links that a departing referee could still use. Gives any words for the log."""
    if not member.is_referee:
        return ""
    RescueLink.objects.filter(issued_by=member).delete()
    had_one, _ = TelevisionLink.objects.filter(campaign=member.campaign_id).delete()
    return ". The television link, which they knew, is revoked" if had_one else ""


def _others(member: Member) -> MemberQuerySet:
    seated = Member.objects.present().filter(campaign=member.campaign_id, user__isnull=False)
    return seated.exclude(pk=member.pk)


def _is_last_referee(member: Member) -> bool:
    return not _others(member).filter(is_referee=True).exists()


def _check_not_last_referee(member: Member) -> None:
    if _is_last_referee(member):
        raise Refusal(
            f"{member.name} is the last referee. Make someone else a referee first, "
            "or delete the campaign."
        )
