import pytest


def roll(table, weapon, **choices):
    return table.ann.taps(
        "roll", table.joe, roll=f"item.{table.item(table.joe, weapon).pk}", **choices
    )


def test_a_roll_pays_for_itself_and_the_table_sees_it(table):
    answer = roll(table, "revolver", psyche="aggression-2", edge=1, faces="4 5 5 1 6")
    assert "3 successes, 9 damage" in answer.text
    assert table.left(table.joe) == (2, 0)
    assert table.item(table.joe, "revolver").loaded == 5
    assert (
        table.last.text == "Joe attacks with Revolver (Dicey, 1 die edged, 2 aggression, real dice)"
    )
    assert [die["hit"] for die in table.last.rolls[0]["dice"]] == [True, True, False, False, True]
    assert "3 successes, 9 damage" in table.bob.reads("party")


@pytest.mark.parametrize("dice", [{}, {"faces": "1111"}, {"successes": 0}, {"successes": 4}])
def test_the_cost_is_the_same_however_the_dice_are_rolled(table, dice):
    roll(table, "revolver", psyche="aggression-1", **dice)
    assert (table.left(table.joe), table.item(table.joe, "revolver").loaded) == ((3, 1), 5)
    table.bob.taps("spend", table.sam, kind="aggression")
    assert table.hero(table.sam).psyche == table.hero(table.joe).psyche


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"psyche": "logic-1"}, "does not take logic"),
        ({"psyche": "aggression-3"}, "at most 2 aggression dice"),
        ({"edge": 3}, "Only white dice"),
        ({"burst": "on"}, "not automatic"),
        ({"gift": "on"}, "no given die"),
        ({"faces": "66"}, "3 dice, but you typed 2"),
        ({"successes": 4}, "at most 3 successes"),
        ({"difficulty": 1}, "always rolled"),
    ],
)
def test_a_refused_roll_costs_nothing(table, choices, cause):
    number, revolver = table.number, table.item(table.joe, "revolver")
    assert cause in table.ann.is_refused("roll", table.joe, roll=f"item.{revolver.pk}", **choices)
    assert (table.number, table.item(table.joe, "revolver").loaded) == (number, 6)


def test_a_roll_without_the_psyche_for_it_marks_no_ammo(table):
    roll(table, "fists", psyche="aggression-2")
    roll(table, "fists", psyche="aggression-1")
    rifle = f"item.{table.item(table.joe, 'rifle').pk}"
    assert "Only 1" in table.ann.is_refused("roll", table.joe, roll=rifle, psyche="aggression-2")
    assert table.item(table.joe, "rifle").loaded == 5


def test_a_roll_that_needs_no_dice_spends_none(table):
    table.ann.taps("roll", table.joe, roll="skill.climbing", difficulty=1, psyche="aggression-2")
    assert (table.last.rolls[0]["outcome"], table.left(table.joe)) == ("It succeeds", (4, 2))


def test_the_tray_shows_exact_odds_and_trims_what_no_longer_fits(table):
    assert "a success is 7/9" in table.ann.reads("roll_tray", table.joe, roll="skill.pistols")
    tray = table.ann.get(
        "roll_tray", table.joe, roll="skill.pistols", difficulty=5, edge=2, half="on"
    )
    assert tray.context["attempt"].edge == 1
    assert "a success is 7/12" in tray.text


def test_a_burst_takes_five_rounds_for_one_more_die(table):
    roll(table, "submachine-gun", burst="on")
    assert len(table.last.rolls[0]["dice"]) == 5
    gun = table.item(table.joe, "submachine-gun")
    assert gun.loaded == 25
    table.ann.taps("restock", table.joe, item=gun.pk, loaded=4)
    assert "holds 4 rounds" in table.ann.is_refused("mark", table.joe, item=gun.pk, burst="on")


def test_an_empty_weapon_reloads_from_the_spares(table):
    rifle = table.item(table.joe, "rifle").pk
    assert "already full" in table.ann.is_refused("reload", table.joe, item=rifle)
    table.ann.taps("restock", table.joe, item=rifle, spare=3)
    for _ in range(5):
        table.ann.taps("mark", table.joe, item=rifle)
    assert "is empty" in table.ann.is_refused("roll", table.joe, roll=f"item.{rifle}")
    table.ann.taps("reload", table.joe, item=rifle)
    assert table.last.text == "Joe reloads Rifle: 3 loaded, 0 spare"
    assert "No spare" in table.ann.is_refused("reload", table.joe, item=rifle)


def test_restocking_leaves_a_round_fired_meanwhile_fired(table):
    rifle = table.item(table.joe, "rifle").pk
    table.ann.taps("mark", table.joe, item=rifle)
    shown = {"loaded-shown": 5, "spare-shown": 20}
    table.referee.taps("restock", table.joe, item=rifle, loaded=5, spare=30, reason="loot", **shown)
    assert table.last.text == "Joe, Rifle: spare 20 → 30 (loot)"
    assert table.item(table.joe, "rifle").loaded == 4


def test_grenades_are_used_up(table):
    for _ in range(3):
        roll(table, "grenade")
    grenade = table.item(table.joe, "grenade")
    assert "none left" in table.ann.is_refused("roll", table.joe, roll=f"item.{grenade.pk}")


def test_damage_healing_and_rest(table):
    for change, amount, text in [
        ("damage", 4, "takes 4 damage: 6 of 10 life"),
        ("non-lethal", 6, "takes 6 non-lethal damage: 6 of 10 life, knocked out"),
        ("recover", 1, "shakes off the non-lethal damage: 6 of 10 life"),
        ("damage", "１７", "takes 17 damage: −11 of 10 life, dying"),
        ("rest", 3, "rests for 3 days and heals 3: −8 of 10 life, down"),
        ("heal", 99, "heals 18: 10 of 10 life"),
    ]:
        table.ann.taps("life", table.joe, change=change, amount=amount)
        assert table.last.text == f"Joe {text}"
    assert "full life" in table.ann.is_refused("life", table.joe, change="heal", amount=1)


def test_a_healing_spray_on_an_ally(table):
    spray = table.item(table.joe, "healing-spray").pk
    assert "full life" in table.ann.is_refused("treat", table.joe, item=spray, patient=table.sam)
    table.bob.taps("life", table.sam, change="damage", amount=7)
    table.ann.taps("treat", table.joe, item=spray, patient=table.sam)
    assert (table.hero(table.sam).health.life, table.item(table.joe, "healing-spray").quantity) == (
        7,
        1,
    )


def test_gear_from_the_list_has_its_rules_and_other_gear_is_kept_as_written(table):
    table.ann.taps("add", table.joe, name="  SWORD ", quantity=1)
    roll(table, "sword", successes=2)
    assert table.last.rolls[0]["outcome"] == "2 successes, 6 damage"
    table.ann.taps("add", table.joe, name="Лунный камень", quantity=2)
    assert "Лунный камень" in table.bob.reads("sheet", table.joe)
    table.ann.taps("drop", table.joe, item=table.item(table.joe, "sword").pk)
    sword = f"item.{table.item(table.joe, 'sword').pk}"
    assert "not carrying" in table.ann.is_refused("roll", table.joe, roll=sword, status_code=404)


def test_cash(table):
    table.ann.taps("cash", table.joe, amount=15, direction="spend", reason="a bribe")
    assert table.last.text == "Joe spends $15 (a bribe): $25 in hand"
    assert "has $25" in table.ann.is_refused("cash", table.joe, amount=26, direction="spend")


@pytest.mark.parametrize(
    ("number", "amount", "value"),
    [
        ("life", -3, 7),
        ("life_max", 5, 15),
        ("stat.agility", 1, 4),
        ("skill.forgery", 2, 2),
        ("psyche.logic", 1, 3),
        ("left.aggression", -1, 3),
        ("multiplier.revolver", 1, 4),
        ("sessions", 3, 3),
    ],
)
def test_the_referee_adjusts_any_number_with_a_reason(table, number, amount, value):
    ruling = {"number": number, "amount": amount}
    assert "Reason" in table.referee.is_refused("adjust", table.joe, **ruling)
    table.referee.taps("adjust", table.joe, **ruling, reason="Martian serum")
    assert (
        table.bob.get("numbers", table.joe, of=number).context["numbers"][0].figure.value == value
    )
    assert table.last.text.endswith("(Martian serum)")


def test_an_adjustment_shows_as_a_source_until_it_is_lifted(table):
    ruling = {"number": "stat.agility", "amount": 1, "reason": "a limp", "lower": "yes"}
    table.referee.taps("adjust", table.joe, **ruling)
    assert "Referee: a limp" in table.ann.reads("numbers", table.joe, of="stat.agility")
    table.referee.taps("lift", table.joe, **ruling)
    assert table.hero(table.joe).sheet.stats["agility"] == 3


def test_handing_dice_back_spares_the_tally_while_it_can(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    table.ann.taps("spend", table.joe, kind="logic")
    table.referee.taps("adjust", table.joe, number="left.aggression", amount=1, reason="coffee")
    assert (table.left(table.joe), table.hero(table.joe).aggression_spent) == ((3, 0), 1)
