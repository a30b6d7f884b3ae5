"""The examples in the docs run, and the reference pages name every key."""

import re
import shlex

import pytest

from tests.sites import steps, write_site
from tests.support import run
from tutor.bundled import BUNDLED
from tutor.coach.advice.tactics import Tactic
from tutor.course.reading.keys import LESSON_KEYS, SITE_KEYS, STEP_KEYS
from tutor.course.tasks import TASKS
from tutor.engine.options import OPTIONS, option_text
from tutor.engine.rules import NAMED_RULES, STANDARD

DOCS = {path.name: path.read_text("utf-8") for path in (BUNDLED / "docs").glob("*.md")}


def examples(kind, *pages):
    return [found for page in pages or DOCS for found in re.findall(rf"```{kind}\n(.*?)```", DOCS[page], re.DOTALL)]


def assert_clean(path):
    result = run("check", path, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("example", examples("yaml steps"))
def test_example_steps(tmp_path, example):
    assert_clean(write_site(tmp_path, steps(example)))


def test_the_example_position(tmp_path):
    (tmp_path / "position.yaml").write_text(examples("yaml position")[0])
    assert "East plays the J♥" in run("replay", tmp_path / "position.yaml").output


def test_the_first_lesson_from_start_to_finish_and_the_example_sites(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "club")
    lesson = tmp_path / "club" / "lessons" / "cutting.yaml"
    text = examples("yaml lesson")[0] + examples("yaml more")[0]
    lesson.write_text(text)
    for content in examples("yaml site"):
        (tmp_path / "club" / "content.yaml").write_text(content)
        assert_clean("club")
    lesson.write_text(text.replace("answer: 3S", "answer: 4S"))
    assert examples("text", "first-lesson.md")[0] in run("check", "club").output


@pytest.mark.parametrize("session", [text for text in examples("console", "commands.md") if text.startswith("$")])
def test_example_commands(session):
    command, _, output = session.partition("\n")
    assert run(*shlex.split(command)[2:]).output == output


def test_the_reference_is_complete():
    assert not [
        key
        for key in (*LESSON_KEYS, *STEP_KEYS, *TASKS)
        if not re.search(rf"`(task: )?{key}[`:]", DOCS["lesson-format.md"])
    ]
    assert not [key for key in SITE_KEYS if f"`{key}`" not in DOCS["site-format.md"]]
    assert not [name for name in NAMED_RULES if f"| `{name}` |" not in DOCS["rules.md"]]
    for option in OPTIONS:
        assert re.search(rf"\| `{option}` \|.*\| `{option_text(STANDARD, option)}` \|", DOCS["rules.md"])


def test_links_between_the_docs_lead_somewhere():
    for page in (BUNDLED / "README.md", *(BUNDLED / "docs").glob("*.md")):
        prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", prose):
            assert (page.parent / link).exists(), (page.name, link)


def test_the_coachs_page_names_every_tactic():
    assert [tactic for tactic in Tactic if tactic.topic and tactic not in DOCS["coach.md"]] == []
