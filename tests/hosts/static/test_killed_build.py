"""Builds in real processes, which are killed or held up at every step."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import pytest

from tests.sites import write_site
from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.exchange import exchange
from tutor.hosts.static.output import Output
from tutor.hosts.static.survey import MANIFEST

pytestmark = pytest.mark.slow

# Each file holds its age, then the files that it points at.
OLD = {
    "index.html": "old kept/a.html gone/b.html app-1.js",
    "kept/a.html": "old index.html gone/b.html same.css",
    "gone/b.html": "old index.html app-1.js",
    "app-1.js": "old",
    "same.css": "same",
}
NEW = {
    "index.html": "new kept/a.html added/c.html app-2.js",
    "kept/a.html": "new index.html added/d.html same.css",
    "added/c.html": "new added/d.html app-2.js",
    "added/d.html": "new added/c.html index.html",
    "app-2.js": "new",
    "same.css": "same",
}
OTHER = {"index.html": "other"}
FOREIGN = {".git/HEAD": "mine", "CNAME": "mine", "kept/mine.txt": "mine"}

WAITING_BUILD = """
import itertools, json, pathlib, sys
from tutor.hosts.static.output import Output

out, files, stop = pathlib.Path(sys.argv[1]), json.loads(sys.argv[2]), int(sys.argv[3])
steps = itertools.count()

def wait(event, _):
    if event in ("os.mkdir", "os.rename", "os.link", "os.remove", "os.rmdir") and next(steps) == stop:
        print("waiting", flush=True)
        sys.stdin.readline()

sys.addaudithook(wait)
Output(out, files).write((name, text.encode()) for name, text in files.items())
"""

BUILD_WITH_WORKERS = """
import multiprocessing, os, pathlib, sys
from tutor.course.site.loader import load_site
from tutor.hosts.static import rendering

rendering.PAGES_WORTH_A_PROCESS, os.cpu_count = 1, lambda: 2
pages = rendering.render(load_site(pathlib.Path(sys.argv[1])), ["rules/"] * 200, is_compact=False)
next(pages)
print(*(worker.pid for worker in multiprocessing.active_children()), flush=True)
sys.stdin.readline()
"""


@contextmanager
def started(script, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script, *map(str, arguments)], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def write(out, files):
    Output(out, files).write((name, text.encode()) for name, text in files.items())


def site_in(out):
    texts = {path.relative_to(out).as_posix(): path.read_text() for path in out.rglob("*") if path.is_file()}
    return {name: text for name, text in texts.items() if not re.match(rf"\.building-|{MANIFEST}", name)}


def at_every_step(tmp_path, old, foreign):
    """A folder, and a build of NEW into it that is waiting before its first change to the disk, then its second…"""
    for step in count():
        write(out := tmp_path / str(step) / "out", old)
        for name, text in foreign.items():
            (out / name).parent.mkdir(exist_ok=True)
            (out / name).write_text(text)
        with started(WAITING_BUILD, out, json.dumps(NEW), step) as build:
            if not build.stdout.readline():
                assert build.wait() == 0, build.stderr.read()
                assert step > len(NEW)
                return
            yield out, build


def kill(process):
    process.kill()
    process.wait()


def assert_holds_only(out, files):
    names = {f"out/{name}" for name in (*files, MANIFEST)}
    folders = {name.rpartition("/")[0] for name in names}
    assert {path.relative_to(out.parent).as_posix() for path in out.parent.rglob("*")} == names | folders
    assert site_in(out) == files


@pytest.mark.parametrize("old", [OLD, {}], ids=["rebuild", "first build"])
def test_a_kill_leaves_all_the_old_site_or_all_the_new(tmp_path, old):
    for name in "ab":
        (tmp_path / name).mkdir()
    try:
        exchange(tmp_path / "a", tmp_path / "b")
    except OSError:
        pytest.skip("This system cannot exchange folders.")
    for out, build in at_every_step(tmp_path, old, {}):
        kill(build)
        assert site_in(out) in (old, NEW)
        write(out, OTHER)
        assert_holds_only(out, OTHER)


def test_a_kill_among_foreign_files_leaves_no_broken_link(tmp_path):
    for out, build in at_every_step(tmp_path, OLD, FOREIGN):
        kill(build)
        site, reached = site_in(out), ["index.html", *(OLD.keys() & NEW.keys())]
        for name in reached:
            assert site.get(name, "missing") in (OLD.get(name), NEW.get(name)), name
            reached += set(site[name].split()[1:]) - set(reached)
        assert FOREIGN.items() <= site.items()
        write(out, OTHER)
        assert_holds_only(out, OTHER | FOREIGN)


def test_a_second_build_at_any_step_of_the_first_does_no_damage(tmp_path):
    refusals = []
    for out, build in at_every_step(tmp_path, OLD, {}):
        try:
            write(out, OTHER)
        except PublishError as error:
            refusals.append(str(error))
        _, errors = build.communicate("\n")
        assert build.returncode == 0, errors
        assert_holds_only(out, OTHER if site_in(out) == OTHER else NEW)
    assert refusals
    assert all(refusal.startswith("Another build is writing to") for refusal in refusals)


def test_workers_end_when_the_build_is_killed(tmp_path):
    with started(BUILD_WITH_WORKERS, write_site(tmp_path)) as build:
        workers = [int(pid) for pid in build.stdout.readline().split()]
        assert len(workers) == 2
        build.kill()
        try:
            build.communicate(timeout=30)  # the workers share its output, which closes when the last has ended
        except subprocess.TimeoutExpired:
            for worker in workers:
                os.kill(worker, signal.SIGTERM)
            pytest.fail("The workers are still running.")
