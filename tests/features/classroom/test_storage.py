import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.features.classroom.support import QUESTION, Pupil
from tests.support import DATA, text_of
from tutor.features.classroom import schema
from tutor.features.classroom.database import Database
from tutor.features.classroom.school import School

NOBODY = 65534


def everything_in(folder):
    return b"".join(file.read_bytes() for file in folder.iterdir())


def assert_explained_while_lessons_work(client, cause):
    page = client.post("/teach/start")
    assert page.status_code == 503 and cause in text_of(page)
    for path in ("/", "/lessons/one/", "/teach/", "/teach/present/one/"):
        assert client.get(path).status_code == 200


def test_nothing_is_written_until_a_class_starts(client, data):
    client.set_cookie("teacher-1", "a" * 32)
    for path in ("/teach/", "/teach/present/one/", "/join/", "/join/class/"):
        client.get(path)
    client.post("/join/", data={"code": "CCCCCC", "nickname": "Ann"})
    assert not data.exists()
    client.post("/teach/start")
    assert (data / "classes.sqlite3").exists()


def test_removing_and_deleting_leave_nothing_on_disk(teacher, data):
    pupils = [teacher.admit(name) for name in ("Philippa", "Bartholomew")]
    teacher.show(QUESTION, ask=1)
    for pupil in pupils:
        pupil.answer("2h")
    assert b"Philippa" in everything_in(data)
    assert teacher.client.get_cookie("teacher-1").value.encode() not in everything_in(data)
    teacher.post("remove-1")
    assert b"hilippa" not in everything_in(data) and teacher.votes() == [1]
    teacher.post("delete")
    assert b"artholomew" not in everything_in(data) and b"if.2h" not in everything_in(data)
    assert "no longer in this class" in pupils[1].look().text


def test_a_full_disk_is_explained_and_loses_nothing(app, teacher):
    with app.extensions["tutor.school"].db.reading() as connection:
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then reports a full disk instead of growing
    replies = [Pupil(app).join(teacher.code, f"Pupil {number}") for number in range(60)]
    assert replies[-1].status_code == 503 and "disk is full" in replies[-1].text
    assert f"{sum(reply.status_code == 303 for reply in replies)} pupils" in teacher.get().text
    assert teacher.client.get("/lessons/one/").status_code == 200


@contextmanager
def bound_by_folder_modes():
    """Root may write anywhere, so it acts as an ordinary user for a while."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no folder modes")
def test_a_read_only_folder_is_explained_until_it_is_mended(app, client, data):
    # An ordinary user may be unable to read the project, so the pages are loaded first.
    data.write_text("A file is in the way.")
    assert_explained_while_lessons_work(client, "cannot be written to")
    with bound_by_folder_modes(), TemporaryDirectory() as name:
        app.extensions["tutor.school"] = School(Database(folder := Path(name)))
        folder.chmod(0o500)
        assert_explained_while_lessons_work(client, "read-only")
        folder.chmod(0o700)
        assert client.post("/teach/start").status_code == 303


def test_a_data_folder_that_cannot_be_made(client, data):
    data.write_text("A file is in the way.")
    assert_explained_while_lessons_work(client, "cannot be written to")


def test_a_damaged_file_is_left_alone(client, data):
    data.mkdir()
    (data / "classes.sqlite3").write_text("not a database " * 99)
    client.set_cookie("teacher-1", "a" * 32)
    assert_explained_while_lessons_work(client, "damaged")
    assert everything_in(data) == b"not a database " * 99


@pytest.fixture
def version_1(data, client):
    """A database and cookies as the first release wrote them."""
    data.mkdir()
    with closing(sqlite3.connect(data / "classes.sqlite3")) as connection:
        connection.executescript((DATA / "classes-1.sql").read_text("utf-8"))
    client.set_cookie("teacher-1", f"{'a' * 32}.{'c' * 32}")
    client.set_cookie("pupil-1", "b" * 32)
    return data / "classes.sqlite3"


def test_version_1_still_opens_and_is_migrated(client, version_1, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (x)"))
    page = text_of(client.get("/teach/class/CDF347/"))
    assert "Ann 0 of 1 right 1 of 10 solved" in page and "East from 1 pupil" in page
    assert "look who keeps" in client.get("/join/class/").text
    with closing(sqlite3.connect(version_1)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)
        assert connection.execute("SELECT * FROM later").fetchall() == []


def test_a_newer_database_is_refused(client, version_1):
    with closing(sqlite3.connect(version_1)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert_explained_while_lessons_work(client, "newer version")
