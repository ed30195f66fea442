"""The biggest fight on a slow phone: Chromium slowed four times, with 150 ms of latency."""

from statistics import median

from playwright.sync_api import sync_playwright

from rsecampaign.campaigns.taps import new_key
from tests.support.browser.chromium import launch

from . import fights
from .wire import CSRF_TOKEN

SLOW_WIFI = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
# A task that is posted from a frame's callback runs once that frame has been painted.
WATCH = """() => {
    const untilPainted = (began) => new Promise((done) =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began))));
    let began;
    window.redraws = [];
    document.addEventListener("drawing", () => { began ??= performance.now(); });
    document.addEventListener("table-changed", async () => {
        redraws.push(await untilPainted(began));
        began = undefined;
    });
    window.press = async (button) => {
        const pressed = performance.now();
        button.click();
        const took = await untilPainted(pressed);
        return button.closest("[aria-busy]") ? took : null;
    };
}"""


def slow_phone(server, rounds):
    scene = fights.ground_fight(36)
    player, path = scene.screens[0]
    cookies = {"sessionid": player.client.cookies["sessionid"].value, "csrftoken": CSRF_TOKEN}
    with sync_playwright() as playwright:
        if not (browser := launch(playwright)):
            return {}
        phone = browser.new_context(base_url=server.url, viewport={"width": 360, "height": 740})
        phone.add_cookies([{"name": k, "value": v, "url": server.url} for k, v in cookies.items()])
        page = phone.new_page()
        page.goto(path)
        page.locator("body[data-link]").wait_for()
        devtools = phone.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_WIFI)
        page.evaluate(WATCH)

        def next_redraw():
            while not (redraws := page.evaluate("() => redraws.splice(0)")):
                page.wait_for_timeout(100)
            return redraws[0]

        redraws, presses = [], []
        for _ in range(rounds):
            address, fields = next(scene.taps)
            form = fields | {"key": new_key()}
            assert phone.request.post(address, form=form, headers={"X-CSRFToken": CSRF_TOKEN}).ok
            redraws.append(next_redraw())
        for _ in range(rounds):
            presses.append(
                page.locator("#feed form.star button").first.evaluate("one => press(one)")
            )
            next_redraw()
    assert None not in presses, "A press did not show before its answer came."
    return {"phone_press_ms": median(presses), "phone_redraw_ms": median(redraws)}
