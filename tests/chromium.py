import shutil

# The headless shell is the same engine at much less work for each page.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ADVICE = "No Chromium: install it, or run `.venv/bin/playwright install chromium`."


def launch(playwright):
    """The machine's own Chromium or Playwright's, or None."""
    names = (*BROWSERS, playwright.chromium.executable_path)
    path = next(filter(None, map(shutil.which, names)), None)
    # Under a name other than localhost, pages lose the APIs that a plain-http LAN lacks.
    flags = ["--host-resolver-rules=MAP table.test 127.0.0.1", "--no-proxy-server"]
    return path and playwright.chromium.launch(executable_path=path, args=flags)
