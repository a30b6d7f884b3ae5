"""`build` beside MkDocs, how it grows with the site, and the goal solver on its own."""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.harness import Row, print_table
from tests.hands import random_ending
from tests.sites import steps, write_site
from tutor.ai.goals import Goal
from tutor.ai.solver import Solver
from tutor.bundled import BUNDLED
from tutor.course.site.loader import load_site
from tutor.course.tasks.goal import GoalTask
from tutor.engine.rules import STANDARD

BUILDS, MKDOCS_PAGES = 5, 100
UNIT = ("following-suit", "breaking-spades", "bags", "nil", "first-whole-hand", "ducking-bags")
TOO_BIG = """
- id: goal-NUMBER
  deal:
    north: 2S KH JH 9H 7H 3H 6C QD JD 6D 3D
    east: KS QS JS 3S 6H AC 4C 3C 8D 7D 4D
    south: AS 9S 8S 7S AH TH 2H JC TC 7C 2D
    west: 6S 5S 4S QH 8H 4H 9C 8C 5C 9D 5D
  leader: north
  task: goal
  goal: {books: 4}
"""
"""A slow goal to refuse: the search succeeds, and only then are its states found to be too many."""


def _seconds(*words: object) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", *map(str, words)], check=True, capture_output=True)
    return time.perf_counter() - started


def _build(site: Path, out: Path, *options: str) -> tuple[float, list[Path]]:
    seconds = _seconds("tutor", "build", site, "--out", out, *options)
    return seconds, [path for path in out.rglob("*") if path.is_file()]


def _size(files: list[Path]) -> str:
    return f"{len(files):,} files, {sum(path.stat().st_size for path in files) / 1e6:.1f} MB"


def _mkdocs_seconds(folder: Path) -> float:
    (folder / "docs").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text("site_name: Baseline")
    for number in range(MKDOCS_PAGES):
        (folder / "docs" / f"page-{number}.md").write_text(f"# Page {number}\n\n" + "A **plain** paragraph.\n\n" * 10)
    return _seconds("mkdocs", "build", "--quiet", "--config-file", folder / "mkdocs.yml")


def _copies(folder: Path, times: int) -> Path:
    names = [f"{name}-{copy}" for copy in range(times) for name in UNIT]
    write_site(folder, content=f"title: Copies\nbooks: []\nunits: [{{title: All, lessons: [one, {', '.join(names)}]}}]")
    for name in names:
        shutil.copy(BUNDLED / "lessons" / f"{name.rpartition('-')[0]}.yaml", folder / "lessons" / f"{name}.yaml")
    return folder


def _building(scratch: Path) -> Iterator[Row]:
    times = []
    for turn in range(BUILDS):  # they take turns, so that the machine's moods touch them alike
        shutil.rmtree(scratch / "course", ignore_errors=True)
        seconds, files = _build(BUNDLED, scratch / "course")
        times.append((seconds, _mkdocs_seconds(scratch / f"mkdocs-{turn}")))
    seconds, baseline = map(median, zip(*times, strict=True))
    pages = sum(path.suffix == ".html" for path in files)
    ours, theirs = 1000 * seconds / pages, 1000 * baseline / MKDOCS_PAGES
    result = f"{ours:.2f} ms, {ours / theirs:.2f}× ({seconds:.1f} s in all)"
    yield "`build`, for each page of the bundled site", "0.33×", result, f"{theirs:.2f} ms, MkDocs"
    yield "The built bundled site", "10,000 files", _size(files), ""
    _, files = _build(BUNDLED, scratch / "compact", "--compact")
    yield "The same with `--compact`", "500 files, 25 MB", _size(files), ""
    small, large = (_build(_copies(scratch / f"{n}", n), scratch / f"out-{n}")[0] for n in (2, 20))
    yield "`build`, with ten times the lessons", "11×", f"{large:.1f} s, {large / small:.1f}×", f"{small:.1f} s"


def _solving() -> Iterator[Row]:
    dice, times = random.Random(1), []
    for _ in range(300):
        position = random_ending(dice, STANDARD, 5)
        started = time.perf_counter()
        Solver(Goal(position.table, position.actor, books=3), position).can_reach()
        times.append(1000 * (time.perf_counter() - started))
    yield "Solving five cards each", "a few ms", f"median {median(times):.1f} ms, worst {max(times):.0f} ms of 300", ""
    goals = [step.task for lesson in load_site().course for step in lesson.steps if isinstance(step.task, GoalTask)]
    started = time.perf_counter()
    missable = sum(task.flaw() is None for task in goals)
    yield f"Exploring the course's {missable} goals (part of `build`)", "", f"{time.perf_counter() - started:.2f} s", ""


def _refusing(scratch: Path) -> Iterator[Row]:
    def check(text: str, says: str) -> float:
        (file := scratch / "lesson.yaml").write_text(steps(text))
        started = time.perf_counter()
        done = subprocess.run([sys.executable, "-m", "tutor", "check", file], capture_output=True, text=True)
        assert says in done.stdout + done.stderr
        return time.perf_counter() - started

    forty = "".join(TOO_BIG.replace("NUMBER", str(number)) for number in range(40))
    times = [(check(forty, "too big"), check("- say: Hello.", "No problems")) for _ in range(5)]
    big, small = map(median, zip(*times, strict=True))
    yield "`check` refusing forty goals that are too big", "2 s", f"{big:.2f} s", f"{small:.2f} s, a lesson of one line"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print_table([*_building(Path(scratch)), *_solving(), *_refusing(Path(scratch))])
