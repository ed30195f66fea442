import re

from tests.support.plans import a_fight, add_button, add_scene


def pressable(html):
    return re.findall(r'<button class="cue-word[^"]*" form="cue-(\d+)">(.*?)</button>', html)


def test_bold_words_that_name_a_button_press_it_on_the_screen_and_nowhere_else(each_table):
    table = each_table
    notes = "**fight**, **Title card: A <b> & B**, **Nothing**, [**Fight**](https://example.com)"
    scene = add_scene(table, "Docks", notes=notes)
    fight = add_button(table, scene, "fight", **a_fight(table))
    card = add_button(table, scene, "title", heading="A <b> & B")
    screen = table.referee.reads("referee")
    assert pressable(screen) == [
        (str(fight.pk), "fight"),
        (str(card.pk), "Title card: A &lt;b&gt; &amp; B"),
    ]
    assert f'id="cue-{card.pk}"' in screen
    assert pressable(table.referee.reads("plan", 1)) == []


def test_words_that_could_mean_two_buttons_or_need_a_name_stay_words(table):
    scene = add_scene(table, "Docks", notes="**Fight** or **Give Rope**")
    for number in (1, 2):
        add_button(table, scene, "fight", **a_fight(table, number))
    add_button(table, scene, "loot", name="Rope", quantity=1)
    assert pressable(table.referee.reads("referee")) == []
