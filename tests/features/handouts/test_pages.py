import html
import re
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sites import EVERY_TASK, write_site
from tests.support import app_for, text_of
from tutor.course.site.loader import load_site
from tutor.features.handouts.views import static_paths as paper_paths
from tutor.hosts.static.app import static_app, static_paths


def hrefs(page):
    return [html.unescape(link) for link in re.findall(r'(?:href|src|action)="([^"#]+)', page.text)]


@pytest.mark.slow
def test_a_built_site_has_every_sheet_and_no_dead_link(site):
    client = static_app(site).test_client()
    built = {f"/{path}".removesuffix("index.html") for path in static_paths(site)}
    built |= {"/static/browser/site.js", "/static/icon-192.png"}  # which the builder writes itself
    assert {f"/teach/paper/{name}/{file}" for name in site.listed for file in ("", "key.html", "deals.html")} <= built
    for path in paper_paths(site):
        page = client.get(f"/{path}")
        assert page.status_code == 200, path
        links = set(hrefs(page)) - set(re.findall(r'action="([^"]+)', page.text))  # Python answers a form
        assert {urljoin(f"/{path}", link).partition("?")[0].removesuffix("index.html") for link in links} <= built, path


def test_answers_and_hidden_hands_are_not_on_the_worksheet(client):
    worksheet, key, deals = (client.get(f"/teach/paper/book-renege/{file}") for file in ("", "key.html", "deals.html"))
    for secret in ("East still had the 8♥", "Read the books out in order"):
        assert secret in text_of(key)
        assert secret not in text_of(worksheet)
    assert 'data-card="JC"' not in worksheet.text
    assert "East ♠ 3 ♥ 8 ♣ J ♦ 5" in text_of(deals)


def test_who_takes_it_does_not_mark_the_winner(client):
    page = client.get("/teach/paper/book-throw-off/")
    assert re.findall(r'class="tag ([^"]*)"', page.text) == ["led"]


def test_ticked_lessons_share_one_numbering_and_one_key(client):
    path = "/teach/paper/ticked/lessons/?name=book-cut&name=book-big-little"
    page = client.get(path)
    assert re.findall(r"<h2>(\w+)</h2>", page.text) == ["1", "2", "3", "4"]
    assert "Rules: Jokers" in text_of(page)
    key = client.get(urljoin(path, next(link for link in hrefs(page) if "key.html" in link)))
    answers = [text_of(answer) for answer in re.findall(r'<p class="answer">(.*)</p>', key.text)]
    assert answers == ["The 2♠", "The 7♥", "East, with the big joker", "The little joker"]


def test_a_new_batch_of_drills_has_a_lasting_address(client):
    form = "/teach/paper/drills/v1/"
    page = client.get(urljoin(form, client.get(f"{form}?kind=score&count=5&rules=solo").location))
    assert re.fullmatch(r"/teach/paper/drills/v1/score/solo/\d+-5/", page.request.path)
    assert page.text.count('<section class="item') == 5
    assert client.get(page.request.path).text == page.text


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("book-cutt/", 404, "book-cut"),
        ("ticked/lessons/", 400, "tick 1 to 100"),
        ("drills/v1/?count=41", 400, "from 1 to 40"),
        ("drills/v1/broken/standard~lead_spades.anytime/1-5/", 404, "no such drill"),
        ("made/1-AAAA/key.html", 400, "cut short"),
    ],
)
def test_a_bad_link_names_its_cause(client, path, status, cause):
    page = client.get(f"/teach/paper/{path}")
    assert page.status_code == status
    assert cause in text_of(page)


PIECES = [
    "drills",
    "v1",
    "mixed",
    "group",
    "made",
    "ticked",
    "lessons",
    "book-cut",
    "two-player",
    "1-2",
    "0-0",
    "key.html",
    "deals.html",
]


@settings(max_examples=80)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(min_size=1, max_size=5), max_size=5),
    st.dictionaries(st.sampled_from(["name", "kind", "count", "rules"]), st.sampled_from(PIECES) | st.text(max_size=5)),
)
def test_no_link_breaks_the_handouts(app, pieces, query):
    path = "/teach/paper/" + "".join(f"{piece}/" for piece in pieces).replace("?", "").replace(".html/", ".html")
    assert app.test_client().get(path, query_string=query).status_code < 500


def test_the_table_names_the_readers_seat_once(client):
    assert "You (South)" in client.get("/teach/paper/following-suit/").text
    book = client.get("/teach/paper/book-renege/").text
    assert "South" in book and "(South)" not in book


@pytest.mark.parametrize(("kind", "reason"), [("legal", r"spade|heart|diamond|club"), ("broken", r"spade")])
def test_the_key_gives_a_reason_for_each_yes_or_no(client, kind, reason):
    key = client.get(f"/teach/paper/drills/v1/{kind}/standard/1-6/key.html").text
    reasons = re.findall(r'<p class="answer">(?:Yes|No)</p>\s*<p>(.*?)</p>', key)
    assert len(reasons) == 6 and all(re.search(reason, each, re.I) for each in reasons)


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("name=book-cut&name=book-over-cut", "A cut · An over-cut"),
        ("name=book-big-little&name=book-deuce-deuce&name=book-joker-joker-deuce", "Joker decks"),
        ("name=book-cut&name=book-renege&name=nil&name=bags&name=solo", "· and 2 more"),
        ("name=book-cut&name=nil&title=+Week+<b>3", "Week &lt;b&gt;3"),
    ],
)
def test_ticked_lessons_have_a_title_on_every_sheet(client, query, title):
    worksheet = client.get(f"/teach/paper/ticked/lessons/?{query}").text
    key_query = html.unescape(re.search(r'key\.html(\?[^"]*)', worksheet)[1])
    for page in (worksheet, client.get(f"/teach/paper/ticked/lessons/key.html{key_query}").text):
        assert f"{title}</h1>" in page


def test_a_typed_title_keeps_its_words_on_a_site_that_says_trick(tmp_path):
    content = "title: Club\nwords: {book: trick}\nbooks: [book-cut]\nunits: [{title: One, lessons: [one]}]\n"
    client = app_for(load_site(write_site(tmp_path, EVERY_TASK, content))).test_client()
    key = client.get("/teach/paper/ticked/lessons/key.html?name=book-cut&title=Book+club")
    assert "Book club Answer key" in text_of(key) and "trick" in text_of(key)
