"""The log's filters and pages."""

import re
from html import unescape

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.views.log import KINDS, PAGE_LENGTH


def numbers(html):
    return [int(number) for number in re.findall(r'id="log-(\d+)"', html)]


def rolls(person, hero, **more):
    return int(person.taps("roll", hero, roll="stat.will", **more)["X-Entry"])


def test_filters_narrow_alone_and_together(table):
    table.referee.taps("start-session", 1)
    begun, first = table.number, rolls(table.ann, table.joe)
    table.referee.taps("start-session", 2)
    anns, bobs = rolls(table.ann, table.joe), rolls(table.bob, table.sam)
    table.bob.taps("life", table.sam, change="damage", amount=1)
    hurt, bob = table.number, table.bob.member.pk

    def found(**wanted):
        return numbers(table.ann.reads("log", **wanted))

    assert found(session=1) == [first, begun]
    assert found(kind="rolls") == [bobs, anns, first]
    assert found(session=2, person=bob) == [hurt, bobs]
    assert found(session=2, person=bob, kind="rolls") == [bobs]
    assert found(session="", person="", kind="") == found()
    assert "Nothing in the log matches" in table.ann.reads("log", session=1, person=bob)
    assert table.ann.get("log", session=3).status_code == 404


def test_a_filter_finds_no_secret(table):
    secret, wanted = rolls(table.ann, table.joe, seen="roller"), {"kind": "rolls"}
    wanted["person"] = table.ann.member.pk
    assert numbers(table.ann.reads("log", **wanted)) == [secret]
    assert numbers(table.bob.reads("log", **wanted)) == []


def test_older_pages_keep_the_filter(table):
    made = [rolls(table.ann, table.joe) for _ in range(PAGE_LENGTH + 1)]
    newest = table.bob.reads("log", kind="rolls")
    query = unescape(re.search(r'href="(\S+)">Older', newest)[1])
    older = table.bob.client.get(table.bob.url("log") + query).text
    assert numbers(newest) + numbers(older) == made[::-1]


def test_every_kind_of_entry_can_be_asked_for():
    assert sorted(kind for kinds in KINDS.values() for kind in kinds) == sorted(Kind)
