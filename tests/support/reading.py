"""Every way of reading part of a story, in the demo."""

from rsecampaign.plans.models import Desk, Outline


def read_the_story(referee):
    campaign = referee.campaign
    page, serial = (campaign.pages.filter(kind=kind).first() for kind in ("person", "serial"))
    link = f"See [[{page.title}]]"
    Outline.objects.create(serial=serial, number=99, notes=link)
    campaign.scenes.update(notes=link)
    Desk.objects.update_or_create(campaign=campaign, defaults={"notes": link})
    referee.taps("add-loose-end", serial, text=link, hidden="no")
    referee.taps("roll-dice", dice="2d6")
    referee.reads("story")
    referee.reads("search", q="e")
    for one in campaign.pages.filter(kind__in=("person", "serial"), deleted_at=None):
        referee.reads("page", one)
    for number in campaign.sessions.values_list("number", flat=True):
        referee.reads("session", number)
