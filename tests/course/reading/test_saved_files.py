"""Files as people really save them give the same lesson as a clean one, and mangled ones never crash."""

import random
import re
from dataclasses import replace

import pytest

from tests.sites import CONTENT, EVERY_TASK, SAMPLE, lesson_of, problems_of, write_site
from tutor.bundled import BUNDLED
from tutor.course.model.states import walk
from tutor.course.site import loader as site_loader
from tutor.course.site.loader import load_site


def everything(lesson):
    shown = [
        (s.address, s.step.say, s.frame.diagram, s.frame.coach, s.frame.note and s.frame.note.text)
        for s in walk(lesson)
    ]
    return lesson.title, shown


SAVED = {
    "bom": SAMPLE.encode("utf-8-sig"),
    "crlf": SAMPLE.replace("\n", "\r\n"),
    "cr": SAMPLE.replace("\n", "\r"),
    "utf-16": SAMPLE.encode("utf-16"),
    "utf-16 with no mark": SAMPLE.encode("utf-16-be"),
    "windows-1252": SAMPLE.replace("Following suit", "“Following suit”").encode("cp1252"),
    "upper-case keys": re.sub(r"\b\w+:|: west|: play|: standard", lambda key: key[0].upper(), SAMPLE),
    "initials": SAMPLE.replace("north:", "N:").replace("leader: west", "Leader: W"),
    "curly quotes": SAMPLE.replace("KH 2H AC", "‘KH 2H AC’").replace("answer: AC", "answer: [“AC”]"),
    "non-breaking spaces": SAMPLE.replace(" ", "\u00a0"),
    "word processor dashes": SAMPLE.replace("  - say", "  – say"),
    "lists": SAMPLE.replace("KH 2H AC", "[ac, 2♥, king of hearts]").replace("7H 9H JH", "[7h, 9h, jh]"),
    "by suit": SAMPLE.replace("KH 2H AC", "{hearts: K2, Clubs: [A], spades: }").replace("9H 4C 3D", "♥ 9 ♣ 4 ♦ 3"),
    "dotted": SAMPLE.replace("9H 4C 3D", ".9.3.4"),
    "copied with its fence": f"```yaml\n{SAMPLE}```\n",
    "full stops": SAMPLE.replace("standard", "standard.").replace("leader: west", "leader: West."),
    "comments": SAMPLE.replace("answer: KH", "answer: KH # the king") + "...\n",
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_the_same_lesson(tmp_path, saved):
    assert everything(lesson_of(tmp_path / "saved", saved)) == everything(lesson_of(tmp_path / "clean", SAMPLE))


@pytest.mark.parametrize("title", ["No", "10", "2:30", "null", ".5", "Niño’s café"])
def test_a_title_is_only_ever_text(tmp_path, title):
    assert lesson_of(tmp_path, SAMPLE.replace("Following suit", title).encode("cp1252")).title == title


@pytest.mark.parametrize("name", ["one.yml", "One.YAML", "one.yaml.txt"])
def test_file_names(tmp_path, name):
    write_site(tmp_path)
    (tmp_path / "lessons" / "one.yaml").rename(tmp_path / "lessons" / name)
    (tmp_path / "content.yaml").rename(tmp_path / "Content.yml")
    site = load_site(tmp_path)
    assert (list(site.lessons), site.problems) == (["one"], ())


def test_step_ids_are_fixed_by_format_1_and_survive_an_inserted_step(tmp_path):
    ids = ["everyone-plays-one-81e4e", "win-it", "you-won-so-ce299"]
    assert [step.id for step in lesson_of(tmp_path, SAMPLE).steps] == ids
    longer = lesson_of(tmp_path, SAMPLE.replace("steps:", "steps:\n  - say: A new first step."))
    assert [step.id for step in longer.steps][1:] == ids


SCRAPS = ["", "[]", "{}", "{a: b}", "[[x]]", "none", "all", "any", "rest", "0", "-1", "99", "BJ", "KH", "nil", "north"]
SCRAPS += ["two-player", "solo", "goal", "pass", "draw", "line", "watch", "spot", "'", "*x", "&x y", "? [a]", "|", "é"]


def mangled(text, rng):
    lines = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        cut = rng.randrange(len(lines[at]) + 1)
        key = lines[at].partition(":")[0]
        lines[at : at + 1] = rng.choice(
            [
                [],
                [lines[at], other],
                [lines[at][:cut] + rng.choice(SCRAPS) + lines[at][cut + 1 :]],
                *[[f"{key}: {rng.choice(SCRAPS)}"]] * 3,
                *[[f"{key}:{other.partition(':')[2]}"]] * 2,
            ]
        )
    return "\n".join(lines)


def test_a_mangled_lesson_gives_a_lesson_or_a_diagnostic(tmp_path):
    rng, outcomes = random.Random(1), []
    chunks = EVERY_TASK.split("\n  - ")
    for _ in range(400):
        start = rng.randrange(1, len(chunks))
        text = mangled(rng.choice([SAMPLE, *["\n  - ".join([chunks[0], *chunks[start : start + 2]])] * 3]), rng)
        problems = problems_of(tmp_path, text)
        assert all(problem.message and 1 <= problem.line <= text.count("\n") + 1 for problem in problems), text
        outcomes.append(any(problem.severity == "error" for problem in problems))
        assert outcomes[-1] or "one" in load_site(tmp_path).lessons
    assert 15 < outcomes.count(False) < 200


def test_a_mangled_content_file_gives_a_site_or_a_diagnostic(tmp_path, site, monkeypatch):
    # A file that loses its `books` borrows ours, and one of them shows as much as proving them all each time.
    one_book = replace(site_loader._bundled_content(), shelves=(replace(site.shelves[0], lessons=("book-cut",)),))
    monkeypatch.setattr(site_loader, "_bundled_content", lambda: one_book)
    rng = random.Random(2)
    ours = (BUNDLED / "content.yaml").read_text("utf-8")
    sections = re.findall(r"^(?:rules_text|questions|glossary):\n(?:.*\n){25}", ours, re.MULTILINE)
    settings = "rules: ours\nnamed_rules: {ours: solo}\ncolours: {felt: red}\nshortcut: one\n"
    plan = "plans:\n  - title: A\n    parts:\n      - minutes: 5\n        say: Go\n        present: one\n"
    for _ in range(200):
        text = mangled(CONTENT.replace("books: []\n", "") + rng.choice([*sections, settings, plan]), rng)
        problems = problems_of(tmp_path, SAMPLE, text + "\nbooks: []")
        assert all(problem.message and problem.line >= 1 for problem in problems)
