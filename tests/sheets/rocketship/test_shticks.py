import pytest


def test_combat_leader_gives_one_die_a_session(table):
    leader = table.recruit(table.ann, "Sarge", level=3)
    assert "Choose an ally" in table.ann.is_refused("shtick", leader, shtick="combat-leader")
    table.ann.taps("shtick", leader, shtick="combat-leader", ally=table.sam)
    assert (table.left(leader), table.hero(leader).aggression_spent) == ((4, 2), 1)
    refusal = table.ann.is_refused("shtick", leader, shtick="combat-leader", ally=table.sam)
    assert "once a session" in refusal

    assert "Die from" not in table.bob.reads("roll_tray", table.sam, roll="skill.medical")
    assert table.bob.get("roll_tray", table.sam, roll="skill.pistols").context["attempt"].gift
    table.bob.taps("roll", table.sam, roll="skill.pistols", gift="on")
    assert [die["kind"] for die in table.last.rolls[0]["dice"]][-1] == "aggression"
    assert (table.left(table.sam), table.hero(table.sam).gifts) == ((4, 2), [])

    table.referee.taps("start-session", 1)
    table.ann.taps("shtick", leader, shtick="combat-leader", ally=table.sam)


def test_combat_commander_gives_again_and_again(table):
    commander = table.recruit(table.ann, "Major", level=9)
    for _ in range(2):
        table.ann.taps("shtick", commander, shtick="combat-commander", ally=table.sam)
    table.bob.taps("roll", table.sam, roll="skill.rifles", gift="on")
    assert (len(table.hero(table.sam).gifts), table.hero(commander).aggression_spent) == (1, 2)


@pytest.mark.parametrize(
    ("level", "shtick", "cancelling"),
    [(5, "commando-training", [6]), (8, "advanced-commando-training", [5, 6])],
)
def test_commando_training(table, level, shtick, cancelling):
    commando = table.recruit(table.ann, "Commando", level=level)

    def cancels(face):
        return "is cancelled" in table.ann.taps("shtick", commando, shtick=shtick, faces=face).text

    assert list(filter(cancels, range(1, 7))) == cancelling


@pytest.mark.parametrize(
    ("level", "shtick"), [(4, "commando-training"), (8, "commando-training"), (2, "atlantean-born")]
)
def test_a_shtick_not_yet_earned_or_replaced_or_passive_has_no_button(table, level, shtick):
    hero = table.recruit(table.ann, "Hero", level=level)
    assert "no such shtick" in table.ann.is_refused("shtick", hero, shtick=shtick)


@pytest.mark.parametrize(("life", "works"), [(1, False), (0, True), (-10, True), (-11, False)])
def test_hard_to_kill(table, life, works):
    tough = table.recruit(table.ann, "Tough", level=7)
    table.ann.taps("life", tough, change="damage", amount=25 - life)
    answer = table.ann.post("shtick", tough, shtick="hard-to-kill", faces=4)
    assert ("1 life after 4 rounds" in answer.text) is works
    assert table.hero(tough).health.life == (1 if works else life)
    assert table.hero(tough).shticks_used == ["hard-to-kill"] * works
