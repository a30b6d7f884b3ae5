from pathlib import Path

import pytest

from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.output import MANIFEST, Output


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
