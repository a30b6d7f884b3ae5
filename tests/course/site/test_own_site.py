"""What makes a site a club's own: its logo, headline, pages and pictures, and additions to the rules pages."""

import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crawl import links_on
from tests.sites import CONTENT, SAMPLE, drawing, problems_of, steps, write_site, write_static
from tests.support import app_for, run, text_of
from tutor.course.site.loader import load_site
from tutor.engine.typed import tidy
from tutor.hosts.static.installing import manifest
from tutor.web.links import Links
from tutor.web.markup import prose

PHOTO = "Rosa's Café (1) & co.SVG"
CLUB = f"""{CONTENT}logo: Club.svg
headline: Thursday is <Spades> night
description: We meet **weekly**. Read [about us](/pages/about/).
pages:
  About: {{title: About us, say: "We meet at **seven**. ![Our table](/static/table.svg)"}}
"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("club"), SAMPLE, CLUB)
    return load_site(write_static(folder, dict.fromkeys(("club.svg", "table.svg", PHOTO, "night/a.svg"), drawing())))


@pytest.fixture(scope="module")
def visitor(club):
    return app_for(club).test_client()


def shown(site, text):
    return str(prose(text, Links(site, "", (), False), False))


def test_the_home_page_is_the_clubs(club, visitor):
    page = visitor.get("/").text
    assert run("check", club.root, "--strict").exit_code == 0
    assert "<h1>Thursday is &lt;Spades&gt; night</h1>" in page
    assert '<img class="logo" src="static/club.svg"' in page
    assert 'We meet <strong>weekly</strong>. Read <a href="pages/about/">about us</a>.' in page
    assert '<meta name="description" content="We meet weekly. Read about us.">' in page
    assert json.loads(manifest(club))["description"] == "We meet weekly. Read about us."


@pytest.mark.parametrize("path", ["/", "/lessons/one/", "/rules/glossary/", "/score/", "/nowhere"])
def test_every_page_links_to_the_sites_own(visitor, path):
    assert "/pages/about/" in links_on(path, visitor.get(path).text)


def test_a_page_of_the_sites_own(visitor):
    page = visitor.get("/pages/about/").text
    assert "<h1>About us</h1>" in page
    assert '<img class="picture" src="../../static/table.svg" alt="Our table">' in page
    assert 'Did you mean "about"?' in text_of(visitor.get("/pages/abuot/"))


@settings(max_examples=40)
@given(st.text(max_size=12))
def test_any_other_page_is_not_found(visitor, name):
    assert visitor.get(f"/pages/x{name}/", follow_redirects=True).status_code == 404


@pytest.mark.parametrize(
    "typed",
    ["/static/table.svg", "static/table.svg", "../static/Table.SVG", "table.svg", r"static\night\a.svg",
     'table.svg "T"', f"/static/{PHOTO}", f"<{PHOTO.lower()}>", "Rosa's%20Cafe\u0301%20(1)%20&amp;%20co.svg"],
)  # fmt: skip
def test_a_picture_is_found_however_its_name_is_typed(club, visitor, typed):
    [address] = links_on("/", shown(club, f"![A table]({typed})"))
    assert visitor.get(address).text == drawing()


@pytest.mark.parametrize(
    "typed",
    ["![A](/static/../secret.svg)", "![A](../secret.svg)", "![A](out.svg)", "![A](notes.txt)", "![A](icon.svg)",
     "![](table.svg)", "![A](//example.org/table.svg)", "![A](data:image/png;base64,AAAA)"],
)  # fmt: skip
def test_any_other_picture_stays_text_with_a_warning(tmp_path, typed):
    folder = write_static(tmp_path / "club", {"table.svg": drawing(), "notes.txt": "Hello"})
    for secret in (tmp_path / "secret.svg", folder / "secret.svg"):
        secret.write_text(drawing())
    (folder / "static" / "out.svg").symlink_to(tmp_path / "secret.svg")
    [problem] = problems_of(folder, steps(f'- say: "{typed}"'))
    assert (problem.severity, problem.line) == ("warning", 3)
    assert shown(load_site(folder), typed) == f"<p>{typed}</p>"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.jpg", "x" * 3_200_000, "is 3.2 MB"),
        ("a.png", "", "is an empty file"),
        ("a.svg", drawing(inside="<script>1</script>"), "holds a script"),
        ("a.svg", drawing(inside='<g onload="1"/>'), "holds a script"),
        ("#1.svg", drawing(), "will not show offline"),
    ],
    ids=["heavy", "empty", "script", "handler", "name"],
)
def test_check_warns_of_a_flawed_picture_only_once_it_is_used(tmp_path, name, text, words):
    assert not problems_of(write_static(tmp_path, {name: text}))
    [problem] = problems_of(tmp_path, steps(f'- say: "![A]({name})"'))
    assert problem.severity == "warning"
    assert words in problem.message


def test_a_drawing_that_is_opened_by_itself_can_run_nothing(visitor):
    policy = visitor.get(f"/static/{PHOTO}").headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "sandbox"} <= set(policy)


class Attributes(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.found += [(tag, *attribute) for attribute in attributes]


PIECES = ["![", "[", "](", ")", "table.svg", "](table.svg)", '"', "'", ">", "<", "`", "[KH]", "K♥", " book ", "\n", "*"]
PIECES += [" onerror=x ", "&quot;", "&gt;", "https://a.org/", "a@b.org", "javascript:", "\\"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_strangers_words_can_add_no_attribute_and_load_nothing_from_elsewhere(club, text):
    for markup in (prose(each, Links(club, "", (), False)) for each in (text, f"![{text}](table.svg)", f"[a]({text})")):
        for tag, name, value in Attributes(markup).found:
            assert name in ("class", "href", "rel", "src", "alt", "role", "aria-label"), markup
            assert name != "src" or (tag, value) == ("img", "static/table.svg")
            assert name != "href" or not value.lower().startswith("javascript")


@pytest.mark.parametrize(
    ("line", "severity", "words"),
    [
        ("logo: clbu.svg", "error", 'Did you mean "club.svg"?'),
        ("logo: ../content.yaml", "error", "has no picture"),
        ("pages: {about: Hello}", "error", "needs `title` and `say`"),
        ("pages: {about: {title: A}}", "error", "needs `say`"),
        ("pages: {'..': {title: A, say: B}}", "error", "needs a short name"),
        ("pages: {about: {title: A, say: '[B](/pages/abuot/)'}}", "error", 'Did you mean "about"?'),
        ("more_glossary: {kitty: '[B](/nowhere/)'}", "error", "dead link"),
        ("description: See [this](/nowhere/).", "warning", "dead link"),
        ("description: See [this](/pages/find/).", "warning", "Add that page"),
        ("pages: {about: {title: Us, say: '[Us](About)'}}", "error", "Write it as /pages/about/"),
        ("rules_text: [{title: Ours, parts: [Hi.]}]", "warning", "rename it `more_rules_text`"),
        ("questions: [{title: Ours, parts: [Hi.]}]", "warning", "rename it `more_questions`"),
        ("glossary: {kitty: Spare cards.}", "warning", "rename it `more_glossary`"),
    ],
)
def test_a_slip_in_content_is_named_on_its_line(tmp_path, line, severity, words):
    [problem] = problems_of(write_static(tmp_path, {"club.svg": drawing()}), SAMPLE, f"{CONTENT}{line}\n")
    assert (problem.line, problem.severity) == (6, severity)
    assert words in str(problem)


def test_a_choice_of_words_leaves_pictures_addresses_and_sums_whole(tmp_path):
    say = "![A book](my book.svg) Ask book.club@bag.org or www.book.org about bag*10 + book*1."
    content = f'{CONTENT}words: {{book: trick}}\npages: {{book: {{title: Our book, say: "{say}"}}}}\n'
    assert not problems_of(write_static(tmp_path, {"my book.svg": drawing()}), SAMPLE, content)
    page = app_for(load_site(tmp_path)).test_client().get("/pages/book/").text
    for wanted in ('my%20book.svg" alt="A book"', 'href="mailto:book.club@bag.org"', 'href="https://www.book.org"'):
        assert wanted in page
    assert "Our book Ask book.club@bag.org or www.book.org about bag*10 + book*1." in text_of(page)


MORE = """more_rules_text:
  - {title: Manners, parts: [No table talk.]}
  - {title: scoring a nil, when: {target: 500}, parts: [A made nil earns a biscuit.]}
more_questions: [{title: Is there tea?, parts: [Always.]}]
more_glossary:
  kitty: Spare cards.
  Bag: One too many.
"""


def test_a_site_adds_to_our_rules_pages(tmp_path, site):
    assert not problems_of(tmp_path, SAMPLE, CONTENT + MORE)
    club = load_site(tmp_path)
    ours, theirs, visitor = site.reference, club.reference, app_for(club).test_client()
    assert [each.title for each in theirs.rules_text] == [*(each.title for each in ours.rules_text), "Manners"]
    assert theirs.questions[:-1] == ours.questions
    assert "Is there tea? Always." in text_of(visitor.get("/rules/questions/"))
    assert re.search("Scoring a nil .+ earns a biscuit. The end of the game", text_of(visitor.get("/rules/")))
    assert "biscuit" not in visitor.get("/rules/?rules=standard,target:300").text
    words = [tidy(term.word) for term in theirs.glossary]
    assert words == sorted([*(term.word.lower() for term in ours.glossary), "kitty"])
    bag = theirs.glossary[words.index("bag")]
    assert bag.means.text == "One too many."
    assert "bags" in bag.also


def test_a_site_can_say_plainly_that_it_wants_none_of_ours(tmp_path):
    assert not problems_of(tmp_path, SAMPLE, f"{CONTENT}{MORE}rules_text: []\nquestions: []\nglossary: []\n")
    reference = load_site(tmp_path).reference
    assert (len(reference.rules_text), len(reference.questions), len(reference.glossary)) == (2, 1, 2)


@pytest.mark.parametrize("path", ["/lessons/one/", "/teach/present/one/", "/teach/paper/one/"])
def test_a_lessons_picture_is_on_slides_and_on_paper(tmp_path, path):
    lesson = steps("- {say: 'Which? ![Our table](table.svg)', task: choice, options: [A, B], answer: A}")
    site = load_site(write_static(write_site(tmp_path, lesson), {"table.svg": drawing()}))
    loaded = links_on(path, app_for(site).test_client().get(path).text)
    assert {"/static/table.svg", "/static/pictures.css"} <= loaded
