"""The queries that read part of a story. A page makes a score of them, so they are prepared.

Their rows still hold secrets, which a `Chronicle` takes out. `referee` is 1 or 0.
"""

from typing import TypeVar

from django.db.models import Exists, F, IntegerField, Model, OuterRef, Q, QuerySet
from django.db.models.functions import Cast

from rsecampaign.campaigns.models import GameSession
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.showing.models import Pin
from rsecampaign.story.models import Billing, LooseEnd, Note, Page, PageKind, PageNote, Recap
from sheets.models import Character
from ships.models import Ship

M = TypeVar("M", bound=Model)
DERIVED = ("search_words", "link_keys", "name_keys")
TITLES = ("campaign", "title", "former_titles", "hidden_titles")
LATEST_HANDOUTS, LATEST_LOOSE_ENDS = 3, 8


def kept_pages(campaign_id: int) -> QuerySet[Page]:
    return Page.objects.filter(campaign=campaign_id, deleted_at=None)


def whole_pages(campaign_id: int) -> QuerySet[Page]:
    return kept_pages(campaign_id).select_related("plan", "ending").defer(*DERIVED)


def _unless_hidden(rows: QuerySet[M], referee: int, *columns: str) -> QuerySet[M]:
    """In SQL, since a prepared query cannot branch on who is asking."""
    for column in columns:
        rows = rows.alias(flag=Cast(column, IntegerField())).filter(flag__lte=referee)
    return rows


@prepared
def pages(campaign_id: int, *ids: int) -> QuerySet[Page]:
    return whole_pages(campaign_id).filter(pk__in=ids)


@prepared
def pages_named(campaign_id: int, pattern: str) -> QuerySet[Page]:
    return (
        kept_pages(campaign_id).filter(name_keys__regex=pattern).only(*TITLES, "hidden", "author")
    )


@prepared
def pages_leading_to(campaign_id: int, page_id: int, referee: int) -> QuerySet[Page]:
    """Its maps, and the serials that have it `billed` or as their villain."""
    pins = _unless_hidden(Pin.objects.filter(target=page_id, removed=False), referee, "hidden")
    billings = Billing.objects.filter(page=page_id, dropped=False)
    leading = Q(pk__in=pins.values("place")) | Q(pk__in=billings.values("serial"))
    found = whole_pages(campaign_id).filter(leading | Q(plan__villain=page_id))
    return found.annotate(billed=Exists(billings.filter(serial=OuterRef("pk"))))


@prepared
def handouts_of(campaign_id: int, session: int) -> QuerySet[Page]:
    return whole_pages(campaign_id).filter(kind=PageKind.HANDOUT, session_number=session)


@prepared
def latest_handouts(campaign_id: int, referee: int) -> QuerySet[Page]:
    handouts = _unless_hidden(kept_pages(campaign_id), referee, "hidden").filter(
        kind=PageKind.HANDOUT
    )
    newest = handouts.order_by("-hidden", F("session_number").desc(nulls_last=True), "-pk")
    return whole_pages(campaign_id).filter(pk__in=newest.values("pk")[:LATEST_HANDOUTS])


@prepared
def serial_openings(campaign_id: int) -> QuerySet[Page, tuple[int | None, int, bool]]:
    serials = kept_pages(campaign_id).filter(kind=PageKind.SERIAL)
    return serials.order_by("pk").values_list("session_number", "pk", "hidden")


@prepared
def latest_session(campaign_id: int) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign=campaign_id).order_by("-number")[:1]


@prepared
def sessions(campaign_id: int, *numbers: int) -> QuerySet[GameSession]:
    played = GameSession.objects.filter(campaign=campaign_id, number__in=numbers)
    return played.select_related("dateline")


@prepared
def recaps(campaign_id: int, *numbers: int) -> QuerySet[Recap]:
    return Recap.objects.filter(campaign=campaign_id, session_number__in=numbers).defer(*DERIVED)


@prepared
def recaps_named(campaign_id: int, pattern: str) -> QuerySet[Recap]:
    named = Recap.objects.filter(campaign=campaign_id, name_keys__regex=pattern)
    return named.only(*TITLES, "session_number").order_by("session_number")


@prepared
def last_recapped(campaign_id: int, begun: int) -> QuerySet[Recap, int]:
    told = Recap.objects.written().filter(campaign=campaign_id, session_number__lte=begun)
    return told.order_by("-session_number").values_list("session_number", flat=True)[:1]


@prepared
def notes(campaign_id: int, *numbers: int) -> QuerySet[Note]:
    found = Note.objects.filter(author__campaign=campaign_id, session_number__in=numbers)
    return found.select_related("author__user").order_by("session_number", "author")


@prepared
def page_notes(*page_ids: int) -> QuerySet[PageNote]:
    found = PageNote.objects.filter(page__id__in=page_ids)
    return found.select_related("author__user").order_by("pk")


def _loose_ends(referee: int) -> QuerySet[LooseEnd]:
    ends = LooseEnd.objects.filter(serial__deleted_at=None, dropped=False)
    secret = Q(hidden=True) | Q(serial__hidden=True)
    readable = _unless_hidden(ends, referee, "hidden", "serial__hidden")
    return readable.select_related("author__user").annotate(is_secret=secret)


@prepared
def loose_ends(referee: int, *serial_ids: int) -> QuerySet[LooseEnd]:
    return _loose_ends(referee).filter(serial__id__in=serial_ids).order_by("tied", "pk")


@prepared
def latest_loose_ends(campaign_id: int, referee: int) -> QuerySet[LooseEnd]:
    """With one to spare, which shows that there are more."""
    hanging = _loose_ends(referee).filter(serial__campaign=campaign_id, tied=False)
    return hanging.order_by("-pk")[: LATEST_LOOSE_ENDS + 1]


@prepared
def characters(campaign_id: int) -> QuerySet[Character]:
    return Character.objects.filter(campaign=campaign_id).not_deleted()


@prepared
def ships(campaign_id: int) -> QuerySet[Ship]:
    return Ship.objects.filter(campaign=campaign_id, deleted_at=None).order_by("pk")
