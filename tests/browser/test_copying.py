"""Copying a link or a code, also on a local network, where a page has no clipboard of its own."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("has_clipboard", [True, False])
def test_a_shared_link_is_copied(page, server, has_clipboard):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(link := f"{server}why/?play=4S&table=9H+JH+3D&hand=KH+6H&rules=standard")
    page.evaluate("window.realClipboard = navigator.clipboard; realClipboard.writeText('')")
    if not has_clipboard:
        page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("link", name="Share this ruling").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    assert page.evaluate("realClipboard.readText()") == link


def test_an_embed_code_is_copied(page, server):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server}lessons/bags/recap.embed.html")
    page.locator("[data-copy]").first.click()
    expect(page.get_by_text("The code is copied.")).to_be_visible()
    assert "/lessons/bags/?embed" in page.evaluate("navigator.clipboard.readText()")
