import errno
import json
from pathlib import Path

import pytest

from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.output import Output
from tutor.hosts.static.survey import MANIFEST


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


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


def refuse(*_):
    raise OSError(errno.EINVAL, "Not on this drive")


@pytest.fixture(params=["", "tutor.hosts.static.exchange.exchange", "os.link"])
def any_drive(request, monkeypatch):
    """This one, one that cannot exchange folders, and one with no hard links."""
    if request.param:
        monkeypatch.setattr(request.param, refuse)


def test_a_rebuild_leaves_only_the_new_site(tmp_path, any_drive):
    write(tmp_path / "out", {"a.html": b"old", "b/b.html": b"old"})
    write(tmp_path / "out", {"a.html": b"new"})
    assert {path.name for path in tmp_path.rglob("*")} == {"out", "a.html", MANIFEST}
    assert (tmp_path / "out/a.html").read_bytes() == b"new"


@pytest.mark.parametrize("failing_move", range(6))
def test_a_build_that_fails_at_any_point_leaves_the_last_one_whole(tmp_path, monkeypatch, any_drive, failing_move):
    write(tmp_path, {"a.html": b"old", "b/b.html": b"old", "d": b"old"})
    before, moves, replace = files_in(tmp_path), iter(range(99)), Path.replace

    def flaky(source, target):
        if next(moves) == failing_move:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(PublishError, match="No space left"):
        write(tmp_path, {"a.html": b"new", "c/c.html": b"new", "d/d.html": b"new", "e.js": b"new"})
    assert files_in(tmp_path) == before


def test_files_that_were_not_announced_are_listed_and_later_removed(tmp_path):
    Output(tmp_path, ["index.html"]).write([("index.html", b"1"), ("app/1f.zip", b"1")])
    Output(tmp_path, ["index.html"]).write([("index.html", b"1"), ("app/1f.zip", b"1"), ("app/2e.zip", b"2")])
    assert json.loads((tmp_path / MANIFEST).read_text()) == {
        "format": 1,
        "files": ["app/1f.zip", "app/2e.zip", "index.html"],
    }
    write(tmp_path, {"index.html": b"1"})
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", MANIFEST}


@pytest.mark.parametrize("name", ["mine.txt", "mine.txt/1f.zip", "folder", "link/1f.zip", ".well-known/mine.txt"])
def test_a_file_that_was_not_announced_stops_for_what_is_in_its_way(tmp_path, name):
    write(out := tmp_path / "out", {"index.html": b"old"})
    for mine in (out / "mine.txt", out / "folder/mine.txt", out / ".well-known/mine.txt"):
        mine.parent.mkdir(exist_ok=True)
        mine.write_text("mine")
    (out / "link").symlink_to(out / "folder")
    before = files_in(tmp_path)
    with pytest.raises(PublishError, match="in the way"):
        Output(out, ["index.html"]).write([("index.html", b"new"), (name, b"new")])
    assert files_in(tmp_path) == before


def test_two_files_cannot_share_a_name(tmp_path):
    with pytest.raises(PublishError, match=r"two files called a\.js"):
        Output(tmp_path, []).write([("a.js", b"1"), ("a.js", b"2")])


def test_a_file_can_give_way_to_a_folder(tmp_path):
    write(tmp_path, {"a": b"old"})
    write(tmp_path, {"a/index.html": b"new"})
    assert files_in(tmp_path).keys() == {"a/index.html", MANIFEST}


def test_a_scratch_folder_of_an_earlier_release_is_removed(tmp_path):
    for name in (".building-k3_x9abq", ".building-plans"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "0").write_text("")
    write(tmp_path, {"index.html": b""})
    assert files_in(tmp_path).keys() == {".building-plans/0", "index.html", MANIFEST}


def test_the_folder_stays_the_same_one_for_a_shell_or_server_that_is_in_it(tmp_path, monkeypatch):
    write(out := tmp_path / "out", {"index.html": b"old"})
    monkeypatch.chdir(out)
    write(Path(), {"index.html": b"new"})
    assert Path("index.html").read_bytes() == (out / "index.html").read_bytes() == b"new"


def test_a_link_to_the_folder_stays_a_link(tmp_path):
    write(tmp_path / "real", {"index.html": b"old"})
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write(tmp_path / "link", {"index.html": b"new"})
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real/index.html").read_bytes() == b"new"


def test_a_build_replaces_one_that_finished_after_it_was_planned(tmp_path):
    planned = Output(tmp_path, ["a.html"])
    write(tmp_path, {"a.html": b"other", "b.html": b"other"})
    planned.write([("a.html", b"last")])
    assert files_in(tmp_path).keys() == {"a.html", MANIFEST}


def test_everything_has_ordinary_permissions_even_the_scratch_folder(tmp_path):
    """On Windows a file takes its permissions from the folder that it was made in, and keeps them when moved."""
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    ordinary, out, seen = {path.stat().st_mode for path in tmp_path.iterdir()}, tmp_path / "out", set()

    def files():
        yield "a/index.html", b""
        seen.update(path.stat().st_mode for path in out.rglob("*"))

    Output(out, []).write(files())
    assert seen == {path.stat().st_mode for path in (out, *out.rglob("*"))} == ordinary
