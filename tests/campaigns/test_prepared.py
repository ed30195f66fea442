import gc

import pytest
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Entry, Member, TelevisionLink
from rsecampaign.campaigns.prepared import PreparedQuery, fetching_ahead, prepared
from rsecampaign.campaigns.taps import tapping
from rsecampaign.demo import demo_members
from tests.bench import fights
from tests.support.reading import read_the_story
from tests.support.streams import Stream, read_together
from tests.support.table import Person

campaigns = Campaign.objects


@pytest.mark.parametrize(
    "query",
    [
        lambda pk: campaigns.filter(pk=pk) if pk else campaigns.all(),
        lambda pk: campaigns.none() if pk == 0 else campaigns.filter(pk=pk),
        lambda pk: campaigns.none() if pk in {0, 1} else campaigns.filter(pk=pk),
        lambda pk: campaigns.none() if pk > 5 else campaigns.filter(pk=pk),
        lambda pk: campaigns.filter(name=f"Number {pk}"),
        lambda pk: campaigns.all()[:pk],
        lambda pk: campaigns.filter(pk=pk, created_at__lt=timezone.now()),
        lambda pk: campaigns.filter(pk=pk, sessions__played_on=timezone.localdate()),
        lambda pk: campaigns.filter(entries__in=Entry.objects.filter(undone_at=timezone.now())),
    ],
)
def test_branching_on_an_argument_or_holding_a_time_raises(db, query):
    with pytest.raises(TypeError):
        prepared(query)(1)


@pytest.mark.parametrize("value", [None, True, [1], Campaign(pk=1), timezone.now()], ids=type)
def test_only_ids_and_strings_are_taken(value):
    with pytest.raises(TypeError, match="only ids and strings"):
        prepared(lambda pk: campaigns.filter(pk=pk))(value)


on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs Postgres")
name_of = prepared(lambda pk: campaigns.filter(pk=pk).values_list("name", flat=True))
members_of = prepared(lambda pk: Member.objects.filter(campaign=pk).order_by("pk"))


def test_constants_and_arguments_stay_text(table):
    name = "100% ' $1 %s; --"
    campaigns.filter(pk=table.campaign.pk).update(name=name)
    named = prepared(lambda text: campaigns.filter(name=text, name__contains="% ' $1 %s;"))
    assert (named(name), named("%")) == ([table.campaign], [])


@on_postgres
def test_a_statement_is_prepared_once_and_outlasts_a_rollback(table):
    query = prepared(lambda pk: campaigns.filter(pk=pk, name__gt="outlasts"))
    with transaction.atomic():
        query(1)
        transaction.set_rollback(True)
    query(2)
    runs = "SELECT generic_plans + custom_plans FROM pg_prepared_statements WHERE statement ~ %s"
    with connection.cursor() as cursor:
        cursor.execute(runs, ["outlasts"])
        assert cursor.fetchall() == [(2,)]


@on_postgres
def test_what_a_block_asked_last_time_is_fetched_in_one_trip(table, django_assert_num_queries):
    calls, pk, found = [], table.campaign.pk, []
    for trips in (3, 1, 1):
        with django_assert_num_queries(trips), fetching_ahead(calls):
            found.append((name_of(pk), members_of(pk), name_of(0)))
    assert found == [([table.campaign.name], members_of(pk), [])] * 3


def test_fetching_ahead_never_gives_an_old_answer(table):
    calls, pk = [], table.campaign.pk
    with fetching_ahead(calls):
        name_of(pk)
        members_of(pk)
    campaigns.update(name="Second")
    with fetching_ahead(calls):
        assert name_of(pk) == ["Second"]
        campaigns.update(name="Third")
        assert name_of(pk) == ["Third"]
    # The members were fetched ahead, and never asked for.
    table.seat("Cleo")
    assert members_of(pk)[-1].name == "Cleo"
    assert {call.query for call in calls} == {name_of}


def test_a_row_loaded_the_short_way_is_as_django_loads_it(table):
    names = [field.attname for field in Member._meta.concrete_fields]
    values = Member.objects.values_list(*names).first()
    short, usual = (
        vars(load(Member, "default", names[:4], values[:4]))
        for load in (Member.from_db.__func__, Model.from_db.__func__)
    )
    assert vars(short.pop("_state")) | {"fields_cache": {}} == vars(usual.pop("_state"))
    assert short == usual


def whole(row):
    """With annotations and the rows that were selected with it."""
    if not isinstance(row, Model):
        return row
    own = {name: value for name, value in vars(row).items() if not name.startswith("_")}
    related = row._state.fields_cache.items()
    return own, {name: whole(one) for name, one in related if row._meta.get_field(name).concrete}


def test_every_prepared_query_gives_what_the_plain_one_does(db, monkeypatch):
    call, found_rows = PreparedQuery.__call__, set()

    def compared(self, *values):
        rows, plain = call(self, *values), self.query(*values)
        found, expected = list(map(whole, rows)), list(map(whole, plain))
        # With no order asked for, each plan may give its own.
        if not plain.ordered:
            found, expected = sorted(found, key=repr), sorted(expected, key=repr)
        assert found == expected, self.query
        if rows:
            found_rows.add(self)
        return rows

    monkeypatch.setattr(PreparedQuery, "__call__", compared)
    people = [Person(user=one.user, campaign=one.campaign) for one in demo_members()]
    referee, player = people[:2]
    hero = player.member.characters.first()
    referee.taps("call", who=hero.pk, roll="stat.will", difficulty=4)
    for _ in range(2):
        player.taps("roll", hero, roll="stat.will", seen="roller", key="sent-twice")
    overtaken = Member.objects.select_related("campaign").get(pk=player.member.pk)
    referee.taps("rename-campaign", name="Renamed")
    with tapping(overtaken):
        pass
    routes = ("party", "hangar", "rocketship:fight")
    assert all(read_together(*(Stream(one, route) for one in people[:3] for route in routes)))
    assert Stream(referee, "referee").read()
    television = TelevisionLink.objects.get_or_create(campaign=referee.campaign)[0]
    assert Stream(referee, "television", television.token).read()
    assert all(referee.reads("vessels:overview", one) for one in referee.campaign.ships.all())
    read_the_story(referee)
    assert fights.renegades(1).party.referee.reads("gold:fight")
    ours = {
        one
        for one in gc.get_objects()
        if type(one) is PreparedQuery and not one.query.__module__.startswith("tests")
    }
    assert [one.query for one in ours - found_rows] == []
