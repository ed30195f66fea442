"""On a phone, the chart is dragged and tapped, and a voyage is flown from its prompts."""

from playwright.sync_api import expect

from tests.support.browser.first_steps import found_a_campaign
from tests.support.browser.moves import connected, does, follow, next_up, press, sends, tab, tray


def test_a_course_is_plotted_on_the_chart(empty_server, visit):
    page = visit(empty_server.links("owner")[0])
    found_a_campaign(page)
    sends(page, "vessels:launch", packet="other-woman", world="earth")
    tab(page, "Ship")
    follow(page, "Star chart")
    connected(page)
    sky, sol = page.get_by_role("img", name="A chart"), page.locator("#star-sol .disc")
    page.wait_for_function("document.querySelector('#sky').getBoundingClientRect().width > 500")
    sol.hover(force=True)
    before, start = sky.bounding_box(), sol.bounding_box()
    page.mouse.down()
    page.mouse.move(start["x"] - 40, start["y"], steps=4)
    page.mouse.up()
    page.wait_for_function(
        f"document.querySelector('#sky').getBoundingClientRect().x < {before['x']}"
    )
    expect(tray(page)).to_be_hidden()

    sol.click(force=True)
    press(tray(page), "Plot a course to Mars")
    expect(tray(page)).to_contain_text("Cruise 0.5 AU to Mars")
    press(tray(page), "Set the course")
    does(page, "Engage")
    expect(next_up(page)).to_contain_text("Dock at Mars")
    does(page, "Take her in")
    expect(page.get_by_text("Docked in port, Mars", exact=True)).to_be_visible()
