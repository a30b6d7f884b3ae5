"""Every route of the app, however it is misused, answers with a page and the security policy."""

import random
import re
from urllib.parse import quote

import pytest

from tests.support import text_of

NUMBERS = ["0", "-1", "1", "9" * 30, "٣"]
JUNK = ["", "x", "..", "%00", "💥", "<b>", "'", "a.b.c", "~~", "A" * 3000, "\\"]
NAMES = ["nil", "KH", "standard", "solo", "bags", "following-suit", "mixed", "score"]
SCRAPS = [*NUMBERS, *JUNK, *NAMES, "win-it.kh", "win-it.way-9", "win-it.hint-9"]
FIELDS = ["rules", "hand", "play", "table", "next", "code", "nickname", "game", "bids", "books", "step", "card", "g"]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/lessons/bagz/", 'There is no lesson called "bagz". Did you mean "bags"?'),
        ("/lessons/following-suit/win-it.zz.html", "Start “Following suit”"),
        ("/rules/clasic/", 'Did you mean "classic"?'),
        ("/drills/v1/nope/standard/1/", "no such drill"),
        ("/score/nothing", "Open the score pad"),
        ("/no/such/page", "See all lessons"),
    ],
)
def test_a_mangled_address_gets_a_helpful_404(client, path, words):
    response = client.get(path)
    assert response.status_code == 404
    assert words in text_of(response)


def test_oversized_requests_are_refused(client):
    assert client.get("/why/?hand=" + "K" * 9000).status_code == 414
    assert client.post("/join/", data={"code": "x" * 70_000}).status_code == 413


def test_scraps_in_paths_forms_and_cookies_never_cause_a_500(app):
    rng, statuses = random.Random(1), set()
    for rule in sorted(app.url_map.iter_rules(), key=str):
        for _ in range(25):
            client = app.test_client()
            path = re.sub(r"<[^>]*>", lambda _: quote(rng.choice(SCRAPS)), rule.rule)
            client.set_cookie("house-rules-1", quote(rng.choice(SCRAPS)))
            fields = {name: rng.choice(SCRAPS) for name in rng.sample(FIELDS, rng.randint(0, 3))}
            method = rng.choice(sorted(rule.methods - {"OPTIONS", "HEAD"}))
            sent = {"query_string": fields} if method == "GET" else {"data": fields}
            headers = rng.choice(
                [{}, {"HX-Request": "true"}, {"HX-Request": "x", "If-None-Match": '"', "Range": "bytes=x"}]
            )
            response = client.open(path, method=method, headers=headers, **sent)
            assert response.status_code < 500, (path, fields)
            policy = response.headers["Content-Security-Policy"]
            assert "default-src 'self'" in policy
            assert "unsafe" not in policy
            statuses.add(response.status_code)
    assert {200, 400, 404} <= statuses


def test_a_missing_slash_redirects_without_losing_a_proxys_sub_path(client):
    assert client.get("/lessons/bags?x=1").headers["Location"] == "./bags/?x=1"
