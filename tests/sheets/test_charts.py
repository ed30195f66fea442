from sheets.charts import attendance_grid, columns
from sheets.rocketship.charts import charts


def drawn(table):
    (_, roads), (_, psyche) = charts(table.campaign)
    return roads, psyche


def bars(temper):
    return [(bar.column.number, bar.aggression, bar.logic) for bar in temper.bars]


def test_the_road_shows_levels_taken_earned_and_ahead(table):
    table.recruit(table.ann, "Vet", level=10)
    table.play_session()
    table.play_session()
    table.play_session(**{f"fate-{table.sam}": "absent"})
    joe, sam, vet = drawn(table)[0]
    assert [stop.state for stop in joe.stops[:3]] == ["taken", "earned", "ahead"]
    assert (joe.summary, joe.traveled) == ("Level 1 · level 2 is earned", "5.88%")
    assert sam.summary == "Level 1 · 1 session to the next"
    assert (vet.summary, vet.traveled) == ("Level 10 · the end of the road", "100.00%")


def test_the_grid_has_each_fate_and_follows_corrections(table):
    table.play_session(**{f"fate-{table.sam}": "absent"})
    table.play_session(**{f"fate-{table.sam}": "died"})
    table.play_session()
    table.referee.taps("correct-session", 2, **{f"fate-{table.joe}": "absent"})
    joe, sam = attendance_grid(table.campaign).records
    assert joe.description == "Survived: 1 and 3. Absent: 2."
    assert [fate for _, fate in sam.cells] == ["absent", "died", ""]
    assert "0 survived, 1 missed, died in session 2" in table.ann.reads("glance")


def test_psyche_is_tallied_for_each_session_and_live_for_tonight(table):
    table.referee.taps("start-session", 1)
    table.ann.taps("spend", table.joe, kind="logic")
    table.ann.taps("spend", table.joe, kind="aggression")
    table.bob.taps("spend", table.sam, kind="aggression")
    table.referee.taps("end-session", 1)
    table.referee.taps("undo", table.number)
    # Forgetting to end it loses nothing.
    table.referee.taps("start-session", 2)
    table.ann.taps("spend", table.joe, kind="aggression")
    psyche = drawn(table)[1]
    assert bars(psyche.party) == [(1, 2, 1), (2, 1, 0)]
    assert [bars(hero) for hero in psyche.heroes] == [[(1, 1, 1), (2, 1, 0)], [(1, 1, 0)]]
    first = psyche.party.bars[0]
    assert (first.top, psyche.party.line, first.bottom) == ("0.00%", "66.67%", "100.00%")


def test_a_long_campaign_labels_only_as_many_sessions_as_fit():
    for sessions in (1, 13, 14, 51, 66, 400):
        assert 1 <= sum(column.labeled for column in columns(sessions)) <= 13
