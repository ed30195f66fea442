"""Typing, pasting and clashing in the story's texts, and a page that is taken back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.moves import connected, go, latest, press, tray


@pytest.fixture
def rae(server, visit):
    return visit(server.links("referee")[0], desktop=True)


def new_person(rae, name):
    go(rae, "/campaigns/1/story/cast/")
    press(rae, "New person")
    tray(rae).get_by_label("Name").fill(name)
    press(tray(rae), "Make the page")
    expect(rae.get_by_role("heading", name=name, level=1)).to_be_visible()
    connected(rae)


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def test_a_name_and_a_line_save_as_they_are_typed(rae):
    new_person(rae, "Otto")
    field(rae, "Name").fill("Otto ")
    field(rae, "Name").press_sequentially("von ")
    expect(rae.get_by_role("heading", level=1)).to_have_text("Otto von")
    rae.keyboard.type("Bek")
    expect(rae.get_by_role("heading", level=1)).to_have_text("Otto von Bek")
    field(rae, "Name").fill("")
    expect(rae.get_by_text("Not saved: it needs a name.")).to_be_visible()
    field(rae, "In a line").press_sequentially("A smuggler")
    expect(rae.get_by_role("main").get_by_text("A smuggler")).to_be_visible()
    expect(field(rae, "In a line")).to_be_focused()


def test_a_long_paste_is_never_cut(rae):
    new_person(rae, "Long Tom")
    text = field(rae, "What is known")
    text.focus()
    rae.keyboard.insert_text("word " * 4200)
    expect(rae.get_by_text("1,000 over the limit of 20,000")).to_be_visible()
    rae.reload()
    expect(rae.get_by_text("1,000 over the limit of 20,000")).to_be_visible()
    expect(text).to_have_value("word " * 4200)
    text.fill("word " * 4000)
    expect(rae.get_by_text("Saved", exact=True)).to_be_visible()

    go(rae, "/campaigns/1/story/cast/")
    press(rae, "New person")
    tray(rae).get_by_label("Name").focus()
    rae.keyboard.insert_text("n" * 70)
    press(tray(rae), "Make the page")
    expect(rae.get_by_text("at most 60 characters (it has 70)")).to_be_visible()
    expect(tray(rae).get_by_label("Name")).to_have_value("n" * 70)


def test_keeping_both_keeps_a_shared_paragraph_once(rae):
    new_person(rae, "Two Hands")
    field(rae, "What is known").fill("First.\n\nShared.")
    expect(rae.get_by_text("Saved", exact=True)).to_be_visible()
    other = rae.context.new_page()
    other.goto(rae.url)
    other.get_by_text("Edit the page").click()
    other.route("**/text/", lambda route: route.abort())
    field(other, "What is known").fill("First. Mine.\n\nShared.")
    field(rae, "What is known").fill("First.\n\nShared.\n\nTheirs.")
    expect(rae.get_by_role("paragraph").filter(has_text="Theirs.")).to_be_visible()
    other.unroute("**/text/")
    press(other, "Keep both")
    expect(field(rae, "What is known")).to_have_value("First. Mine.\n\nShared.\n\nTheirs.")


MERGES = [
    ("A.\n\nB.", "X.\n\nA.\n\nB.", "Y.\n\nA.\n\nB.", "X.\nY.\n\nA.\n\nB."),
    ("A.\n\nB.", "A1.\n\nB.", "A2.\n\nB.", "A1.\nA2.\n\nB."),
    ("A.\n\nB.\n\nC.", "A.\n\nC.", "A.\n\nB.\n\nC.\n\nD.", "A.\n\nC.\n\nD."),
    ("- a", "- a\n- b", "- a\n  - c", "- a\n- b\n  - c"),
    ("", "Ha. Ha.", "Ha. Ha. Ha.", "Ha. Ha. Ha."),
    ("甲。\n\n乙。", "甲。丙。\n\n乙。", "甲。\n\n乙。丁。", "甲。丙。\n\n乙。丁。"),
]


def test_a_merge_has_what_each_added_and_nothing_twice(rae):
    script = rae.locator("script[src*='/js/main']").get_attribute("src")
    merge = "async ([at, rows]) => { const { merged } = await import(at); return rows.map((row) => merged(...row)); }"  # noqa: E501
    address = script.rpartition("/")[0] + "/merge.js"
    assert rae.evaluate(merge, [address, [row[:3] for row in MERGES]]) == [r[3] for r in MERGES]


def test_an_undone_showing_leaves_an_open_page(server, visit, rae):
    new_person(rae, "Count Orlok")
    press(rae, "Just reveal it")
    expect(latest(rae)).to_contain_text("Enter Count Orlok")
    ada = visit(server.links("player")[0])
    ada.goto(rae.url)
    expect(ada.get_by_role("heading", level=1)).to_have_text("Count Orlok")
    connected(ada)
    latest(rae).get_by_role("button", name=re.compile("^Undo")).click()
    expect(ada.get_by_role("heading", level=1)).not_to_have_text("Count Orlok")
    assert "Orlok" not in ada.content()


def test_a_player_links_a_rule_in_a_note_and_restores_what_they_cut(server, visit):
    ann = visit(server.links("player")[0])
    go(ann, "/campaigns/1/story/cast/")
    ann.get_by_role("link", name="Old Mackie").click()
    connected(ann)
    ann.get_by_text("Write a note").click()
    note = field(ann, "Your note on this page")
    note.fill("He went into the ducts, and I followed with [[steal")
    press(ann, "Stealth")
    ann.locator("#note-words").get_by_role("link", name="Stealth").click()
    expect(tray(ann).get_by_role("heading", name="Stealth")).to_be_visible()
    press(tray(ann), "Close")
    note.fill("Oops")
    expect(ann.locator("#note-words")).to_have_text("Oops")
    press(ann.locator("#own-note"), "Earlier versions")
    press(tray(ann), "Restore this version")
    expect(note).to_have_value("He went into the ducts, and I followed with [[Stealth]]")
