"""How long the practice table takes to answer, and what it does to lessons."""

import html
import re
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count, islice
from random import Random
from urllib.parse import urlsplit

from benchmarks.harness import fetch, print_table, unpacked
from tests.support import serve_command

CARDS = 260
TARGET_MS = 300
CROWD, CROWD_SECONDS, SECONDS_A_CARD = 10, 20, 3
LESSON = "/lessons/following-suit/"


def _get(connection: HTTPConnection, path: str) -> str:
    return unpacked(fetch(connection, path))


def _links(page: str) -> dict[str, str]:
    return {name: html.unescape(href) for name, href in re.findall(r'<a id="([^"]+)"[^>]* href="([^"]+)"', page)}


def _to_next_turn(connection: HTTPConnection, link: str) -> str:
    """The pause in which a finished book is shown is left out. Waiting for a busy table is not."""
    while "go-on" in (links := _links(page := _get(connection, f"/practice/{link}"))):
        if "One moment" in page:
            time.sleep(int(re.findall(r'data-wait="(\d+)"', page)[0]) / 1000)
        link = links["go-on"]
    return page


def _card_times(host: str, seed: str) -> Iterator[float]:
    """Milliseconds for each legal card of a random learner, against strong computers and with every move judged."""
    random = Random(seed)
    with closing(HTTPConnection(host)) as connection:
        for hand in count():
            page = _to_next_turn(connection, f"table?game=1.{seed}x{hand}.1.0.h&level=strong&coach=every")
            page = _to_next_turn(connection, _links(page)["bid-3"])
            while cards := [href for name, href in _links(page).items() if name.startswith("card-")]:
                started = time.perf_counter()
                page = _to_next_turn(connection, random.choice(cards))
                if "says illegal" not in page:
                    yield (time.perf_counter() - started) * 1000


def _lesson_times(host: str, seconds: float) -> list[float]:
    times, end = [], time.perf_counter() + seconds
    with closing(HTTPConnection(host)) as connection:
        while (started := time.perf_counter()) < end:
            _get(connection, LESSON)
            times.append((time.perf_counter() - started) * 1000)
            time.sleep(0.05)
    return times


def _practise(host: str, seat: int, stop: threading.Event) -> list[float]:
    times = []
    stop.wait(SECONDS_A_CARD * seat / CROWD)
    for taken in _card_times(host, f"crowd{seat}"):
        times.append(taken)
        if stop.wait(SECONDS_A_CARD):
            break
    return times


def _in_a_crowd(host: str) -> tuple[list[float], list[float]]:
    """The times of lesson pages and of cards."""
    stop = threading.Event()
    with ThreadPoolExecutor(CROWD) as pool:
        players = [pool.submit(_practise, host, seat, stop) for seat in range(CROWD)]
        try:
            lessons = _lesson_times(host, CROWD_SECONDS)
        finally:
            stop.set()
        return lessons, [taken for player in players for taken in player.result()]


def _result(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=20)[-1]
    return f"95% within {slow:.0f} ms (median {statistics.median(times):.0f} ms, {len(times)} timed)"


def main() -> None:
    with serve_command() as (_, address):
        host = urlsplit(address).netloc
        baseline = _lesson_times(host, 3)
        cards = list(islice(_card_times(host, "alone"), CARDS))
        lessons, crowded_cards = _in_a_crowd(host)
    crowd = f"{CROWD} people each play a card every {SECONDS_A_CARD} s"
    print_table(
        [
            ("The learner's card and all replies", f"95% within {TARGET_MS} ms", _result(cards), ""),
            (f"The same, while {crowd}", "", _result(crowded_cards), ""),
            (f"A lesson page, while those {CROWD} play", "stays quick", _result(lessons), f"{_result(baseline)}, idle"),
        ]
    )
