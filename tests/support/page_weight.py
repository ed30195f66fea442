"""What a first visit downloads, as a real browser counts it."""

PAGES = {"sheet": "/campaigns/1/heroes/1/", "panel": "/campaigns/1/ships/mine/"}
SIZES = """() => performance.getEntries()
  .filter((entry) => entry.encodedBodySize && !entry.name.includes("live="))
  .map((entry) => [entry.name, entry.encodedBodySize])"""


def first_visit(browser, server, page_name):
    """In KB: everything, and script alone. The server must have the demo."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as device:
        # Signed in by a request of its own, which leaves the browser's cache empty.
        device.request.get(server.links("player")[0])
        page = device.new_page()
        page.goto(server.url + PAGES[page_name])
        page.wait_for_selector("body[data-link=up]")
        page.evaluate("document.fonts.ready")
        sizes = page.evaluate(SIZES)
    scripts = [size for name, size in sizes if name.endswith(".js")]
    return sum(size for _, size in sizes) / 1000, sum(scripts) / 1000
