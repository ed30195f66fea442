from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Picture, TelevisionLink
from rsecampaign.showing.models import Pin

from .samples import picture
from .streams import Stream


def illustrated(table, title, kind="place", **options):
    """A page with a picture, put in by hand because an upload starts a process."""
    page = table.write_page(title, kind, **options)
    data = picture((400, 300), "WEBP")
    page.picture = Picture.objects.create(campaign=table.campaign, data=data, for_all_members=False)
    page.save()
    return page


def upload(table, page, size):
    table.referee.taps(
        "upload-page-picture", page, picture=SimpleUploadedFile("a.png", picture(size))
    )
    page.refresh_from_db()


def pin(table, place, label="", *, target=None, hidden="no"):
    leads_to = target.pk if target else ""
    table.referee.taps("add-pin", place, x=250, y=755, label=label, target=leads_to, hidden=hidden)
    return Pin.objects.latest("pk")


class Television:
    def __init__(self, table):
        table.referee.taps("set-television", on="yes")
        self.viewer, self.token = table.visitor, TelevisionLink.objects.get().token

    def read(self):
        """Its page and its stream."""
        route = ("television", self.token)
        return self.viewer.reads(*route) + Stream(self.viewer, *route).read()

    def serves(self, picture_id):
        return self.viewer.get("television-portrait", self.token, picture_id).status_code == 200
