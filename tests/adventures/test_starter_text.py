"""What the built-in adventures must hold, and how hard their fights may be."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rsecampaign.adventures.starters import starter
from rsecampaign.rules.games import RULES
from rsecampaign.story.markdown import to_words
from tests.support.starter_trials import SIZES, trials

ROCKETSHIP, GOLD = "rocketship-empires", "lead-or-gold"
DRAWINGS = Path(__file__).parents[2] / "scripts" / "pictures"


def words_of(text):
    return re.findall(r"\w\w+", text.casefold())


@pytest.mark.parametrize(
    ("game", "episodes", "words", "heroes"), [(ROCKETSHIP, 3, 4000, 6), (GOLD, 1, 1500, 4)]
)
def test_a_starter_is_full_length(game, episodes, words, heroes):
    adventure = starter(game)
    scenes = " ".join(to_words(f"{one.read_aloud}\n\n{one.notes}") for one in adventure.scenes)
    assert len(scenes.split()) >= words
    assert (len(adventure.file.episodes), len(adventure.heroes)) == (episodes, heroes)
    assert all(one.extra.pitch and one.extra.tie for one in adventure.heroes)
    assert not any(one.parsed.illegal for one in adventure.heroes)
    assert adventure.file.credit.startswith("House content")
    assert adventure.buttons[1, 1][0].kind == "call"


@pytest.mark.parametrize("game", RULES)
def test_each_scene_can_be_run_as_it_stands_and_names_the_next(game):
    for episode in starter(game).file.episodes:
        assert all(one.read_aloud and one.notes and one.buttons for one in episode.scenes)
        for scene, following in zip(episode.scenes, episode.scenes[1:], strict=False):
            assert f"*{following.title}*" in scene.notes.rpartition("**Next")[2], scene.title


@pytest.mark.parametrize("game", RULES)
def test_a_handouts_text_has_the_words_of_its_picture(game):
    for handout in starter(game).file.handouts:
        drawing = ElementTree.parse(DRAWINGS / game / f"{handout.picture}.svg")
        drawn = set(words_of(" ".join(drawing.getroot().itertext())))
        assert drawn - set(words_of(handout.title)) <= set(words_of(handout.text)) <= drawn


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", RULES)
def test_every_fight_is_short_and_can_be_won(game, size):
    tried = trials(game)
    for title, button, ship in tried.fights():
        party = tried.parties(button, size)[0]
        danger = tried.judge(button, ship, party, fights=10)
        assert danger.won >= (0.4 if button.kind == "duel" else 0.7), title
        assert 1.5 <= danger.rounds <= 9, title


@pytest.mark.parametrize("game", RULES)
def test_each_episode_closes_on_a_title_card_so_that_its_last_scene_counts_as_played(game):
    adventure = starter(game)
    for number, episode in enumerate(adventure.file.episodes, 1):
        assert adventure.buttons[number, len(episode.scenes)][-1].kind == "title"


def test_a_party_with_no_mechanic_can_still_turn_the_prisms():
    calls = [one.roll for one in starter(ROCKETSHIP).buttons[3, 5] if one.kind == "call"]
    assert any(roll.startswith("stat.") for roll in calls)


def test_bad_penny_says_how_to_stop_a_fight_early_and_heals_a_beaten_champion():
    """“End the fight” is offered only once a side is beaten."""
    duel, battle = (one.notes for one in list(starter(GOLD).scenes)[3:5])
    for notes, page in ((duel, "fight.html"), (battle, "ships/hangar.html")):
        (label,) = re.findall(r"\*\*Manage\*\*, \*\*(.+?)\*\*", notes)
        assert f">{label}<" in (DRAWINGS.parents[1] / "templates/lead_or_gold" / page).read_text()
    assert "Heal everyone" in duel.partition("The champion loses")[2]
