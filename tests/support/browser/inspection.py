"""What is wrong with a page on a small phone: axe's violations in both themes, and overflow."""

from axe_playwright_python.sync_playwright import Axe

AXE = Axe().axe_script
VIOLATIONS = """async options => {
    const {violations} = await axe.run({...options, resultTypes: ["violations"]});
    return violations.map(rule => [rule.id, rule.nodes.slice(0, 3).map(node => node.target)]);
}"""
# The themes differ only in color.
COLORS_ONLY = {"runOnly": ["color-contrast", "link-in-text-block"]}


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate(VIOLATIONS, {})
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    own, other = ("dark", "light") if dark else ("light", "dark")
    page.emulate_media(color_scheme=other)
    found += page.evaluate(VIOLATIONS, COLORS_ONLY)
    page.emulate_media(color_scheme=own)
    return found + ["sideways scroll"] * page.evaluate("document.documentElement.scrollWidth > 360")
