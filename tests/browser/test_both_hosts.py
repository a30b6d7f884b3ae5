"""The browser says what the server says, at a few hundred seeded addresses."""

import html
import re
from random import Random
from urllib.parse import urljoin

from benchmarks.sample_books import sample_book
from tests.support import text_of
from tutor.engine.rules import NAMED_RULES
from tutor.features.maker.codes import code_of

ASK_PYTHON = """async (address) => {
  const [path, query = ""] = address.slice(1).split("?");
  return tutorPython.ask({ method: "GET", path: decodeURI(path), query, headers: {}, body: "" });
}"""


def starts(dice):
    """Where a walk begins, the folder that it stays in, and its length."""
    for number, (name, rules) in enumerate(NAMED_RULES.items()):
        made = code_of(sample_book(rules, 3, name))
        level = dice.choice(["gentle", "strong"])
        yield f"/practice/table?game=1.both{number}.1.0.h&rules={name}&level={level}&coach=every", "/practice/table", 26
        yield f"/why/?rules={name}", "/why/", 8
        yield f"/drills/v1/mixed/{name}/{dice.randint(100, 9999)}/", "/drills/v1/", 3
        yield f"/teach/made/{made}/", "/teach/made/", 4
        yield f"/teach/paper/made/{made}/key.html", "", 1
        yield f"/rules/?rules={name}~target.{dice.randint(100, 999)}", "", 1
        yield f"/house-rules/?rules={name}", "", 1
    yield "/score/?pad=1&rules=solo&north=Zo%C3%AB&hands=3.b.4.5-5.0.3.5_3.3.3.3-4.3.3.3", "", 1
    yield "/score/?pad=1&hands=nonsense", "", 1
    yield "/teach/present/nil/", "/teach/present/", 10
    yield "/lessons/bags/", "/lessons/", 10


def main_part(page):
    found = re.search(r"<main.*</main>", page, re.DOTALL)
    return found[0] if found else ""


def walk(client, dice, address, folder, steps):
    """Follows links at random, and asks for every hint on the way."""
    for _ in range(steps):
        reply = client.get(address)
        yield address, reply
        found = re.findall(r'<a (?:id="([^"]*)")?[^>]*?href="([^"#]+)"', main_part(reply.text))
        links = [(name, urljoin(address, html.unescape(href))) for name, href in found]
        yield from ((link, client.get(link)) for name, link in links if name == "hint")
        onward = [link for name, link in links if link.startswith(folder) and name != "hint" and "/new" not in link]
        address = urljoin(address, reply.location) if reply.location else dice.choice(onward or [address])


def test_both_hosts_use_the_same_words(page, running, app):
    dice, client = Random(13), app.test_client(use_cookies=False)
    served = dict(found for start in starts(dice) for found in walk(client, dice, *start))
    assert len(served) >= 250
    assert sum("Advice" in reply.text for reply in served.values()) >= 30
    page.goto(f"{running}rules/")
    page.evaluate("tutorStore.things.change = () => {}")  # as the server is sent no cookies
    for address, reply in served.items():
        made = page.evaluate(ASK_PYTHON, address)
        assert made["status"] == reply.status_code, address
        assert text_of(main_part(made["text"])) == text_of(main_part(reply.text)), address
