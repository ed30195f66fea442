from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Picture, TelevisionLink

from ..samples import picture
from . import ANYONE, REFEREE, get, post


def scene(table):
    table.referee.taps("set-television", on="yes")
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    return SimpleNamespace(token=TelevisionLink.objects.get().token, face=Picture.objects.get().pk)


def foreign(table, s):
    return {"face": Picture.objects.create(campaign=table.elsewhere, data=b"").pk}


def routes(s):
    return {
        "television": [get(ANYONE, s.token), get(ANYONE, s.token, live=0)],
        "television-portrait": [get(ANYONE, s.token, s.face)],
        "television-setup": [get(REFEREE), get(REFEREE, live=0)],
        "set-television": [post(REFEREE, on="yes")],
    }
