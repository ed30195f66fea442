from rsecampaign.campaigns.texts import version_of
from rsecampaign.plans import actions
from tests.support.plans import a_fight, add_button, add_scene, titles
from tests.support.streams import Stream


def test_scenes_are_reordered_moved_deleted_and_restored(table):
    a, b, c = (add_scene(table, title, 3) for title in "ABC")
    table.referee.taps("reorder-scene", c, place=1)
    assert titles(table, 3) == ["C", "A", "B"]
    table.referee.taps("undo", table.number)
    table.referee.taps("move-scene", a, number=5)
    table.referee.taps("set-scene-deleted", b, on="yes")
    assert (titles(table, 3), titles(table, 5)) == (["C"], ["A"])
    assert "Restore: B" in table.referee.reads("plan", 3)
    table.referee.taps("set-scene-deleted", b, on="no")
    assert titles(table, 3) == ["C", "B"]


def test_a_hidden_serials_episodes_find_their_sessions_when_it_opens(table):
    serial = table.write_page("The Claw", "serial", hidden=True)
    add_scene(table, "Finale", 3, serial.pk)
    assert "Finale" in table.referee.reads("episode-plan", serial, 3)
    assert titles(table, 3) == []
    table.play_session()
    table.referee.taps("set-page-hidden", serial, on="no")
    add_scene(table, "Epilogue", 4)
    assert titles(table, 4) == ["Finale", "Epilogue"]
    table.referee.taps("set-plan", serial, opens_with=5)
    assert (titles(table, 4), titles(table, 7)) == ([], ["Finale", "Epilogue"])
    assert table.referee.url("episode-plan", serial, 3) in table.referee.reads("page", serial)


def test_ending_early_carries_unplayed_scenes_to_the_head_of_the_next_plan(each_table):
    table = each_table
    played, *_ = [add_scene(table, title) for title in "ABC"]
    add_scene(table, "Next", 2)
    table.referee.taps("start-session", 1)
    table.referee.taps("set-scene-done", played, on="yes")
    assert "B · C" in table.referee.reads("end-session-tray", 1)
    table.referee.taps("end-session", 1, carry="yes")
    assert (titles(table, 1), titles(table, 2)) == (["A"], ["B", "C", "Next"])
    assert table.referee.reads("referee").count("Carried over") == 2
    table.referee.taps("undo", table.number)
    assert titles(table, 1) == ["A", "B", "C"]


def test_scenes_left_behind_can_be_carried_over_later(table):
    add_scene(table, "Left")
    table.play_session()
    table.play_session()
    assert "Carry over to session 3" in table.referee.reads("plan", 1)
    table.referee.taps("carry-over", 1)
    assert titles(table, 3) == ["Left"]
    assert "no scene left" in table.referee.is_refused("carry-over", 1)


def test_a_rewind_takes_back_play_and_leaves_preparation(table):
    first = add_scene(table, "First")
    table.referee.taps("set-scene-done", first, on="yes")
    ticked = table.number
    second = add_scene(table, "Second", notes="Written since")
    button = add_button(table, second, "pay", amount=5)
    table.referee.taps("change-button", button, amount=7)
    table.referee.taps("press-button", button)
    table.referee.taps("rewind", ticked)
    button.refresh_from_db()
    assert list(table.campaign.scenes.values_list("done", "deleted")) == [(False, False)] * 2
    assert (button.action["amount"], button.pressed) == ("7", False)


def test_plans_written_on_a_sessions_page_show_on_the_screen_and_in_the_plan(table):
    table.referee.taps("save-recap", 1, "secret", text="The butler", version=version_of(""))
    assert "The butler" in table.referee.reads("referee")
    assert "The butler" in table.referee.reads("plan", 1)


def test_a_scenes_earlier_text_can_be_restored_by_a_referee_alone(table):
    long = "The butler did it, in the airlock, with a Martian spanner."
    scene = add_scene(table, "Docks", notes=long)
    table.referee.taps("save-scene-text", scene, "notes", text="", version=version_of(long))
    assert "butler" in table.referee.reads("versions", "scene", scene, "notes")
    assert table.ann.get("versions", "scene", scene, "notes").status_code == 404
    table.referee.taps("restore-version", table.campaign.text_versions.get())
    assert table.campaign.scenes.get().notes == long


def test_limits_are_stated(table, monkeypatch):
    monkeypatch.setattr(actions, "MOST_SCENES", 1)
    monkeypatch.setattr(actions, "MOST_BUTTONS", 1)
    scene = add_scene(table, "Only")
    add_button(table, scene, "pay", amount=1)
    assert "1 scenes at most" in table.referee.is_refused("add-scene", title="More", number=1)
    assert "1 buttons at most" in table.referee.is_refused("add-button", scene, "pay", amount=1)
    far = table.referee.is_refused("add-scene", title="Far", number=100, status_code=404)
    assert "99 sessions ahead" in far


def test_only_referees_can_find_anything_of_a_plan(each_table):
    table, blank = each_table, version_of("")
    lil = table.write_page("Lil")
    scene = add_scene(table, "Xyzzy docks", read_aloud="Xyzzy fog", notes="Xyzzy and [[Lil]]")
    table.referee.taps("save-plan-text", 2, "title", text="Xyzzy returns", version=blank)
    table.referee.taps("save-scratch-notes", text="Xyzzy owes us", version=blank)
    table.referee.taps("set-place", place="Xyzzy")
    table.referee.taps("start-session", 1)
    table.referee.taps("press-button", add_button(table, scene, "fight", **a_fight(table)))
    table.referee.taps("end-session", 1, carry="yes")
    searches = [("search", (), {"q": "xyz"}), ("commands", (), {"q": "xyz"}), ("page", [lil], {})]
    for route, args, query in [*searches, ("log", (), {})]:
        assert "zzy" in table.referee.reads(route, *args, **query), route
        assert "zzy" not in table.ann.reads(route, *args, **query), route
    for route in [("party",), ("story",), ("session", 1), ("sessions",)]:
        assert "zzy" not in table.ann.reads(*route) + Stream(table.ann, *route).read()


def test_a_last_scene_that_put_up_its_closing_title_is_not_carried_over(each_table):
    table = each_table
    skipped, last = add_scene(table, "Skipped"), add_scene(table, "Cliffhanger")
    buttons = [add_button(table, one, "title", heading=one.title) for one in (skipped, last)]
    table.referee.taps("start-session", 1)
    assert "Skipped · Cliffhanger" in table.referee.reads("end-session-tray", 1)
    for button in buttons:
        table.referee.taps("press-button", button)
    assert "Cliffhanger" not in table.referee.reads("end-session-tray", 1)
    table.referee.taps("end-session", 1, carry="yes")
    assert (titles(table, 1), titles(table, 2)) == (["Cliffhanger"], ["Skipped"])
    assert table.campaign.scenes.get(pk=last.pk).done
    table.referee.taps("undo", table.number)
    assert not table.campaign.scenes.get(pk=last.pk).done
