"""Offering, claiming and handing out ready-made heroes."""

from sheets.games import game_of
from tests.support.markup import Html
from tests.support.welcome import ready_made


def cards(person):
    page = Html(person.reads("ready-made-heroes"))
    return [card.attributes["aria-label"] for card in page.css("article")]


def theirs(person):
    return list(person.member.characters.in_play().values_list("name", flat=True))


def test_heroes_are_secret_until_offered(each_table):
    table, cleo = each_table, each_table.seat("Cleo")
    heroes = ready_made(table.referee.member, offered=False)
    names, serial = [hero.name for hero in heroes], heroes[0].serial
    builder = cleo.url(game_of(table.campaign).builder_route)
    assert cards(table.referee) == names
    assert not any(name in cleo.reads("ready-made-heroes") for name in names)
    cleo.is_refused("claim-hero", heroes[0], status_code=404)
    assert cleo.get("my-character")["HX-Redirect"] == builder

    table.referee.taps("offer-heroes", serial, on="yes")
    assert cards(cleo) == names
    page = cleo.reads("ready-made-heroes")
    assert builder in page
    assert serial.title not in page
    assert cleo.get("my-character")["HX-Redirect"] == cleo.url("ready-made-heroes")
    assert cleo.url("ready-made-heroes") in cleo.reads("party")

    table.referee.taps("offer-heroes", serial, on="no")
    assert cards(cleo) == []


def test_the_second_to_choose_is_told_who_was_first_and_a_claim_can_be_undone(each_table):
    table = each_table
    hero = ready_made(table.referee.member)[0]
    face = Html(table.ann.reads("ready-made-heroes")).css_first("article img").attributes["src"]
    claimed = table.ann.taps("claim-hero", hero)
    assert table.ann.member.characters.latest("pk").face_url(table.campaign.game) == face
    assert theirs(table.ann) == ["Joe", hero.name]
    sheet = table.campaign.characters.get(name=hero.name).get_absolute_url()
    assert table.ann.get("ready-made-hero", hero)["HX-Redirect"] == sheet
    assert f"Ann got to {hero.name} first" in table.bob.is_refused("claim-hero", hero)
    assert "already" in table.ann.is_refused("claim-hero", hero)

    table.ann.taps(claimed["X-Undo"])
    assert not table.campaign.characters.filter(name=hero.name).exists()
    table.bob.taps("claim-hero", hero)
    assert (theirs(table.ann), theirs(table.bob)) == (["Joe"], ["Sam", hero.name])


def test_a_referee_hands_out_even_a_hidden_hero_and_deleting_them_frees_the_card(table):
    hero = ready_made(table.referee.member, offered=False)[0]
    table.referee.taps("hand-out-hero", hero, player=table.bob.member_id)
    assert theirs(table.bob) == ["Sam", hero.name]
    table.bob.taps("set-character-deleted", table.bob.member.characters.latest("pk"), on="yes")
    table.referee.taps("hand-out-hero", hero, player=table.ann.member_id)
    assert theirs(table.ann) == ["Joe", hero.name]


def test_a_rewind_leaves_a_claimed_hero_as_it_does_any_character(table):
    hero = ready_made(table.referee.member)[0]
    hurt = table.ann.taps("life", table.joe, change="damage", amount=1)["X-Entry"]
    table.ann.taps("claim-hero", hero)
    table.referee.taps("rewind", int(hurt))
    assert theirs(table.ann) == ["Joe", hero.name]
    table.bob.is_refused("claim-hero", hero)


def test_a_hero_who_no_longer_fits_the_rules_has_a_card_and_says_why(table):
    hero = ready_made(table.referee.member)[0]
    hero.document["class"] = "wizard"
    hero.save()
    assert hero.name in cards(table.ann)
    assert "wizard" in table.ann.is_refused("claim-hero", hero)
