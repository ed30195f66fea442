"""Links that reach the rules, and links that open in a tray."""

from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.homebrew import reference
from rsecampaign.homebrew.rule_links import rule_names, rule_target
from rsecampaign.story.markdown import to_html
from tests.support.story import tags_of


def trays_in(html):
    return [link["hx-get"] for tag, link in tags_of(html) if tag == "a" and "hx-get" in link]


def test_a_rule_opens_in_a_tray_and_an_enemy_only_for_referees(each_table):
    table = each_table
    chapters = reference.chapters(table.campaign, referee=True)
    rule, enemy = (chapters[kind].current[-1].entry for kind in ("rules", "enemies"))
    page = table.write_page("Lil", text=f"[[{rule.name.upper()} ]], [[{enemy.name}|a stranger]]")
    trays = [table.ann.url("rule-tray", *at) for at in [("rules", rule.id), ("enemies", enemy.id)]]
    assert trays_in(table.referee.reads("page", page)) == trays
    assert trays_in(table.ann.reads("page", page)) == trays[:1]
    assert enemy.id not in table.ann.reads("page", page)
    assert rule.name in table.ann.reads(trays[0])
    assert enemy.name in table.referee.get("rule-names").json()["names"]
    assert enemy.name not in table.ann.get("rule-names").json()["names"]


def test_every_entry_is_offered_under_a_name_that_leads_to_it(each_table):
    campaign = each_table.campaign
    offered = rule_names(campaign, referee=True).offered
    assert {rule_target(campaign, name, referee=True).address for name in offered} == {
        each_table.ann.url("rule", one.kind, one.entry.id)
        for chapter in reference.chapters(campaign, referee=True).values()
        for one in chapter.current
    }


def test_a_page_comes_before_a_rule_of_its_name(table):
    page, links = table.write_page("Stealth"), Chronicle(table.campaign, referee=False).links
    assert links.address_of("stealth") == page.get_absolute_url()
    assert links.address_of("Stealth (skill)") == table.ann.url("rule", "skills", "stealth")


def test_pages_sessions_and_characters_open_in_place_when_asked(table):
    table.write_page("Lil", text="Sings of [[Joe]].", secret="A spy.")
    table.play_session()
    links, text = Chronicle(table.campaign, referee=True).links, "[[Lil]] [[Session 1]] [[Joe]]"
    lil, session, joe = trays_in(to_html(text, links.in_place))
    assert trays_in(to_html(text, links)) == []
    assert trays_in(table.referee.client.get(lil).text) == [joe]
    assert "A spy." in table.referee.client.get(lil).text
    assert "A spy." not in table.ann.client.get(lil).text
    assert "Session 1" in table.ann.client.get(session).text
