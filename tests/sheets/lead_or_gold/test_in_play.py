"""Lead or Gold among everything else: calls, endings, and what lasts until the next action."""

import pytest

from rsecampaign.rules import lead_or_gold
from rsecampaign.story.models import Page
from sheets.lead_or_gold.models import CastFigures, Fighter
from tests.support.markup import Html, offers
from tests.support.renegades import BLADE, SLOOP, STRIKER, Crew
from tests.support.table import Table


@pytest.fixture
def crew(db):
    return Crew(Table(lead_or_gold.GAME))


def duel(crew):
    """Joe is up."""
    foe = crew.foe()
    crew.fight(crew.joe, foe)
    return foe


def test_a_call_shows_the_roll_as_it_finally_stands(crew):
    crew.referee.taps("gold:call", who=crew.table.joe, words="Dark", complexity=1)
    crew.rolls(crew.joe, 1, 1, call=crew.table.campaign.calls.get().pk)
    crew.answers(expend=["Honor", "Duty"])
    crew.settles()
    assert "3 against 1" in crew.referee.cue()
    assert "failed" not in crew.referee.reads("prompts")


def test_the_last_foe_beaten_ends_the_turns_and_leaves_with_the_fight(crew):
    foe = duel(crew)
    crew.attacks(crew.joe, foe, 7)
    crew.settles()
    assert crew.said.endswith("Joe has won")
    crew.referee.presses("End the fight")
    assert crew.said.endswith("Exit Vane")
    tray = crew.ann.get("gold:roll_tray", crew.joe, deed="attack", weapon=BLADE)
    assert tray.context["form"]["against"] is None
    assert not list(offers(Html(tray.text)))


def test_an_attack_is_aimed_at_a_standing_enemy_in_this_fight(crew):
    crew.foe("Bystander")
    foe = duel(crew)
    tray = crew.ann.get("gold:roll_tray", crew.joe, deed="attack", weapon=BLADE)
    assert tray.context["form"]["against"] == foe


def test_the_turn_moves_past_the_dead(crew):
    crew.fight(crew.joe, crew.sam, crew.foe())
    first = crew[crew.up].character
    crew.referee.taps("set-status", first.pk, status="dead")
    assert crew[crew.up].character != first
    assert f"{crew[crew.up].name} is up" in crew.said


def test_a_new_session_says_which_roll_it_drops(crew):
    crew.attacks(crew.foe(), crew.joe, 3)
    asked = crew.referee.is_refused("start-session", 1, confirm="ask")
    assert "unsettled roll (Vane attacks Joe" in asked
    crew.referee.taps("start-session", 1, confirm="yes")
    assert "drops an unsettled roll" in crew.said


def test_carried_dice_and_penalties_end_with_the_action_that_pays_for_a_dodge(crew):
    foe = duel(crew)
    crew.ann.taps("gold:pass_turn", crew.joe)
    Fighter.objects.filter(pk=crew.joe).update(carried=2, carried_to=2, temporary=1)
    crew.attacks(foe, crew.joe, 2)
    crew.answers()
    crew.answers(choice="escape")
    assert (crew.up, crew[crew.joe].carried, crew[crew.joe].temporary) == (foe, 0, 0)


@pytest.mark.parametrize(
    ("state", "follows"),
    [({"carried": 2}, True), ({"carried": 2, "temporary": 20}, False)],
)
def test_a_follow_up_is_the_default_only_if_it_adds_dice(crew, state, follows):
    Fighter.objects.filter(pk=crew.joe).update(carried_to=2, **state)
    tray = crew.ann.get("gold:roll_tray", crew.joe, deed="attack", against=crew.foe())
    assert tray.context["attempt"].follow_up == follows


def test_a_disarmed_foe_drops_the_weapon_in_a_tap(crew):
    foe = crew.foe(weapons="rifle")
    crew.attacks(crew.joe, foe, 2, complexity=2)
    crew.settles()
    assert "disarmed" in crew.said
    crew.referee.presses("Drop the rifle")
    assert crew[foe].weapons == []


def test_refits_in_a_fight_are_the_referees(crew):
    gull = crew.launch("Gull", SLOOP, hands=1, crew_rank=2)
    duel(crew)
    refit = SLOOP | {"name": "Gull", "hands": 6, "crew_rank": 10}
    virtues = {"culture": "calderian", "virtues-calderian": "Honor", "personal_virtues": "Luck"}
    for route, who, data in [
        ("crafts:refit", gull, refit),
        ("gold:take", crew.joe, {"weapon": "small-pistol"}),
        ("gold:revise", crew.joe, virtues),
    ]:
        assert "only the referee" in crew.ann.is_refused(route, who, **data)
    crew.referee.taps("crafts:refit", gull, **refit)
    assert crew.said == "Gull is refitted: hands 1 → 6, their Rank 2 → 10"


def test_the_default_ship_can_fight_and_a_gun_needs_firepower(crew):
    assert crew.referee.get("crafts:builder").context["design"].hands == 2
    unarmed = SLOOP | {"gun2-firepower": 0}
    assert "Bow needs a Firepower" in crew.referee.is_refused("build", name="Tern", **unarmed)


def battle(crew, **ours):
    gull = crew.launch("Gull", STRIKER | {"speed": 9} | ours)
    shrike = crew.launch("Shrike", STRIKER, hostile="on", hands=2, crew_rank=1)
    return gull, shrike


def test_each_of_the_crew_acts_or_passes(crew):
    gull, shrike = battle(crew, **{"gun2-name": "", "gun2-firepower": 0})
    crew.referee.taps("crafts:harm", gull, x=1)
    crew.referee.taps("crafts:place", gull, area0=1)
    for who in (crew.joe, crew.sam):
        crew.boards(who, gull, "crew")
    crew.referee.taps("crafts:start", who=[gull, shrike])
    crew.fires(crew.joe, gull, shrike, 0, 3)
    crew.settles()
    assert set(crew.bob.offered()) == {"Pass", "Repair"}
    crew.bob.presses("Pass")
    assert crew.said.endswith("Shrike is up")


def test_players_aboard_are_asked_while_a_hand_flies_and_the_tray_follows_the_damage(crew):
    gull, shrike = battle(crew, hands=1, crew_rank=3)
    crew.boards(crew.joe, gull, "crew")
    crew.fires(None, shrike, gull, 2)
    assert "Answer" in crew.ann.offered()
    crew.settles()
    assert "Take 2 off" in crew.ann.reads("crafts:damage_tray", gull)
    crew.referee.taps("crafts:harm", gull, x=3)
    (suggested,) = offers(Html(crew.ann.reads("crafts:damage_tray", gull)))
    crew.ann.taps(suggested.address, **suggested.fields)
    assert sum(crew.deck(gull).craft.lost) == 5


def test_a_disabled_ship_asks_for_nothing(crew):
    gull, shrike = battle(crew)
    crew.referee.taps("crafts:start", who=[gull, shrike])
    crew.referee.taps("crafts:harm", shrike, x=20)
    assert set(crew.referee.offered()) == {"End the battle"}
    crew.referee.presses("End the battle")
    assert crew.referee.cue() == ""


def test_ending_a_fight_says_which_roll_it_calls_off(crew):
    crew.attacks(crew.joe, duel(crew), 3)
    assert "called off: Joe attacks Vane" in crew.referee.is_refused("gold:end", confirm="ask")
    crew.referee.taps("gold:end", confirm="yes")
    assert "Called off: Joe attacks Vane" in crew.said
    assert crew.roster.contests == []


def test_a_ships_roll_does_not_hide_whose_turn_it_is_in_a_fight(crew):
    gull, shrike = battle(crew)
    crew.boards(crew.sam, gull, "crew")
    crew.fight(crew.joe, crew.foe())
    crew.bob.taps("gold:join", crew.sam)
    crew.fires(crew.sam, gull, shrike, 2)
    assert f"{crew[crew.up].name} is up" in crew.referee.cue()


def test_the_referee_takes_the_turns_and_answers_of_a_player_who_has_left(crew):
    foe = duel(crew)
    crew.referee.taps("remove-member", crew.ann.member)
    assert crew.referee.cue().startswith("Your turn")
    crew.referee.presses("Pass")
    crew.attacks(foe, crew.joe, 3)
    crew.answers()
    assert crew.contest.stage == "opponent"
    assert crew.referee.cue().startswith("Your move")


def test_the_referee_settles_a_roll_whose_roller_has_left(crew):
    crew.rolls(crew.joe, 1, 1)
    assert crew.referee.cue().startswith("Waiting for Joe")
    crew.ann.post("leave")
    assert crew.referee.cue().startswith("Your move")


def test_a_foe_from_the_cast_has_their_portrait_while_the_table_knows_them(crew):
    page = Page.objects.create(campaign=crew.table.campaign, kind="person", title="Vane")
    CastFigures.objects.create(page=page, values={"virtues": ["Greed"]})
    crew.referee.taps("bring_on", foe=f"cast.{page.pk}")
    foe = Fighter.objects.latest("pk").pk
    crew.fight(crew.joe, foe)

    def faces():
        drawn = Html(crew.ann.reads("gold:fight")).css(f"#fighter-{foe} img, #card-{foe} img")
        return [one.attributes["src"] for one in drawn]

    assert faces() == [page.face_url(lead_or_gold.GAME)] * 2
    Page.objects.update(hidden=True)
    assert faces() == []
