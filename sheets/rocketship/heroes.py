"""Fetching heroes, with all that their sheets need, in one query."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Aggregate, Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.web.errors import NotFound
from sheets.access import NO_CHARACTER, check_can_edit, check_in_play, check_not_deleted
from sheets.models import Attendance, Fate, Status

from .models import Hero, Item
from .packs import rulebook_of

_survived = Attendance.objects.filter(character=OuterRef("pk"), fate=Fate.SURVIVED)
_ATTENDED = Coalesce(Subquery(_survived.values("character").annotate(n=Count("pk")).values("n")), 0)


class _Joined(Aggregate):
    """Values joined by commas. Django 5.2 has this for Postgres alone."""

    function = "STRING_AGG"
    template = "%(function)s(%(expressions)s, ',')"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)


_carried = Item.objects.filter(hero=OuterRef("pk"), dropped=False, quantity__gt=0)
_GEAR = Subquery(_carried.values("hero").annotate(ids=_Joined("equipment_id")).values("ids"))


def all_heroes(campaign: Campaign | int) -> QuerySet[Hero]:
    heroes = Hero.objects.filter(character__campaign=campaign).select_related("character")
    return heroes.annotate(attended=_ATTENDED, gear_ids=_GEAR).order_by("pk")  # type: ignore[no-redef]


def with_book(campaign: Campaign, heroes: Iterable[Hero]) -> list[Hero]:
    found = list(heroes)
    for hero in found:
        hero.book = rulebook_of(campaign)
    return found


def in_play(campaign: Campaign | int) -> QuerySet[Hero]:
    return all_heroes(campaign).filter(character__status=Status.ACTIVE, character__deleted_at=None)


@cached_per_render
def heroes_in_play(campaign: Campaign) -> list[Hero]:
    return with_book(campaign, _in_play(campaign.pk))


@prepared
def _in_play(campaign_id: int) -> QuerySet[Hero]:
    return in_play(campaign_id).select_related("character__player__user")


@prepared
def _heroes(campaign_id: int, *ids: int) -> QuerySet[Hero]:
    return all_heroes(campaign_id).filter(character__id__in=ids)


def heroes_with_ids(campaign: Campaign, *ids: int) -> list[Hero]:
    """Those that exist, whatever has become of them."""
    return with_book(campaign, _heroes(campaign.pk, *ids)) if ids else []


def find_heroes(campaign: Campaign, *ids: int) -> list[Hero]:
    found = {hero.pk: hero for hero in heroes_with_ids(campaign, *ids)}
    if not found.keys() >= set(ids):
        raise NotFound(NO_CHARACTER)
    for hero in found.values():
        check_not_deleted(hero.character)
    return [found[hero_id] for hero_id in ids]


def find_hero(campaign: Campaign, hero_id: int) -> Hero:
    return find_heroes(campaign, hero_id)[0]


def editable_hero(member: Member, hero_id: int) -> Hero:
    hero = find_hero(member.campaign, hero_id)
    check_can_edit(member, hero.character)
    return hero


def played_hero(member: Member, hero_id: int) -> Hero:
    return played_hero_and_ally(member, hero_id, None)[0]


def played_hero_and_ally(member: Member, hero_id: int, ally_id: int | None) -> tuple[Hero, Hero]:
    """A hero that the member may play, and an ally in play. With no `ally_id`, the hero twice."""
    hero, ally = find_heroes(member.campaign, hero_id, ally_id or hero_id)
    check_can_edit(member, hero.character)
    check_in_play(hero.character)
    check_in_play(ally.character)
    return hero, ally


def carried(hero: Hero) -> list[Item]:
    return list(hero.items.filter(dropped=False).order_by("pk"))


def carried_item(hero: Hero, item_id: int) -> Item:
    if item := hero.items.filter(dropped=False, pk=item_id).first():
        return item
    raise NotFound(f"{hero.name} is not carrying that.")
