import pytest

from sheets.scene_buttons import Group, for_party
from tests.support.plans import a_fight, add_button, add_scene


def numbers(groups, heroes, room=24, **more):
    groups = [Group(id="thug", number=number, per=per) for number, per in groups]
    return [group.number for group in for_party(groups, heroes, room=room, **more)]


@pytest.mark.parametrize(
    ("heroes", "expected"), [(1, [1, 2, 0]), (2, [1, 4, 0]), (4, [1, 8, 1]), (6, [1, 12, 2])]
)
def test_numbers_follow_the_party_and_round_down(heroes, expected):
    assert numbers([(1, 0), (2, 1), (1, 3)], heroes) == expected


def test_a_crowd_gives_way_to_the_room_and_the_fixed_numbers_do_not():
    assert numbers([(5, 1), (5, 1), (3, 0)], heroes=6, room=24) == [21, 0, 3]


def test_there_is_always_someone_to_fight_unless_the_cast_provides():
    assert numbers([(1, 3), (1, 4)], heroes=2) == [1, 0]
    assert numbers([(1, 3)], heroes=2, fewest=0) == [0]


def test_a_prepared_fight_counts_the_party_when_it_is_pressed(each_table):
    table = each_table
    button = add_button(table, add_scene(table, "Docks"), "fight", **a_fight(table), enemies_per=1)
    screen = table.referee.reads("referee")
    assert "×4" in screen
    assert "Scaled to a party of 2" in screen
    assert '<option value="1" selected>for each hero' in table.referee.reads("button-tray", button)
    table.campaign.characters.filter(pk=table.sam).update(status="retired")
    assert "×2" in table.referee.reads("referee")
    table.referee.taps("press-button", button)
    assert " 2" in table.last.text
    assert " 3" not in table.last.text


def test_a_scale_that_is_not_offered_is_refused(table):
    scene = add_scene(table, "Docks")
    why = table.referee.is_refused("add-button", scene, "fight", **a_fight(table), enemies_per=9)
    assert "9 is not one of" in why
