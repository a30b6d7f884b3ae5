"""Reading content.yaml: everything about a site except the lessons themselves."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import chain
from pathlib import Path

from tutor.bundled import BUNDLED
from tutor.coach.vocabulary import as_written
from tutor.course.reading.files import lesson_name, require_inside
from tutor.course.reading.keys import SITE_KEYS, UNIT_KEYS, file_fields, no_value_for
from tutor.course.reading.nodes import BLANK, Node, read_each
from tutor.course.reading.own_words import with_own_words
from tutor.course.reading.problems import Mistake, Report
from tutor.course.reading.prose import read_prose
from tutor.course.reading.rule_sets import read_rules
from tutor.course.reading.salvage import salvage_file
from tutor.course.reading.step_ids import slug
from tutor.course.site.colours import read_colours
from tutor.course.site.model import Site, Unit
from tutor.course.site.pages import read_pages
from tutor.course.site.pictures import find_picture, own_pictures
from tutor.course.site.plans import read_plans
from tutor.course.site.reference import read_reference
from tutor.course.site.words import read_words
from tutor.engine.rules import NAMED_RULES, STANDARD, Rules
from tutor.engine.typed import did_you_mean, name_key, parse_yes_no, quoted


def _address(node: Node) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"'?#]+", node.text()):
        mend = "Give all of it, with the https, like https://example.org/spades/"
        raise Mistake(node.line, f"{quoted(node.text())} is not a web address.", mend)
    return node.text().rstrip("/") + "/"


def _named_rules(node: Node, report: Report) -> dict[str, Rules]:
    """The built-in sets and the site's own. A site's name wins, so that a new built-in one breaks no site."""
    known, own = dict(NAMED_RULES), set[str]()
    for name, value in node.keyed(slug, "our-club: {base: classic, target: 300}", report).items():
        with report.at(value.line):
            if not name or name_key(name) in own or name in ("glossary", "questions", "sheet"):
                raise Mistake(value.line, f'"{name}" is taken, so it cannot name your own rules.', "Pick another name.")
            rules = STANDARD  # it stands in for rules with a mistake, so that their name is still known
            with report.at(value.line):
                rules = read_rules(value, known, report)
            known = {other: each for other, each in known.items() if name_key(other) != name_key(name)} | {name: rules}
            own.add(name_key(name))
    return known


class ContentReader:
    """Reads one content.yaml. `available` names the lessons that it may list."""

    def __init__(self, available: Collection[str], report: Report) -> None:
        self._available, self._report = available, report
        self._listed: dict[str, int] = {}
        self._faulty = set(SITE_KEYS)

    def _find(self, node: Node) -> str:
        text = re.sub(r"^lessons[/\\]", "", node.text(), flags=re.IGNORECASE)
        if re.search(r"[/\\]", text):
            mend = "Name a file in lessons, like nil."
            raise Mistake(node.line, f"{quoted(text)} is outside the lessons folder.", mend)
        if (name := lesson_name(text)) not in self._available:
            parts = [word for part in text.split() if (word := part.lstrip("-"))]
            if len(parts) > 1 and all(lesson_name(part) in self._available for part in parts):
                mend = "Give each a line of its own, starting with a dash and a space, and line the dashes up."
                raise Mistake(node.line, f"These lessons have run together: {as_written(', '.join(parts))}.", mend)
            near = did_you_mean(name, self._available)
            mend = near or f"Save it as lessons/{name}.yaml, or remove it from this list."
            raise Mistake(node.line, f"There is no lesson called {quoted(text)}.", mend)
        return name

    def _add(self, node: Node) -> str:
        if (name := self._find(node)) in self._listed:
            raise Mistake(node.line, f'"{name}" is already listed, on line {self._listed[name]}.', "Keep one.")
        self._listed[name] = node.line
        return name

    def _list(self, node: Node) -> tuple[str, ...]:
        words = read_each(node.items(), Node.words, self._report)
        return read_each(chain(*words), self._add, self._report)

    def _unit(self, node: Node) -> Unit:
        fields = node.record(UNIT_KEYS, ["title", "lessons"], "a unit", self._report)
        lessons = self._list(fields["lessons"])
        return Unit(fields["title"].text(), read_prose(fields.get("summary", BLANK)), lessons)

    def _shelves(self, node: Node) -> tuple[Unit, ...]:
        if any(item.is_mapping for item in node.items()):
            return read_each(node.items(), self._unit, self._report)
        return (Unit("Sample books", "", self._list(node)),) if node.items() else ()

    def _listed_lesson(self, node: Node) -> str:
        if (name := self._find(node)) not in self._listed and self._faulty.isdisjoint(("units", "books")):
            raise Mistake(node.line, f'"{name}" is not part of this site.', "List it in a unit, or under `books`.")
        return name

    def read(self, path: Path, fallback: Site) -> Site:
        """The site in a file. What it leaves out comes from `fallback`. A part with a mistake is left out too."""
        report, site = self._report, replace(fallback, units=())
        fields: dict[str, Node] = {}
        with report.at(1):
            require_inside(path, site.root)
            document = salvage_file(path, report)
            fields = file_fields(document, SITE_KEYS, "content.yaml", report)
            fields = fields if site.root.resolve() == BUNDLED else with_own_words(fields)
            needed = {"title": "title: Our Spades club", "units": "units:, with a title and lessons for each"}
            for key, example in needed.items():
                with report.at(1):
                    if not fields.get(key, BLANK).items():
                        raise no_value_for(document, SITE_KEYS, key, f"content.yaml needs `{key}`.", f"Add {example}")
            self._faulty = set() if fields.get("units", BLANK).items() else {"units"}

        def take(key: str, read: Callable[[Node], object], attribute: str = "") -> None:
            nonlocal site
            if key in fields:
                errors = report.errors
                with report.at(fields[key].line):
                    site = replace(site, **{attribute or key: read(fields[key])})  # type: ignore[arg-type]
                if report.errors > errors:
                    self._faulty.add(key)

        take("title", read_prose)
        take("description", read_prose)
        take("headline", read_prose)
        take("logo", lambda node: node.read(lambda text: find_picture(text, own_pictures(site.root))))
        take("pages", lambda node: read_pages(node, report))
        take("address", _address)
        take("colours", lambda node: read_colours(node, report))
        take("named_rules", lambda node: _named_rules(node, report))
        take("rules", lambda node: read_rules(node, site.named_rules, report))
        take("adapt_lessons", lambda node: node.read(lambda text: parse_yes_no(text, "adapt_lessons")))
        take("words", lambda node: read_words(node, report))
        take("units", lambda node: read_each(node.items(), self._unit, report))
        site = replace(site, shelves=self._borrow(fallback.shelves) if "books" not in fields else ())
        take("books", self._shelves, "shelves")
        usable_plans = tuple(plan for plan in fallback.plans if plan.lessons <= self._listed.keys())
        shortcut = fallback.shortcut if fallback.shortcut in self._listed else ""
        site = replace(site, plans=usable_plans, shortcut=shortcut)
        take("shortcut", self._listed_lesson)
        take("plans", lambda node: read_plans(node, self._listed_lesson, report))
        reference, texts = read_reference(fields, fallback.reference, report)
        site = replace(site, faulty_keys=frozenset(self._faulty))
        site = replace(site, listed_on=self._listed, key_lines={key: node.line for key, node in fields.items()})
        return replace(site, reference=reference, file=report.file, source=tuple(report.source), texts=texts)

    def _borrow(self, shelves: tuple[Unit, ...]) -> tuple[Unit, ...]:
        """The bundled sample books, but for any that this site has put in a unit."""
        kept = [replace(shelf, lessons=tuple(n for n in shelf.lessons if n not in self._listed)) for shelf in shelves]
        self._listed |= {name: 1 for shelf in kept for name in shelf.lessons}
        return tuple(shelf for shelf in kept if shelf.lessons)
