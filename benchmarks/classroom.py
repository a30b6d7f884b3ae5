"""A full class on loopback: 300 pupils poll as their phones do, and all answer within five seconds.

The baseline is a bare Flask route, served and polled the same way.
"""

import asyncio
import gzip
import random
import re
import tempfile
import time
from dataclasses import dataclass, field
from statistics import quantiles
from urllib.parse import urlencode, urlsplit

from benchmarks.harness import bare_server, print_table
from tests.support import serve_command
from tutor.features.classroom.live import POLL_SECONDS

PUPILS = 300
ANSWER_SECONDS = 5.0
LESSON = "present/following-suit"
SLIDES = ("win-it", "win-it.1", "win-it.2")
QUESTION, REVEAL = "win-it.2", "win-it.3"


@dataclass
class Browser:
    """One connection at a time, and its cookies. A client library would take more CPU than the server under test."""

    port: int
    cookies: dict[str, str] = field(default_factory=dict)
    waits: list[float] = field(default_factory=list)
    errors: int = 0
    page: str = ""
    first_saw: dict[str, float] = field(default_factory=dict)
    acknowledged: bool = False
    streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def send(self, path: str, **form: str) -> str:
        """A POST if there is a form. Gives the body, or where a redirect leads."""
        body, cookies = urlencode(form), "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        request = (
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nHX-Request: true\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {cookies}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        async with self.turn:
            start = time.perf_counter()
            try:
                head, content = await asyncio.wait_for(self._exchange(request), 5)
            except (OSError, EOFError):
                head, content, self.streams = "", b"", None
            self.waits.append(time.perf_counter() - start)
        self.errors += not re.match(r"HTTP/1.1 (200|204|303)", head)
        self.cookies |= dict(re.findall(r"Set-Cookie: ([^=]+)=([^;]*)", head))
        text = (gzip.decompress(content) if "Content-Encoding: gzip" in head else content).decode()
        return _found(r"Location: (\S+)", head) or text

    async def _exchange(self, request: str) -> tuple[str, bytes]:
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(request.encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        content = await reader.readexactly(int(_found(r"Content-Length: (\d+)", head) or 0))
        if "Connection: close" in head:
            writer.close()
            self.streams = None
        return head, content

    async def follow(self, delay: float) -> None:
        await asyncio.sleep(delay)
        seen = ""
        while True:
            if page := await self.send(f"/join/class/?seen={seen}"):
                self.page, seen = page, _found(r'data-seen="(.*?)"', page)
                self.first_saw.setdefault(_found(r'data-key="(.*?)"', page), time.perf_counter())
            await asyncio.sleep(POLL_SECONDS)

    async def answer(self, delay: float, dice: random.Random) -> None:
        await asyncio.sleep(delay)
        move = dice.choice(re.findall(r'name="move" value="(.*?)"', self.page) or [""])
        reply = await self.send("/join/class/", round=_found(r'name="round" value="(.*?)"', self.page), move=move)
        self.acknowledged = "Sent:" in reply


def _found(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[1] if match else ""


def _polling(phones: list[Browser]) -> asyncio.Future:
    return asyncio.gather(*(phone.follow(POLL_SECONDS * n / PUPILS) for n, phone in enumerate(phones)))


async def _stop(polling: asyncio.Future) -> None:
    polling.cancel()
    await asyncio.gather(polling, return_exceptions=True)


def _p95(browsers: list[Browser]) -> str:
    return f"{quantiles([wait for each in browsers for wait in each.waits], n=20)[-1] * 1000:.0f} ms"


async def _baseline(port: int) -> list[Browser]:
    phones = [Browser(port) for _ in range(PUPILS)]
    polling = _polling(phones)
    await asyncio.sleep(10)
    await _stop(polling)
    return phones


async def _watch_tally(teacher: Browser, stage: str) -> None:
    while True:
        await teacher.send(stage)
        await asyncio.sleep(1)


async def _lesson(port: int) -> tuple[list[Browser], int, float]:
    """Every browser, the answers in the teacher's tally, and the longest that a slide took to reach a phone."""
    teacher, phones, dice = Browser(port), [Browser(port) for _ in range(PUPILS)], random.Random(1)
    code = _found(r"class/(\w+)/", await teacher.send("/teach/start", name="Load"))
    stage = f"/teach/class/{code}/stage"
    for number, phone in enumerate(phones):
        await phone.send("/join/", code=code, nickname=f"Pupil {number}")
        await phone.send("/join/class/")  # joining leads here; only the lesson itself is timed
        phone.waits.clear()
    polling, shown = asyncio.gather(_polling(phones), _watch_tally(teacher, stage)), {}
    for slide in (*SLIDES, REVEAL):
        shown[slide] = time.perf_counter()
        await teacher.send(stage, source=LESSON, at=slide, ask="1")
        await asyncio.sleep(3.3)
        if slide == QUESTION:
            await asyncio.gather(*(phone.answer(dice.uniform(0, ANSWER_SECONDS), dice) for phone in phones))
    counted = sum(map(int, re.findall(r'data-votes="(\d+)"', await teacher.send(stage))))
    await _stop(polling)
    lag = max(phone.first_saw.get(slide, float("inf")) - when for phone in phones for slide, when in shown.items())
    return [teacher, *phones], counted, lag


def main() -> None:
    with bare_server() as address:
        bare = asyncio.run(_baseline(urlsplit(address).port))
    with tempfile.TemporaryDirectory() as data, serve_command("--data", data) as (_, address):
        browsers, counted, lag = asyncio.run(_lesson(urlsplit(address).port))
    rows = [
        ("Requests", "", *(sum(len(each.waits) for each in run) for run in (browsers, bare))),
        ("Errors", 0, *(sum(each.errors for each in run) for run in (browsers, bare))),
        ("Answers acknowledged", PUPILS, sum(each.acknowledged for each in browsers), ""),
        ("Answers in the tally", PUPILS, counted, ""),
        ("95% of replies within", "100 ms", _p95(browsers), _p95(bare)),
        ("A step on every phone within", "2.5 s", f"{lag:.2f} s", ""),
    ]
    print_table(rows)
