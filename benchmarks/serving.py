"""The server: the time and size of a move, a move beside a greedy visitor, and starting up."""

import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import islice
from statistics import median, quantiles
from urllib.parse import urlencode

from benchmarks.harness import Row, bare_server, connect, fetch, print_table, unpacked
from tests.crawl import links_on
from tests.support import serve_command
from tutor.course.model.states import walk
from tutor.course.site.loader import load_site

MOVES = 1500
GREEDY_REQUESTS, GREEDY_ROUNDS, MOVES_IN_A_ROUND = 12, 10, 20
SECONDS_BETWEEN_MOVES = 0.02


def _milliseconds(connection: HTTPConnection, path: str) -> float:
    started = time.perf_counter()
    fetch(connection, path)
    return (time.perf_counter() - started) * 1000


def _moves(site: HTTPConnection, bare: HTTPConnection, paths: list[str]) -> Iterator[Row]:
    """The three requests take turns, so that the machine's moods touch them alike."""
    times = [(_milliseconds(site, path), _milliseconds(site, path), _milliseconds(bare, path)) for path in paths]
    first, repeat, baseline = map(median, zip(*times, strict=True))
    for measure, target, result in (("A lesson move, uncached", "2.5×", first), ("The same move again", "2×", repeat)):
        yield measure, target, f"{result:.2f} ms, {result / baseline:.1f}×", f"{baseline:.2f} ms, a bare Flask route"


def _round(site: HTTPConnection, paths: Iterator[str]) -> list[float]:
    times = []
    for path in islice(paths, MOVES_IN_A_ROUND):
        times.append(_milliseconds(site, path))
        time.sleep(SECONDS_BETWEEN_MOVES)
    return times


def _round_beside(address: str, costly: str, hangs_up: bool, site: HTTPConnection, paths: Iterator[str]) -> list[float]:
    """The times of some moves, while another visitor has many requests under way."""
    with ExitStack() as held:
        greedy = [held.enter_context(closing(connect(address))) for _ in range(GREEDY_REQUESTS)]
        for connection in greedy:
            connection.request("GET", costly)
        time.sleep(0.05)  # until the server has begun on them
        if hangs_up:
            held.close()
        times = _round(site, paths)
    fetch(site, "/teach/make/", statuses=(200, 503))  # it waits at the gate, so what was left there has ended
    time.sleep(0.3)
    return times


def _beside_a_greedy_visitor(
    address: str, site: HTTPConnection, lessons: list[str], paths: Iterator[str]
) -> Iterator[Row]:
    """Idle and busy rounds take turns. Every move is uncached."""
    key = "/teach/paper/ticked/lessons/key.html?" + urlencode({"name": lessons}, doseq=True)
    fetch(site, key, partial=False)
    idle, abandoned, awaited = [], [], []
    for _ in range(GREEDY_ROUNDS):
        idle += _round(site, paths)
        abandoned += _round_beside(address, key, True, site, paths)
        awaited += _round_beside(address, key, False, site, paths)
    usual, slow = median(idle), quantiles(idle, n=20)[-1]
    for kind, times in (("abandoned", abandoned), ("awaited", awaited)):
        middle, high = median(times), quantiles(times, n=20)[-1]
        yield (
            f"A move beside {GREEDY_REQUESTS} {kind} answer keys of all lessons: median, 95th percentile",
            "3×",
            f"{middle:.2f} ms, {middle / usual:.1f}×; {high:.2f} ms, {high / slow:.1f}×",
            f"{usual:.2f} ms; {slow:.2f} ms, idle",
        )


def _sizes(site: HTTPConnection, paths: list[str]) -> Iterator[Row]:
    path = "/lessons/following-suit/win-it.html"
    page = fetch(site, path, partial=False)
    files = [page, *(fetch(site, link) for link in links_on(path, unpacked(page)) if link.startswith("/static/"))]
    largest = max((fetch(site, path) for path in paths), key=len)
    for measure, target, bodies in (
        ("A first visit to a lesson", "60 kB", files),
        ("The largest move", "5 kB", [largest]),
    ):
        plain = sum(len(unpacked(body).encode()) for body in bodies)
        yield measure, target, f"{sum(map(len, bodies)) / 1000:.1f} kB", f"{plain / 1000:.1f} kB uncompressed"


def _starting() -> Iterator[Row]:
    def first_page(bare: bool) -> float:
        started = time.perf_counter()
        with (
            bare_server() if bare else serve_command() as server,
            closing(connect(server if bare else server[1])) as connection,
        ):
            fetch(connection, "/x" if bare else "/", partial=False)
            return time.perf_counter() - started

    def command(*words: str) -> float:
        started = time.perf_counter()
        subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    ours, bare = map(median, zip(*((first_page(False), first_page(True)) for _ in range(9)), strict=True))
    yield (
        "From starting `serve` to the first page",
        "3×",
        f"{ours:.2f} s, {ours / bare:.1f}×",
        f"{bare:.2f} s, a bare Flask app",
    )
    why = median(command("-m", "tutor", "why", "--hand", "KH 4S", "--table", "7H", "--play", "4S") for _ in range(9))
    yield "`why`", "0.3 s", f"{why:.2f} s", f"{median(command('-c', '') for _ in range(9)):.2f} s, Python alone"


def main() -> None:
    bundled = load_site()
    states = ((lesson.name, state) for lesson in bundled.course for state in walk(lesson) if state.address.moves)
    tasks = {f"/lessons/{name}/{state.address}.html": state.step.task.name for name, state in states}
    without_goals = [path for path, task in tasks.items() if task != "goal"]

    def rows() -> Iterator[Row]:
        yield from _starting()
        with (
            serve_command() as (_, address),
            bare_server() as baseline,
            closing(connect(address)) as site,
            closing(connect(baseline)) as bare,
        ):
            fresh = iter(random.Random(1).sample(without_goals, len(without_goals)))
            yield from _moves(site, bare, list(islice(fresh, MOVES)))
            yield from _beside_a_greedy_visitor(address, site, list(bundled.listed), fresh)
            yield from _sizes(site, list(tasks))

    print_table(rows())
