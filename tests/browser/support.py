"""Helpers that browser tests share."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 720}
NARROWEST = {"width": 320, "height": 568}
ZOOMED = {"width": 640, "height": 360}  # 1280×720 at 200%
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}  # dark mode changes nothing else
RUN_AXE = """async (rules) => {
  const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
  return { violations };
}"""


def open_from_the_top_bar(page, group, name):
    bar = page.get_by_role("navigation", name="Site")
    bar.get_by_text(group, exact=True).click()
    bar.get_by_role("link", name=name).click()


def wait_for_python_and(page, selector):
    """On a built site: Python is ready, and the page that has this element is neither being made nor still loading."""
    is_ready = """(selector) => window.tutorPython?.isReady && document.querySelector(selector)
      && !document.querySelector(".being-made") && !document.adoptedStyleSheets.length"""
    page.wait_for_function(is_ready, arg=selector)


def assert_everyone_can_use(page):
    """axe finds nothing, light or dark, and nothing scrolls sideways at 320 px or at 200% zoom."""
    size = page.viewport_size
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in (("dark", COLOUR_RULES), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(RUN_AXE, rules))
        assert not results.violations_count, f"{page.url} ({scheme})\n{results.generate_report()}"
    for viewport in (NARROWEST, ZOOMED):
        page.set_viewport_size(viewport)
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], f"{page.url} at {viewport}"
    page.set_viewport_size(size)
