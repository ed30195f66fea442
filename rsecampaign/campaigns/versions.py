"""Earlier versions of free text. Typing saves at every pause, so saves are gathered."""

from datetime import timedelta

from django.db.models import Model, QuerySet, TextField
from django.utils import timezone

from .models import Campaign, Kind, SeenBy, TextVersion
from .taps import Tap
from .texts import rewrite

MOST_VERSIONS = 50
GATHERED_FOR = timedelta(minutes=10)
# A save that takes out this many characters always leaves a version that has them.
LONG_CUT = 40


def versions_of(campaign: Campaign, row: Model, field: str) -> QuerySet[TextVersion]:
    """A text's versions, newest first. The first is usually the text as it stands."""
    versions = campaign.text_versions.filter(model=row._meta.label_lower, row_id=row.pk)
    return versions.filter(field=field).order_by("-pk")


def revise(
    tap: Tap, row: Model, field: str, *, text: str, version: str, hidden: bool = False
) -> bool:
    """As `rewrite`, keeping versions of prose. `hidden` says that no player may read it now."""
    was = getattr(row, field)
    changed = rewrite(row, field, text=text, version=version)
    if changed and isinstance(row._meta.get_field(field), TextField):
        _keep(tap, row, field, was, hidden)
    return changed


def _keep(tap: Tap, row: Model, field: str, was: str, hidden: bool) -> None:
    versions, now, text = versions_of(tap.campaign, row, field), timezone.now(), getattr(row, field)
    place = {
        "campaign": tap.campaign,
        "model": row._meta.label_lower,
        "row_id": row.pk,
        "field": field,
    }
    latest = versions.first()
    if not latest or latest.text != was:
        if was.strip():
            # Nothing says when this was written, so it is safe only if a player is editing it.
            TextVersion.objects.create(**place, text=was, hidden=hidden or tap.member.is_referee)
    elif (latest.author_id, latest.hidden) == (tap.member.pk, hidden) and latest.is_open(now):
        if _cut(was, text) < LONG_CUT:
            latest.text, latest.saved_at = text, now
            if text.strip():
                latest.save(update_fields=["text", "saved_at"])
            else:
                latest.delete()
            return
        if tap.member.is_referee:
            # What a referee takes straight out again may be a secret, pasted in the wrong box.
            versions.filter(pk=latest.pk).update(hidden=True)
    if text.strip():
        TextVersion.objects.create(
            **place,
            text=text,
            hidden=hidden,
            author=tap.member,
            saved_at=now,
            open_until=now + GATHERED_FOR,
        )
    versions.filter(pk__in=versions.values("pk")[MOST_VERSIONS:]).delete()


def _cut(was: str, text: str) -> int:
    """How many characters of `was` lie between what the two texts begin and end with."""
    same = _shared_start(was, text)
    return len(was) - same - _shared_start(was[same:][::-1], text[same:][::-1])


def _shared_start(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def close_version(campaign: Campaign, row: Model, field: str) -> None:
    """Have the next save begin a new version."""
    versions_of(campaign, row, field).update(open_until=None)


def hide_versions(campaign: Campaign, row: Model, field: str) -> None:
    """Leave every version so far to the referees, since the text is about to get new readers."""
    versions_of(campaign, row, field).update(hidden=True, open_until=None)


def hide_version(tap: Tap, *, version: TextVersion) -> None:
    if not version.hidden:
        version.hidden = True
        version.save(update_fields=["hidden"])
        tap.log(Kind.TEXT, f"{version} is for referees only", seen_by=SeenBy.NOBODY)
