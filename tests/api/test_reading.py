import json

from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.games import RULES
from rsecampaign.rules.lead_or_gold import GAME
from tests.support.api import Program
from tests.support.queries import queries
from tests.support.renegades import SLOOP, Crew
from tests.support.samples import BOOK
from tests.support.ships import Flight
from tests.support.story import BLANK, Plot
from tests.support.transfer import document


def test_a_character_has_what_the_sheet_command_prints(each_table):
    table, rules = each_table, RULES[each_table.campaign.game]
    table.ann.taps("save-text", table.joe, "notes", text="Owes Zhang", version=BLANK)
    file = Envelope(document(table.ann, "export-character", table.joe))
    printed = rules.printout(file.book([rules.built_in_pack()]), file.body).data
    ann, bob = Program(table.ann), Program(table.bob)
    sheet = ann.reads("read_character", table.joe)
    assert {key: sheet[key] for key in printed} == json.loads(json.dumps(printed))
    assert (sheet["life"], sheet["notes"]) == (
        sheet.get("life_max") or 2 * sheet["rank"],
        "Owes Zhang",
    )
    assert bob.reads("read_character", table.joe) == sheet | {"notes": None, "can_edit": False}
    assert [one["name"] for one in bob.reads("list_characters")["items"]] == ["Joe", "Sam"]
    assert ann.reads("list_campaigns")["items"][0]["game"] == table.campaign.game


def test_the_log_is_paged_oldest_first_and_keeps_its_secrets(table, ann, referee):
    start, bob = table.number, Program(table.bob)
    for seen in ("table", "roller", "referees"):
        ann.does("rolls", table.joe, skill="stealth", seen_by=seen)
    table.referee.taps("send-words", to=table.bob.member_id, text="Psst")

    def read_by(program, **query):
        page = program.reads("read_log", **{"after": start} | query)
        return [entry["number"] - start for entry in page["items"]], page["cursor"]

    assert [read_by(one)[0] for one in (bob, ann, referee)] == [[1, 4], [1, 2], [1, 2, 3, 4]]
    assert read_by(referee, limit=2) == ([1, 2], start + 2)
    assert read_by(referee, limit=2, after=start + 2) == ([3, 4], None)
    assert queries(lambda: ann.get("read_log")) == queries(lambda: ann.get("read_log", limit=1))


def test_the_story_keeps_its_secrets_even_behind_a_links_label(table, ann, referee):
    plot = Plot(table)

    def everything(program):
        pages = program.reads("list_pages")["items"]
        read = [program.reads("read_page", page["id"]) for page in pages]
        lists = [program.reads(route) for route in ("list_sessions", "read_log", "list_prompts")]
        return json.dumps([read, lists, program.reads("read_session", 1)])

    assert "zqx" not in everything(ann)
    assert all(f"zqx-{word}" in everything(referee) for word in ("villain", "face", "end", "plans"))
    assert ann.reads("read_page", plot.lil)["body"]["text"] == "Knows a stranger."
    assert ann.get("read_page", plot.villain).json() == ann.get("read_page", 9999).json()
    assert ann.get("read_session", 2).status_code == 404


def test_a_secret_call_is_a_prompt_only_for_whom_it_names(table, ann):
    table.referee.taps("call", who=table.joe, roll="stat.will", difficulty=4, seen="roller")
    [topic] = ann.reads("list_prompts")["items"]
    [prompt] = topic["prompts"]
    assert (prompt["cue"], prompt["choices"][0]["label"]) == ("move", "Answer")
    assert prompt["text"] in table.ann.cue()
    assert Program(table.bob).reads("list_prompts")["items"] == []


def test_a_ship_has_only_the_gauges_that_the_reader_can_read(table, ann, referee):
    flight = Flight(table, next(one.id for one in BOOK.packets.offered if one.lettered))
    known, read = (one.reads("read_ship", flight.pk) for one in (referee, ann))
    assert (read["name"], read["crew"][0]) == ("Lark", table.joe)
    assert read["gauges"][0] == known["gauges"][0]
    assert read["gauges"][0]["left"] == flight.hull.structure
    assert len(read["gauges"]) < len(known["gauges"])


def test_a_ship_of_lead_or_gold(table):
    table.begin(GAME)
    crew = Crew(table)
    ship = crew.launch("Gull", SLOOP)
    crew.boards(crew.joe, ship, "pilot")
    [shown] = Program(table.bob).reads("list_ships")["items"]
    structure, areas = crew.areas(ship)
    assert (shown["name"], shown["crew"], shown["hostile"]) == ("Gull", [table.joe], False)
    assert [gauge["left"] for gauge in shown["gauges"]] == [structure, *areas]
