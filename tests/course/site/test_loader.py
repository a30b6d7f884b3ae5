from dataclasses import replace

import pytest

from tests.sites import CONTENT, SAMPLE, state_of, steps, write_site
from tests.support import app_for, text_of
from tutor.bundled import BUNDLED
from tutor.course.site import loader
from tutor.course.site.loader import load_site
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.rules import NAMED_RULES, STANDARD

CUTTING = steps("""
    - id: cut
      deal: {north: 9H, east: JH, south: 3S, west: 7H}
      leader: west
      played: 7H 9H JH
      task: play
      answer: 3S
""")


def test_an_outline_is_the_same_with_or_without_proving(site):
    assert dict(load_site(prove_bundled=False).outlines) == {name: each.outline for name, each in site.lessons.items()}


@pytest.mark.parametrize(("word", "is_avoided"), [("cut", True), ("Cut", True), ("CUTS", True), ("bag", False)])
def test_teaches_takes_a_word_as_people_type_it(tmp_path, word, is_avoided):
    content = CONTENT.replace("[one]", "[one, two]")
    site = load_site(write_site(tmp_path, CUTTING, content, two=f"teaches: [{word}]\n{CUTTING}"))
    assert ("must cut" not in state_of(site.lessons["one"], "cut.3s").frame.coach.text) == is_avoided
    assert "must cut" in state_of(site.lessons["two"], "cut.3s").frame.coach.text


@pytest.mark.parametrize("name", ["thursday", "classic"])
def test_a_sites_own_name_wins_over_a_built_in_one(tmp_path, monkeypatch, name):
    monkeypatch.setitem(NAMED_RULES, "thursday", NAMED_RULES["solo"])  # as if a later release had added it
    content = f"{CONTENT}named_rules: {{{name}: {{target: 350}}}}\nrules: {name}\n"
    site = load_site(write_site(tmp_path, SAMPLE, content))
    assert not site.problems
    assert site.rules == site.named_rules[name] == replace(STANDARD, target=350)
    client = app_for(site, data=tmp_path).test_client()
    assert f"Rules: {name.title()} Change" in text_of(client.get(f"/rules/{name}/"))
    for rules in NAMED_RULES.values():
        assert parse_rules_code(rules_code(rules), site.named_rules) == rules


def test_a_site_may_not_use_one_name_twice(tmp_path):
    content = f"{CONTENT}named_rules: {{our-way: classic, ourway: solo}}\n"
    assert "is taken" in load_site(write_site(tmp_path, SAMPLE, content)).problems[0].message


def test_a_damaged_bundled_lesson_says_so_when_it_is_asked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(loader, "prove", lambda *_: None)
    page = app_for(load_site(prove_bundled=False), data=tmp_path).test_client().get("/lessons/bags/")
    assert 'The lesson "bags" has a mistake in its file' in text_of(page)


def test_every_bundled_lesson_ends_with_its_steps_so_that_its_heading_can_be_read_alone():
    for file in (BUNDLED / "lessons").glob("*.yaml"):
        keys = [line.partition(":")[0] for line in file.read_text("utf-8").splitlines() if line[:1].isalpha()]
        assert keys[-1] == "steps", file.name
