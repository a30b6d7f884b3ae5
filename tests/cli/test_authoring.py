"""`new` and `check`."""

import json

from tests.sites import CONTENT, SAMPLE, write_site
from tests.support import run
from tutor.course.site.loader import load_site
from tutor.engine.rules import STANDARD


def test_a_new_site_is_clean_and_is_never_overwritten(tmp_path):
    site = tmp_path / "my club"
    assert f'spades-tutor serve "{site}" --watch' in run("new", site).output
    report = json.loads(run("check", site, "--strict", "--json").output)
    assert (report["lessons"], report["problems"]) == (2, [])
    (site / "content.yaml").unlink()
    (site / "lessons" / "keep-score.yaml").write_text("mine")
    assert run("new", site).exit_code == 2
    assert (site / "lessons" / "keep-score.yaml").read_text() == "mine"
    assert not (site / "content.yaml").exists()


def test_an_author_who_names_the_wrong_folder_or_none_is_told(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path / "club").parent)
    assert "Give the site's own folder: club" in run("check", "club/lessons").stderr
    assert run("check", "club").stderr == ""
    monkeypatch.setattr("tutor.course.site.loader.load_site", lambda _: load_site(tmp_path / "club"))  # ours is slow
    assert "this is the bundled course" in run("check").stderr


def test_warnings_fail_only_when_strict(tmp_path):
    write_site(tmp_path, SAMPLE.replace("2H: That", "QH: That"))
    assert (run("check", tmp_path).exit_code, run("check", tmp_path, "--strict").exit_code) == (0, 1)


def test_one_lesson_as_json(tmp_path):
    lesson = write_site(tmp_path, SAMPLE.replace("leader:", "leder:")) / "lessons" / "one.yaml"
    result = run("check", lesson, "--json")
    problem = json.loads(result.output)["problems"][0]
    assert result.exit_code == 1
    assert (problem["file"], problem["line"], problem["severity"]) == (str(lesson), 16, "error")
    assert 'Did you mean "leader"?' in problem["message"]


def test_a_lesson_as_first_published_is_clean(tmp_path):
    assert run("check", write_site(tmp_path), "--strict").output == "No problems. Proved 1 lesson with 2 exercises.\n"


def test_a_club_reuses_our_lessons_under_their_own_rules_beside_its_house_rules(tmp_path):
    content = (
        CONTENT.replace("[one]", "[bags, one]") + "rules: ours\nnamed_rules:\n  ours: {base: classic, bag_limit: 5}\n"
    )
    site = load_site(write_site(tmp_path, SAMPLE.replace("rules: standard\n", ""), content))
    assert (site.lessons["bags"].rules, site.lessons["one"].rules.bag_limit, site.problems) == (STANDARD, 5, ())
    assert run("check", tmp_path / "lessons" / "one.yaml").exit_code == 0
