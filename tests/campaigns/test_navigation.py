"""The More menu stays short: what a night needs is in view, and the rest is folded."""

from tests.support.markup import Html

CAMPAIGN = ["Next night", "People", "Sessions", "Search", "Archive", "Files", "Print"]
BACKSTAGE = ["Plans", "Adventures", "Homebrew", "Television", "Discord"]


def menu_of(person):
    return Html(person.get("party").content).css_first("#more > div")


def folds(menu):
    return {
        fold.css_first("summary").text(deep=False, strip=True): [
            link.text(strip=True) for link in fold.css("a")
        ]
        for fold in menu.css("details")
    }


def test_a_player_has_eight_rows_and_one_fold(each_table):
    menu = menu_of(each_table.ann)
    assert len(list(menu.iter())) <= 8
    assert folds(menu) == {"Campaign": CAMPAIGN}


def test_a_referee_has_one_fold_more(each_table):
    menu = menu_of(each_table.referee)
    assert len(list(menu.iter())) <= 9
    assert folds(menu) == {"Campaign": CAMPAIGN, "Backstage": BACKSTAGE}
