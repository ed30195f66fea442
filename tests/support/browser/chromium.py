import shutil

from playwright.sync_api import Browser, Playwright

ADVICE = "No Chromium: install it, or run `.venv/bin/playwright install chromium`."
# The headless shell is the same engine at much less work for each page.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    # Under a name other than localhost, pages lose the APIs that a plain-http LAN lacks.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--no-proxy-server",
    # A service worker refuses the self-signed certificate of `offline.Https` otherwise.
    "--ignore-certificate-errors",
    # An emulated graphics card, and a process for each site, cost time and test nothing.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
]


def launch(playwright: Playwright) -> Browser | None:
    """The machine's own Chromium or Playwright's, or None."""
    names = (*BROWSERS, playwright.chromium.executable_path)
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path, args=FLAGS) if path else None
