import re
import subprocess
import sys

import pytest

from tests.crawl import links_on
from tests.sites import CONTENT, SAMPLE, write_site
from tests.support import app_for, run, text_of
from tutor.course.site.loader import load_site
from tutor.hosts.static.packs import group_of

LINKING = SAMPLE.replace("**one card**", "[ask](/why/) or [read](../bags/)")
BUILD_WITH_WORKERS = """
import os, threading
from tutor.cli import main
from tutor.hosts.static import rendering

rendering.PAGES_WORTH_A_PROCESS, os.cpu_count, threading.active_count = 100, lambda: 2, lambda: {threads}
main()
"""


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    content = CONTENT.replace("[one]", "[one, bags]").replace("[]", "[book-cut]") + "address: https://example.org/club"
    site, out = write_site(tmp_path_factory.mktemp("site"), LINKING, content), tmp_path_factory.mktemp("out")
    result = run("build", site, "--out", out)
    assert result.exit_code == 0, result.output
    assert re.search(r"Building \d+ files", result.stderr)
    return site, files_in(out)


@pytest.mark.slow
def test_every_link_is_relative_and_leads_to_a_file(built):
    _, files = built
    for name, data in files.items():
        if name.endswith(".html") and name != "404.html":  # a host shows that one at any depth, so it tries them all
            page = data.decode()
            paths = {link.partition("?")[0].removeprefix("/sub/") for link in links_on(f"/sub/{name}", page)}
            # A host sends a practice deal's address on to the folder that stands in for it.
            assert {f"{path}/index.html" if path == "practice/new" else path for path in paths} <= files.keys(), name
            assert re.search(r'<title>\s*\S.*name="description" content="\s*[^"\s]', page, re.DOTALL), name
    assert {
        "rules/solo/index.html",
        "rules/jokers/sheet/index.html",
        "drills/index.html",
        "teach/index.html",
    } <= files.keys()
    lesson = files["lessons/one/index.html"].decode()
    assert "Everyone plays ask or read," in text_of(lesson)
    assert re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(ask|read)<', lesson) == [
        ("../../why/index.html", "ask"),
        ("../../lessons/bags/index.html", "read"),
    ]


@pytest.mark.slow
def test_the_coach_says_the_same_as_on_the_server(built):
    site, files = built
    client = app_for(load_site(site)).test_client()
    states = [name for name in files if re.fullmatch(r"lessons/.*\..*\.html", name)]
    assert len(states) > 30
    for name in states:
        live, static = (
            re.search(r"<main.*</main>", page, re.DOTALL)[0] for page in (client.get(name).text, files[name].decode())
        )
        assert text_of(live) == text_of(static)


@pytest.mark.slow
def test_the_sitemap(built):
    assert b"<loc>https://example.org/club/lessons/bags/</loc>" in built[1]["sitemap.xml"]


@pytest.mark.slow
@pytest.mark.parametrize("threads", [1, 2], ids=["forked where that is safe", "started afresh"])
def test_other_processes_build_the_same_bytes(built, tmp_path, threads):
    script = BUILD_WITH_WORKERS.format(threads=threads)
    subprocess.run([sys.executable, "-c", script, "build", built[0], "--out", tmp_path], check=True)
    assert files_in(tmp_path) == built[1]


def test_a_site_with_errors_is_refused(tmp_path):
    result = run("build", write_site(tmp_path / "site", SAMPLE.replace("KH 2H", "KH KH")), "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "dealt twice" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("out", [".", "lessons/out"])
def test_building_over_the_sources_is_refused(tmp_path, out):
    assert run("build", write_site(tmp_path), "--out", tmp_path / out).exit_code == 2


def test_only_a_compact_site_has_a_pack_for_each_lessons_slides_and_handouts():
    paths = [f"{part}/{name}/" for part in ("lessons", "teach/present", "teach/paper") for name in ("bags", "nil")]
    assert [group_of(path, is_compact=True) for path in paths] == paths
    whole = {group_of(path, is_compact=False) for path in paths}
    assert whole == {"lessons/bags/", "lessons/nil/", "teach/present/", "teach/paper/"}
