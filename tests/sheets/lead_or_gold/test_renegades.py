"""Lead or Gold's characters, rolls and fights, as requests."""

import pytest

from rsecampaign.rules.lead_or_gold import GAME
from sheets.lead_or_gold.models import Fighter
from tests.support.homebrew import adopt, upload
from tests.support.queries import queries
from tests.support.renegades import FISTS, PISTOL, Crew, refused
from tests.support.samples import AWKWARD_NAME
from tests.support.table import Table

CALDERIAN = {"culture": "calderian", "virtues-calderian": ["Honor", "Duty", "Tradition"]}


@pytest.fixture
def crew(db):
    return Crew(Table(GAME))


def test_the_builder_takes_typed_words_and_a_made_up_culture(crew):
    typed = {"own_virtues": ["sea legs", "HONOR", ""], "personal_virtues": ["glory , face"]}
    crew.ann.taps("create", name=AWKWARD_NAME, own_culture="moon folk", flaws="pride", **typed)
    made = Fighter.objects.latest("pk")
    assert made.values.virtues == ("Sea legs", "Honor", "Glory", "Face")
    assert (made.culture_name, made.values.flaws) == ("Moon folk", ("Pride",))
    assert "<b>Зоя" not in crew.bob.reads("sheet", made.character_id) + crew.bob.reads("gold:fight")


def test_the_builder_names_each_broken_rule(crew):
    for chosen, reason in [
        ({"personal_virtues": "HONOR "}, "Honor is chosen twice"),
        ({"flaws": "honor"}, "Honor is chosen twice"),
        ({"personal_virtues": ["Glory", "Face", "Fame"]}, "at most 2 personal virtues, not 3"),
        ({"flaws": "Greed, Pride, Rage"}, "at most 2 flaws"),
        ({"virtues-calderian": "Greed"}, "Greed is not one of the Calderian virtues"),
        ({"virtues-calderian": ""}, "at least one virtue"),
        ({"weapons": "catapult"}, "no weapon “Catapult”"),
    ]:
        assert reason in refused(crew.ann, "create", name="Zed", **CALDERIAN | chosen)


def test_a_crossed_off_value_returns_with_the_session_and_cannot_be_swapped(crew):
    crew.rolls(crew.joe, 1, 2)
    crew.answers(expend=["glory", "FACE"], choice="stand")
    assert crew.said == "Joe expends Glory and Face: 3 against 2. Joe succeeds, 3 against 2"
    assert crew.dice(crew.joe) == (5, 3)
    assert "cannot be the Key" in refused(crew.ann, "roll", crew.joe, words="Dark", keyed="Glory")
    assert "Glory and Face" in refused(crew.ann, "revise", crew.joe, **CALDERIAN)
    assert "next session" in refused(crew.ann, "cross", crew.joe, value="Glory", on="no")
    crew.referee.taps("start-session", 1)
    assert crew[crew.joe].crossed == []
    crew.referee.taps("undo", crew.table.number)
    assert crew[crew.joe].crossed == ["Glory", "Face"]


def test_shared_flaws_are_found_for_both_sides(crew):
    foe = crew.foe(flaws="ruthlessness, Pride")
    crew.referee.taps("flaw", crew.joe, value="RUTHLESSNESS", on="yes")
    assert crew.dice(crew.joe, against=foe) == (6, 4)
    assert crew.dice(crew.joe, against=foe, keyed="Ruthlessness", their_key="on") == (7, 5)
    assert crew.dice(crew.joe, against=crew.sam) == (5, 5)


def test_a_foes_values_stay_with_the_referee_until_they_are_used(crew):
    foe = crew.foe(virtues="Xyzzy, Plugh", flaws="Quux")

    def seen():
        pages = crew.ann.reads("gold:fight") + crew.ann.reads("contest", crew.contest)
        pages += crew.ann.reads("roll_tray", crew.joe, against=foe, opened="on")
        return [word for word in ("Xyzzy", "Plugh", "Quux") if word in pages]

    crew.attacks(crew.joe, foe, 2)
    crew.answers()
    assert seen() == []
    crew.answers(expend="Plugh")
    assert seen() == ["Plugh"]


def test_each_side_expends_once_and_the_defender_last(crew):
    crew.rolls(crew.joe, 2, 2, against=crew.sam)
    contest = crew.contest
    crew.bob.is_refused("answer", contest, stage="actor", expend="Duty", status_code=403)
    early = {"stage": "actor", "expend": "Duty", "choice": "sacrifice"}
    assert "Sam answers first" in refused(crew.ann, "answer", contest, **early)
    crew.answers(expend="Duty")
    assert "already been answered" in refused(crew.ann, "answer", contest, stage="actor")
    assert "not settled" in refused(crew.bob, "roll", crew.sam, words="Dark")
    assert "Joe rolls against Sam" in crew.bob.reads("party").partition('id="summons"')[2]
    crew.answers(expend="Honor")
    assert crew.said == "Sam expends Honor: 3 against 3. Joe fails, 3 against 3"


def test_the_worked_combo_as_a_duel(crew):
    foe = crew.foe(virtues="Greed, Cunning, Fame, Lust, Rage")
    crew.attacks(crew.joe, foe, 3, 1, weapon=FISTS)
    crew.settles("sacrifice")
    assert (crew[foe].lasting, crew.dice(crew.joe)) == (0, (7, 3))
    follow = {"deed": "attack", "against": foe, "weapon": FISTS, "follow_up": "on"}
    assert "at least complex" in refused(crew.ann, "roll", crew.joe, complexity=1, **follow)
    crew.rolls(crew.joe, 7, 4, complexity=2, **follow)
    crew.settles("stand")
    assert (crew[foe].temporary, crew[foe].lasting, crew.dice(crew.joe)) == (3, 2, (6, 3))
    assert "highly complex" in refused(crew.ann, "roll", crew.joe, complexity=2, **follow)
    crew.rolls(crew.joe, 2, 3, complexity=3, **follow)
    crew.settles()
    assert (crew[foe].lasting, crew[foe].felled, crew[crew.joe].carried) == (2, False, 0)


def test_an_unrelated_roll_loses_the_carried_dice(crew):
    crew.rolls(crew.joe, 4)
    crew.answers(choice="stand")
    assert "cannot have 6 successes" in refused(crew.ann, "roll", crew.joe, words="Dark", ours=6)
    crew.rolls(crew.joe, 0, 3)
    assert "The carried dice are lost" in crew.said
    assert crew[crew.joe].carried == 0


def test_a_retried_roll_is_thrown_once_and_answered_alike(crew):
    answers = [crew.ann.taps("roll", crew.joe, key="the-same-key", words="Dark") for _ in "12"]
    assert answers[0].text == answers[1].text
    assert crew.table.campaign.contests.count() == 1


def test_order_waiting_and_interrupts(crew):
    crew.bob.taps("wear", crew.sam, armor="chainmail")
    foe = crew.foe()
    crew.fight(crew.sam, foe, crew.joe)
    assert crew.roster.fight.line == [crew.joe, foe, crew.sam]
    attack = {"deed": "attack", "against": foe}
    assert refused(crew.bob, "roll", crew.sam, **attack) == "It is Joe's turn."
    assert "not waiting" in refused(crew.bob, "roll", crew.sam, deed="interrupt")
    for ours, first, second in ((3, crew.joe, foe), (1, foe, crew.joe)):
        crew.ann.taps("wait", crew.joe)
        crew.rolls(crew.joe, ours, 1, deed="interrupt")
        crew.settles("")
        for who in (first, second, crew.sam):
            assert crew.up == who
            crew.keeper(who).taps("pass_turn", who)
    assert crew.roster.fight.round == 3


def test_no_interrupt_is_offered_while_a_secret_roll_holds_up_the_turn(crew):
    waiter, foe = crew.foe("A", "a, b"), crew.foe("B", "a")
    crew.fight(crew.joe, waiter, foe)
    crew.ann.taps("wait", crew.joe)
    crew.referee.taps("wait", waiter)
    assert "deed=interrupt" in crew.referee.reads("gold:fight")
    crew.rolls(foe, 1, 0, deed="attack", against=crew.joe, seen="referees")
    assert crew.roster.open_contest_of(crew.roster.find(foe)).secret
    assert "deed=interrupt" not in crew.referee.reads("gold:fight")
    assert "deed=interrupt" in crew.ann.reads("gold:fight"), "A change would give the roll away."


def test_a_dodge_costs_the_next_action_and_only_one_is_owed(crew):
    crew.ann.taps("wear", crew.joe, armor="chainmail")
    first, second = crew.foe("A", "a, b, c, d, e"), crew.foe("B", "a, b, c, d")
    crew.fight(crew.joe, first, second)
    dodge = {"stage": "opponent", "choice": "escape"}
    crew.attacks(first, crew.joe, 3)
    crew.answers()
    assert "too slow" in refused(crew.ann, "answer", crew.contest, **dodge)
    crew.referee.taps("undo", crew.table.number - 1, through=crew.table.number)
    crew.attacks(first, crew.joe, 2)
    crew.answers()
    crew.answers(choice="escape")
    assert (crew.said, crew[crew.joe].lasting) == ("Joe dodges. B is up", 0)
    crew.attacks(second, crew.joe, 1)
    crew.answers()
    assert "Only one action" in refused(crew.ann, "answer", crew.contest, **dodge)
    crew.settles()
    assert crew.said.endswith("Joe's turn pays for the dodge. Round 2: A is up")


def test_penalties_and_acting_at_0_dice(crew):
    foe = crew.foe(virtues="a, b, c, d, e, f", weapons="rifle")
    crew.fight(crew.joe, foe)
    crew.attacks(foe, crew.joe, 3, 1)
    crew.settles()
    assert "Joe is hit by 2: temporary penalty 6, lasting 5" in crew.said
    attack = {"deed": "attack", "against": foe, "weapon": PISTOL}
    assert "no dice" in refused(crew.ann, "roll", crew.joe, **attack)
    assert "from 1 to 5" in refused(crew.ann, "roll", crew.joe, named=6, **attack)
    crew.rolls(crew.joe, 5, 2, named=3, **attack)
    assert (crew.up, crew.dice(crew.joe, **attack)) == (crew.joe, (3, 6))
    crew.rolls(crew.joe, 0, 6, **attack)
    joe = crew[crew.joe]
    assert (joe.temporary, joe.lasting, joe.rallied, joe.arms[PISTOL].shots) == (0, 5, 0, 2)
    crew.referee.taps("pass_turn", foe)
    crew.rolls(crew.joe, 0, 5, named=5)
    assert crew.said.endswith("Joe cannot act. Round 3: Vane is up")


def test_a_called_roll_takes_no_turn_and_is_made_even_with_no_dice(crew):
    crew.fight(crew.joe, crew.foe(virtues="a, b, c, d, e, f"))
    up = crew.up
    crew.referee.taps("wounds", crew.joe, temporary=0, lasting=6)
    crew.referee.taps("call", who=crew.table.joe, words="Dark", complexity=1)
    crew.rolls(crew.joe, 0, words="Dark", call=crew.table.campaign.calls.get().pk)
    crew.answers(expend="Duty", choice="stand")
    assert (crew.said.endswith("Joe succeeds, 1 against 0"), crew.up) == (True, up)


def test_felling_and_healing_once_in_a_scene(crew):
    foe = crew.foe(weapons="large-blade")
    crew.attacks(foe, crew.joe, 3, complexity=3)
    crew.settles("")
    assert (crew[crew.joe].felled, crew[crew.joe].lasting) == (True, 4)
    assert "out of the fight" in refused(crew.ann, "roll", crew.joe, deed="attack", against=foe)
    heal = {"deed": "heal", "against": crew.joe}
    crew.rolls(crew.sam, 2, **heal)
    crew.answers(expend="Duty")
    assert (crew[crew.joe].felled, crew[crew.joe].lasting) == (False, 1)
    assert "already been tended" in refused(crew.bob, "roll", crew.sam, **heal)
    crew.referee.taps("new_scene")
    crew.rolls(crew.sam, 5, **heal)
    crew.settles("")
    assert crew[crew.joe].lasting == 0


def test_a_pistol_runs_dry_and_takes_two_turns_to_reload(crew):
    foe = crew.foe()
    shot = {"deed": "attack", "against": foe, "weapon": PISTOL}
    for _ in range(3):
        crew.rolls(crew.joe, 0, 3, **shot)
        crew.settles()
    crew.fight(crew.joe, foe)
    for _ in range(2):
        assert "is empty" in refused(crew.ann, "roll", crew.joe, **shot)
        crew.ann.taps("reload", crew.joe, weapon=PISTOL)
        crew.referee.taps("pass_turn", foe)
    assert crew[crew.joe].arms[PISTOL].shots == 3


def test_a_fight_goes_on_past_whoever_leaves_it(crew):
    foe, minion = crew.foe(virtues="a, b, c, d, e, f"), crew.foe("Minion")
    crew.fight(foe, crew.joe, minion)
    crew.attacks(foe, crew.joe, 3)
    crew.referee.taps("dismiss", foe)
    assert (crew.up, crew.roster.contests) == (crew.joe, [])
    crew.ann.taps("set-status", crew.table.joe, status="retired")
    assert "End the fight" in crew.referee.offered()
    assert "has won" in crew.said


def test_a_secret_roll_is_answered_by_the_referee_unseen(crew):
    crew.rolls(crew.joe, 3, 1, against=crew.sam, seen="roller")
    crew.answers()
    assert "Joe rolls against" not in crew.bob.reads("sheet", crew.table.sam)
    crew.bob.is_refused("answer", crew.contest, stage="opponent", status_code=404)
    crew.settles()
    assert "Joe succeeds" not in crew.bob.reads("log")
    assert "Carrying" not in crew.bob.reads("sheet", crew.table.joe) + crew.bob.reads("gold:fight")


def test_a_blind_roll_gives_nothing_away(crew):
    assert "Rolled blind" in crew.rolls(crew.joe, 5, seen="referees").text
    assert (crew.contest.stage, crew[crew.joe].carried) == ("settled", 0)
    assert crew.ann.get("contest", crew.contest).status_code == 404


def test_someone_hidden_in_the_cast_is_not_brought_on(crew):
    page = crew.table.write_page("Zev", hidden=True, template="the-hollow-regent")
    assert "Reveal them first" in refused(crew.referee, "bring_on", foe=f"cast.{page.pk}")
    crew.referee.taps("set-page-hidden", page, on="no")
    crew.referee.taps("bring_on", foe=f"cast.{page.pk}")
    assert crew.said == "Enter Zev, of Rank 7"


def test_homebrew_reaches_the_builders_and_the_dice(crew):
    upload(
        crew.referee,
        game=GAME,
        cultures=[{"id": "moon", "name": "Moonfolk", "virtues": ["tides", "PEACE", "Silver"]}],
        weapons=[{"id": "large-blade", "name": "Claymore", "dice": 4}],
        armor=[{"id": "silk", "name": "Spider silk", "resist": 2, "penalty": 0}],
        ships=[{"id": "raft", "name": "Raft", "ship_class": "ultra-light", "speed": 3}],
    )
    adopt(crew.referee)
    crew.bob.taps("wear", crew.sam, armor="silk")
    assert crew.dice(crew.joe, deed="attack", against=crew.sam) == (9, 7)
    assert "Tides, Peace, Silver" in crew.ann.reads("gold:builder")
    assert "Raft" in crew.ann.reads("crafts:builder")


def test_pages_take_no_more_queries_as_the_stage_fills(crew):
    def counts():
        pages = [("sheet", crew.table.joe), ("gold:fight",), ("referee",), ("hangar",)]
        return [queries(lambda page=page: crew.referee.get(*page)) for page in pages]

    crew.fight(crew.joe, crew.foe())
    crew.rolls(crew.sam, 3)
    counts()  # The first page fills the rulebook's cache.
    few = counts()
    crew.referee.taps("bring_on", foe="enemy.fleet-marine", number=6)
    crew.table.recruit(crew.bob, "Third")
    assert counts() == few


def test_every_ready_made_character_is_armed(crew):
    ready = crew.roster.book.characters
    assert [key for key, one in ready.items() if not one.weapons] == []
    form = crew.ann.reads("gold:builder", ready="lord-dragon")
    assert '<option value="large-pistol" selected' in form
