"""A built site in Chromium: what it downloads, how soon it answers, and the memory that it takes."""

import gzip
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.harness import print_table
from tests.browser import chromium
from tests.browser.file_host import FileHost
from tests.browser.support import PHONE, wait_for_python_and
from tests.support import serve_command
from tutor.hosts.static.python_files import RUNTIME

STARTS, HANDS, IDLE_SECONDS = 7, 2, 300
RULING = "why/?play=4S&table=9H+JH+3D&hand=KH+6H&rules=standard"

_BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.write('<p id="coach">Ready');
</script>"""
_BARE_WORKER = """
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
const python = await loadPyodide({ indexURL: new URL(".", location).href, createPyodideModule, lockFileContents });
postMessage(python.runPython("1"));
"""
_TIME_WHEN_SHOWN = """() => new Promise(function look(resolve) {
  if (document.querySelector("#coach")?.offsetHeight) resolve(performance.now());
  else setTimeout(look, 5, resolve);
})"""
_TIME_OF_A_TAP = """(selector) => new Promise((resolve) => {
  const started = performance.now();
  addEventListener("htmx:afterSwap", () => resolve(performance.now() - started), { once: true });
  document.querySelector(selector).click();
})"""


def _write_bare_pyodide(folder: Path) -> None:
    folder.mkdir()
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "worker.js").write_text(_BARE_WORKER)
    for name in ("pyodide.js", "pyodide.asm.js"):
        shutil.copy(RUNTIME / name, folder)
    for pack, name in (("python.pack", "pyodide.asm.wasm"), ("stdlib.pack", "python_stdlib.zip")):
        (folder / name).write_bytes(gzip.decompress((RUNTIME / pack).read_bytes()))


@contextmanager
def _new_phone(playwright: Playwright) -> Iterator[BrowserContext]:
    """A browser with a profile on disk, since a private one keeps no compiled code."""
    with TemporaryDirectory() as profile:
        path = chromium.find(playwright)
        with playwright.chromium.launch_persistent_context(profile, executable_path=path, viewport=PHONE) as phone:
            phone.set_default_timeout(120_000)
            yield phone


def _opening_time(phone: BrowserContext, address: str) -> float:
    with phone.new_page() as page:
        page.goto(address, wait_until="commit")
        time = page.evaluate(_TIME_WHEN_SHOWN)
        page.wait_for_timeout(1000)
        return time


def _tap(page: Page, selector: str) -> float:
    time = page.evaluate(_TIME_OF_A_TAP, selector)
    page.wait_for_timeout(100)
    return time


def _referee_taps(page: Page, times: int) -> list[float]:
    """Puts a card on the table and takes it back, by turns."""
    return [_tap(page, "#card-9H") for _ in range(times)]


def _card_times(page: Page, home: str) -> list[float]:
    """The first legal card each time, against strong computers and with every move judged."""
    times = []
    for hand in range(HANDS):
        page.goto(f"{home}practice/table?game=1.phone{hand}.1.0.h&level=strong&coach=every&pace=tap")
        page.locator("#bid-3").click()
        page.locator("#bid-3").wait_for(state="detached")
        while not page.locator("#review").count():
            if page.locator("#go-on").count():
                times[-1:] = [sum(times[-1:]) + _tap(page, "#go-on")]
                continue
            time = _tap(page, "#hand a.lit" if page.locator(".says.illegal").count() else "#hand a")
            times += [] if page.locator(".says.illegal").count() else [time]
    return times


def _tab_memory() -> str:
    pages = [
        child for child in psutil.Process().children(recursive=True) if "--type=renderer" in " ".join(child.cmdline())
    ]
    return f"{max(page.memory_full_info().uss for page in pages) / 1e6:.0f} MB"


def _download(playwright: Playwright, www: Path, path: str) -> int:
    with FileHost(www) as host, _new_phone(playwright) as phone:
        page = phone.new_page()
        page.goto(host.address + path)
        page.locator("#coach").wait_for(state="attached")
        page.wait_for_timeout(2000)  # for the service worker, where there is one
        return host.bytes_sent()


def _beside(result: list[float], baseline: list[float]) -> tuple[str, str]:
    ours, theirs = statistics.median(result), statistics.median(baseline)
    return f"{ours:.0f} ms, {ours / theirs:.1f}×", f"{theirs:.0f} ms"


def _saved_site(playwright: Playwright, www: Path) -> Iterator[tuple[object, ...]]:
    with FileHost(www) as host, _new_phone(playwright) as phone, serve_command() as (_, server):
        home, page = f"{host.address}site/", phone.pages[0]
        page.goto(home)
        page.get_by_role("button", name="Save for offline").click()
        page.locator("html[data-offline=ready]").wait_for()
        yield "Everything, for offline", "15 MB", f"{host.bytes_sent() / 1e6:.1f} MB", ""
        page.goto("about:blank")

        _opening_time(phone, f"{host.address}bare/")
        starts = [
            [_opening_time(phone, address) for address in (home + RULING, f"{host.address}bare/")]
            for _ in range(STARTS)
        ]
        result, baseline = _beside(*map(list, zip(*starts, strict=True)))
        yield "From opening a saved site to a ruling", "2×", result, f"{baseline}, Pyodide's bare start"

        page.goto(f"{server}why/?play=4S&picking=table")
        served, at_rest = _referee_taps(page, 40), _tab_memory()
        page.goto(f"{home}why/?play=4S&picking=table")
        wait_for_python_and(page, "#card-9H")
        taps = _referee_taps(page, 40)
        slow = statistics.quantiles(taps, n=20)[-1]
        result = f"median {statistics.median(taps):.0f} ms, 95% within {slow:.0f} ms"
        yield "A later tap", "50 ms", result, f"median {statistics.median(served):.0f} ms, `serve`"
        yield "The tab's memory, in the referee", "", _tab_memory(), f"{at_rest}, `serve`"
        page.wait_for_timeout(IDLE_SECONDS * 1000)
        yield f"A tap after {IDLE_SECONDS // 60} idle minutes", "50 ms", f"{_referee_taps(page, 1)[0]:.0f} ms", ""

        cards, memory = _card_times(page, home), _tab_memory()
        result, baseline = _beside(cards, _card_times(page, server))
        yield "A practice card and its replies", "4×", result, f"{baseline}, `serve`"
        yield "The tab's memory, in practice", "", memory, ""


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        www = Path(folder)
        subprocess.run([sys.executable, "-m", "tutor", "build", "--out", www / "site"], check=True, capture_output=True)
        _write_bare_pyodide(www / "bare")
        lesson, referee = (_download(playwright, www, f"site/{path}") for path in ("lessons/following-suit/", RULING))
        sizes = [
            ("A first lesson", "40 kB", f"{lesson / 1e3:.1f} kB", ""),
            ("The first use of the referee", "8 MB", f"{referee / 1e6:.1f} MB", ""),
        ]
        print_table(chain(sizes, _saved_site(playwright, www)))
