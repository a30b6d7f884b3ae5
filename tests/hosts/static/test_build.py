import re
from pathlib import Path

import pytest

from tests.crawl import links_on
from tests.sites import CONTENT, SAMPLE, write_site
from tests.support import app_for, run, text_of
from tutor.course.site.loader import load_site
from tutor.hosts.static import rendering
from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.output import MANIFEST, Output

LINKING = SAMPLE.replace("**one card**", "[ask](/why/) or [read](../bags/)")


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
        if name.endswith(".html"):
            page = data.decode()
            assert {
                link.partition("?")[0].removeprefix("/sub/") for link in links_on(f"/sub/{name}", page)
            } <= files.keys(), name
            assert re.search(r'<title>\s*\S.*name="description" content="\s*[^"\s]', page, re.DOTALL), name
    assert {
        "rules/solo/index.html",
        "rules/jokers/sheet/index.html",
        "drills/index.html",
        "teach/index.html",
    } <= files.keys()
    assert "Everyone plays ask or read," in text_of(files["lessons/one/index.html"].decode())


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
def test_other_processes_build_the_same_bytes(built, tmp_path, monkeypatch):
    monkeypatch.setattr(rendering, "PAGES_WORTH_A_PROCESS", 100)
    monkeypatch.setattr(rendering.os, "cpu_count", lambda: 2)
    assert run("build", built[0], "--out", tmp_path).exit_code == 0

    assert files_in(tmp_path) == built[1]


def test_a_site_with_errors_is_refused(tmp_path):
    result = run("build", write_site(tmp_path / "site", SAMPLE.replace("KH 2H", "KH KH")), "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "dealt twice" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("out", [".", "lessons/out"])
def test_building_over_the_sources_is_refused(tmp_path, out):
    assert run("build", write_site(tmp_path), "--out", tmp_path / out).exit_code == 2


def write(folder, files):
    Output(folder, files).write(files.items())


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    write(tmp_path, {"a/1.html": b"1", "b/2.html": b"2", "c/3.html": b"3"})
    (tmp_path / "b" / "notes.txt").write_text("mine")
    write(tmp_path, {"a/1.html": b"new"})
    assert files_in(tmp_path).keys() == {"a/1.html", "b/notes.txt", MANIFEST}
    assert not (tmp_path / "c").exists()
    with pytest.raises(PublishError, match="did not write it"):
        write(tmp_path, {"b/notes.txt": b"theirs"})


def test_a_doctored_manifest_or_a_link_cannot_reach_outside(tmp_path):
    out, precious = tmp_path / "out", tmp_path / "precious.txt"
    out.mkdir()
    precious.write_text("keep")
    (out / "link").symlink_to(tmp_path)
    (out / MANIFEST).write_text(f'{{"files": ["../precious.txt", "link/precious.txt", "{precious}"]}}')
    write(out, {"index.html": b""})
    with pytest.raises(PublishError, match="in the way"):
        write(out, {"link/precious.txt": b""})
    assert precious.read_text() == "keep"


@pytest.mark.parametrize("failing_move", range(6))
def test_a_build_that_fails_at_any_point_leaves_the_last_one_whole(tmp_path, monkeypatch, failing_move):
    write(tmp_path, {"a.html": b"old", "b/b.html": b"old"})
    before, moves, replace = files_in(tmp_path), iter(range(99)), Path.replace

    def flaky(source, target):
        if next(moves) == failing_move:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(PublishError, match="No space left"):
        write(tmp_path, {"a.html": b"new", "c/c.html": b"new"})
    assert files_in(tmp_path) == before
