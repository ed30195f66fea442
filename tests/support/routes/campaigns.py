from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Picture

from ..samples import picture
from . import ANYONE, EDITORS, MEMBERS, REFEREE, get, post


def scene(table):
    guest = table.seat("Guest")
    table.referee.taps("start-session", 1)
    table.referee.taps("set-referee", table.seat("Deputy").member, on="yes")
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    rescue = table.referee.taps("issue-rescue", guest.member).context["link"]
    table.ann.taps("roll", table.joe, roll="stat.will", seen="roller")
    secret_roll = table.number
    table.ann.taps("spend", table.joe, kind="logic")
    return SimpleNamespace(
        guest=guest,
        anns_tap=table.number,
        secret_roll=secret_roll,
        picture=Picture.objects.get(),
        invitation=table.campaign.invitation.token,
        rescue=rescue.split("/")[-2],
    )


def routes(s):
    return {
        "log": [get(MEMBERS, before=9, session=1, person=1, kind="rolls"), get(MEMBERS, live=0)],
        "reveal": [post(EDITORS, s.secret_roll).secret],
        "prompts": [get(MEMBERS), get(MEMBERS, live=0)],
        "undo": [post(EDITORS, s.anns_tap, through=1)],
        "rewind": [post(REFEREE, s.anns_tap), post(REFEREE, s.secret_roll, through=s.anns_tap)],
        "rewind-tray": [get(REFEREE, s.anns_tap)],
        "set-auto-advance": [post(REFEREE, on="no")],
        "people": [get(MEMBERS), get(MEMBERS, live=0)],
        "set-referee": [post(REFEREE, s.guest.member, on="yes")],
        "remove-member": [post(REFEREE, s.guest.member)],
        "issue-rescue": [post(REFEREE, s.guest.member)],
        "set-invitation": [post(REFEREE, on="no")],
        "leave": [post(MEMBERS)],
        "rename-campaign": [post(REFEREE, name="Renamed")],
        "set-campaign-deleted": [post(REFEREE, on="yes")],
        "picture": [get(MEMBERS, s.picture)],
        "join": [get(ANYONE, s.invitation), post(ANYONE, s.invitation, name="Nell")],
        "rescue": [get(ANYONE, s.rescue), post(ANYONE, s.rescue)],
    }
