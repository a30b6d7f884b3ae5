"""The examples in the docs run, their links lead somewhere, and the reference pages name every key."""

import re
import shlex
import tomllib

import pytest
import yaml

from tests.sites import steps, write_site
from tests.support import run
from tutor.bundled import BUNDLED
from tutor.coach.advice.tactics import Tactic
from tutor.course.reading.keys import LESSON_KEYS, SITE_KEYS, STEP_KEYS
from tutor.course.tasks import TASKS
from tutor.engine.options import OPTIONS, option_text
from tutor.engine.rules import NAMED_RULES, STANDARD
from tutor.features.puzzles.collection import puzzles

DOCS = {path.name: path.read_text("utf-8") for path in (BUNDLED / "docs").glob("*.md")}
README = (BUNDLED / "README.md").read_text("utf-8")
SOURCES = [
    path
    for folder in ("tutor", "tools", "tests", "benchmarks", "static", "templates")
    for path in (BUNDLED / folder).rglob("*")
    if path.suffix in (".py", ".js", ".html")
]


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
    assert examples("text", "making-lessons.md")[0] in run("check", "club").output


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


@pytest.mark.parametrize("link", "".join(examples("text links")).split())
def test_example_links(client, link):
    assert client.get(link, follow_redirects=True).status_code == 200


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_in(page):
    """The names that GitHub gives to its headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", ["README.md", *(f"docs/{name}" for name in sorted(DOCS))])
def test_every_link_and_anchor_leads_somewhere(name):
    page = BUNDLED / name
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', re.sub(r"`[^`]*`", "", prose_of(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchors_in(target).count(anchor) == 1, link


def test_the_source_files_that_the_docs_name_exist():
    paths = [path.as_posix() for path in SOURCES]
    named = set(re.findall(r"`([\w/-]+\.(?:py|js))`", "".join(DOCS.values())))
    assert named
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


def test_the_pages_that_the_source_names_exist():
    named = {name for path in SOURCES for name in re.findall(r"docs/([\w-]+\.md)", path.read_text("utf-8"))}
    assert named
    assert named - set(DOCS) == set()


def test_the_readme_lists_every_page():
    assert [name for name in DOCS if f"](docs/{name}) |" not in README] == []


def test_the_readmes_counts():
    content = yaml.safe_load((BUNDLED / "content.yaml").read_text("utf-8"))
    course, books = ([name for unit in content[key] for name in unit["lessons"]] for key in ("units", "books"))
    checkpoints = sum(name.startswith("checkpoint") for name in course)
    on_offer = sum(not puzzle.is_retired for puzzle in puzzles().values())
    assert f"{len(course) - checkpoints} lessons and {checkpoints} checkpoints" in README
    assert f"over {on_offer // 100 * 100} puzzles" in README
    assert f"{len(NAMED_RULES)} named rule sets and {len(OPTIONS)} options" in README
    assert f"{len(books)} sample books" in README


def test_compatibility_names_this_release_and_everything_kept_for_a_visitor():
    version = tomllib.loads((BUNDLED / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f"This is release {version}." in DOCS["compatibility.md"]
    package = "".join(path.read_text("utf-8") for path in SOURCES if path.is_relative_to(BUNDLED / "tutor"))
    kept = re.findall(r'Stored\("(.+?)"', package)
    assert kept
    assert [name for name in kept if f"`{name}`" not in DOCS["compatibility.md"]] == []


def test_the_coachs_page_names_every_tactic():
    assert [tactic for tactic in Tactic if tactic.topic and tactic not in DOCS["coach.md"]] == []
