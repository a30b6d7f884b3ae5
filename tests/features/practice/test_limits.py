"""Bad links, and the bounds on thinking."""

import threading
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.practice.support import BID_MADE, FINISHED, HTMX, Visitor
from tutor.coach.advice import advise, computer_move, judge
from tutor.hosts.server.thinking import GATE, Gate, GatedThinker
from tutor.web.thinking import Busy

RECORD = FINISHED.partition("game=")[2]
JUNK = st.text(max_size=12)
RECORDS = st.one_of(
    st.just(RECORD),
    st.integers(10, len(RECORD)).map(lambda size: RECORD[:size]),
    st.tuples(st.integers(0, len(RECORD)), st.sampled_from([*"0NLKzG.-_é", ".h"])).map(
        lambda change: RECORD[: change[0]] + change[1] + RECORD[change[0] + 1 :]
    ),
    st.from_regex(r"1\.[a-z]\.[1-9]\.0\.h[LNKX0-9]{0,8}", fullmatch=True),
)


def mostly(*values):
    return st.one_of(*[st.sampled_from(values)] * 5, JUNK)


@settings(max_examples=250)
@given(
    page=st.sampled_from(["", "new", "table", "table", "table", "game", "again", "step", "lesson.yaml", "nothing"]),
    query=st.fixed_dictionaries(
        {"game": RECORDS, "hand": mostly("1")},
        optional={
            "rules": mostly("standard", "classic", "two-player", "solo", "jokers~nil.off"),
            "move": mostly("KH", "BJ", "3", "nil", "blind-nil", "look", "keep", "AS AS", "TS 3S JH", ","),
            "ask": mostly("hint", "why", "last", "next"),
            "at": mostly("0", "3", "7", "56", "57", "-1"),
            "coach": mostly("quiet", "mistakes"),
            "target": mostly("250", "0"),
        },
    ),
    cookie=mostly("", "rules=standard&game=1.a.1.0.hZZ", "rules=x"),
    headers=st.sampled_from([{}, HTMX]),
)
def test_no_link_or_cookie_breaks_a_page(app, page, query, cookie, headers):
    client = app.test_client()
    client.set_cookie("practice-game-1", cookie)
    response = client.get(f"/practice/{page}", query_string=query, headers=headers)
    assert response.status_code in (200, 303) or (response.status_code in (400, 404) and "problem" in response.text)


@pytest.fixture
def thoughts(monkeypatch):
    thought, think = [], GatedThinker.__call__
    monkeypatch.setattr(
        GatedThinker, "__call__", lambda self, work, *given: thought.append(work) or think(self, work, *given)
    )
    return thought


def test_replaying_a_link_takes_no_thought(client, thoughts):
    Visitor(client, f"table?{FINISHED}.h33&level=strong&coach=quiet").tap("menu")
    assert thoughts == []


def test_a_request_thinks_only_to_the_end_of_the_book(client, thoughts):
    visitor = Visitor(client, f"{BID_MADE}y&level=strong&coach=quiet").tap("go-on", "hint")
    assert thoughts == [computer_move] * 3 + [advise]
    thoughts.clear()
    visitor.go(visitor.links["card-3H"].replace("quiet", "every"))
    assert thoughts == [judge]


def test_the_gate_lets_few_think_and_few_wait_and_turns_the_rest_away():
    gate, inside, leave, turned_away = Gate(at_once=1, admitted=2), [], threading.Event(), threading.Semaphore(0)
    first_in = threading.Event()

    def request():
        try:
            with gate.thinker() as think:
                think(lambda: (inside.append(1), first_in.set(), leave.wait(10)))
        except Busy:
            turned_away.release()

    threads = [threading.Thread(target=request) for _ in range(5)]
    for thread in threads:
        thread.start()
    assert all(turned_away.acquire(timeout=10) for _ in range(3)) and first_in.wait(10)
    assert len(inside) == 1
    leave.set()
    for thread in threads:
        thread.join()
    assert len(inside) == 2


def test_a_failed_request_gives_its_turn_back():
    gate = Gate(at_once=1, admitted=1)
    with suppress(ZeroDivisionError), gate.thinker() as think:
        think(divmod, 1, 0)
    with gate.thinker() as think:
        assert think(divmod, 7, 2) == (3, 1)


def test_a_busy_table_keeps_the_move_and_asks_again(client, monkeypatch):
    monkeypatch.setattr(GATE, "_admitted", threading.Semaphore(1))
    visitor = Visitor(client, BID_MADE)
    with GATE.turn():
        assert "One moment" in visitor.tap("card-3H").page and "data-wait" in visitor.page
        whole_page = client.get(f"/practice/review?{FINISHED}&hand=1")
        assert (whole_page.status_code, whole_page.headers["Retry-After"]) == (503, "1")
        assert client.get("/practice/").status_code == client.get(f"/practice/game?{FINISHED}").status_code == 200
    assert visitor.tap("go-on").hand.moves[-1] == "3H"
