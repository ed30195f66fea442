import random
from collections import Counter

import pytest

from rsecampaign.rules.dice import seeded_dice
from rsecampaign.rules.games import RULES
from rsecampaign.rules.plain_dice import parse
from rsecampaign.rules.random_tables import Table, Yields, name_and_note, read_rows
from rsecampaign.rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2d6+1", "2d6+1"),
        (" 2 D 6 + 1\n", "2d6+1"),
        ("２ｄ６＋１", "2d6+1"),
        ("٢d٦+١", "2d6+1"),
        ("1d100", "d100"),
        ("d%", "d100"),
        ("3 + d20 − 1d4 - 5", "d20−d4−2"),
        ("21d6", "21d6"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, read):
    assert str(parse(typed)) == read
    assert parse(read) == parse(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "is not dice") for typed in ("", "7", "d", "2d6+", "2d6 1", "2d6*2", "d6d6")),
        *((typed, "1 to 30 dice") for typed in ("0d6", "31d6", "20d6-11d4")),
        *((typed, "2 to 1,000 sides") for typed in ("d1", "d1001")),
        ("d6+10000", "9,999 at most"),
        ("9" * 5000 + "d6", "60 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_not_dice_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse(typed)


def test_the_total_is_the_faces_with_their_signs_and_every_face_is_as_likely():
    roller = seeded_dice(random.Random(1))
    total, (first, second, taken) = parse("2d8-d4+3").roll(roller)
    assert total == first.face + second.face - taken.face + 3
    faces = Counter(parse("d10").roll(roller)[0] for _ in range(3000))
    assert sorted(faces) == list(range(1, 11))
    assert all(240 < times < 360 for times in faces.values())


def test_a_pasted_list_becomes_rows():
    assert read_rows("1. Tea\r\n\r\n - {2D6}  guns \n• 茶") == ["Tea", "{2D6} guns", "茶"]
    for typed, cause in [
        ("Tea", "from 2 to 200 rows"),
        ("Tea\n" * 201, "not 201"),
        ("Tea\n\n" + "x" * 201, "Line 3: A row has 200"),
        ("Tea\n{lots} of guns", "Line 2: “lots” is not dice"),
    ]:
        with pytest.raises(Refusal, match=cause):
            read_rows(typed)


def test_a_result_joins_its_columns_and_rolls_its_dice():
    table = Table("t", "T", Yields.ITEM, (("Big", "Small"), ("bag: {2d6+1} pearls",)))
    result = table.roll(lambda number: [2] * number)
    assert name_and_note(result) == ("Small bag", "5 pearls")
    assert name_and_note("x" * 70) == ("x" * 59 + "…", "x" * 70)


@pytest.mark.parametrize("game", RULES)
def test_every_built_in_row_is_one_that_a_referee_could_write(game):
    tables = RULES[game].tables()
    assert {table.yields for table in tables} == set(Yields)
    for column in (column for table in tables for column in table.columns):
        assert read_rows("\n".join(column)) == list(column)
        assert len(set(column)) == len(column)
