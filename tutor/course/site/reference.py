"""The rules text, the glossary and the questions page, each written so as to fit the rules in force."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from tutor.coach.diagram import Diagram
from tutor.coach.explanation import Explanation
from tutor.coach.phrases import figure, the
from tutor.course.frames import Note
from tutor.course.reading.nodes import BLANK, Node, read_each, yes_unless_no
from tutor.course.reading.problems import Report
from tutor.course.reading.prose import read_prose
from tutor.course.reading.step_ids import slug
from tutor.course.site.examples import EXAMPLE_KEYS, Example, read_example
from tutor.engine.option_values import Amount
from tutor.engine.options import OPTIONS, option_text, parse_option
from tutor.engine.rules import STANDARD, Rules
from tutor.engine.typed import parse_name, parse_yes_no, tidy

SECTION_KEYS = {"title": "The heading.", "when": "Options that must hold for it to show.", "parts": "Its paragraphs."}
PARAGRAPH_KEYS = {
    "say": "Markdown, in which {target} and the like stand for the rules in force.",
    "short": "The same in a few words, for the one-page sheet.",
    "when": SECTION_KEYS["when"],
}
TERM_KEYS = {"means": "Markdown.", "also": "Other forms of the word.", "link": "No, for a word too common to link."}

DERIVED = ("any_nil", "outright_loss")
"""What a `when` may ask of the rules, besides their options."""

_BLANK = re.compile(r"\{([a-z_0-9]+)\}")


def _blanks(rules: Rules) -> dict[str, str]:
    deck = rules.deck
    cards = {"lowest_club": the(deck.lowest_club), "removed": the(deck.removed), "top_spades": the(deck.top_spades)}
    texts = {name: option_text(rules, name) for name in OPTIONS} | {"hand_size": str(rules.hand_size)}
    return {name: figure(int(text)) if text[0] == "-" else text for name, text in texts.items() if text} | cards


def _passes(value: object, wanted: object) -> bool:
    if wanted == "on":
        return bool(value) and value not in ("none", "off")
    return isinstance(value, int) if wanted == "number" else value == wanted


@dataclass(frozen=True)
class Condition:
    """A `when`: for each option, the values that pass. `on` is any but off, no, none and 0; `number` is any number."""

    options: tuple[tuple[str, tuple[object, ...]], ...] = ()

    def holds(self, rules: Rules) -> bool:
        return all(any(_passes(getattr(rules, name), each) for each in wanted) for name, wanted in self.options)


@dataclass(frozen=True)
class Paragraph:
    say: Note
    short: str
    when: Condition
    example: Example | None


@dataclass(frozen=True)
class Passage:
    """A paragraph as it reads under one set of rules."""

    text: str
    short: str
    diagram: Diagram | None
    coach: Explanation | None


@dataclass(frozen=True)
class Section:
    title: str
    when: Condition
    parts: tuple[Paragraph, ...]

    @property
    def anchor(self) -> str:
        return slug(self.title)

    @property
    def options_named(self) -> set[str]:
        """The options that a `when` or a blank in this section names."""
        conditions = (self.when, *(part.when for part in self.parts))
        blanks = {name for part in self.parts for name in _BLANK.findall(part.say.text)}
        return blanks | {name for when in conditions for name, _ in when.options}

    def under(self, rules: Rules) -> list[Passage]:
        blanks = _blanks(rules)
        fill = partial(_BLANK.sub, lambda blank: blanks[blank[1]])
        passages = []
        for part in self.parts:
            if not (self.when.holds(rules) and part.when.holds(rules)):
                continue
            worked = part.example.under(rules) if part.example else (None, None)
            if worked is not None:
                passages.append(Passage(fill(part.say.text), fill(part.short), *worked))
        return passages


@dataclass(frozen=True)
class Term:
    word: str
    means: Note
    also: tuple[str, ...] = ()
    linked: bool = True

    @property
    def anchor(self) -> str:
        return slug(self.word)


@dataclass(frozen=True)
class Reference:
    rules_text: tuple[Section, ...] = ()
    glossary: tuple[Term, ...] = ()
    questions: tuple[Section, ...] = ()


def _wanted(name: str, word: str) -> object:
    if name in DERIVED:
        return parse_yes_no(word, name)
    if tidy(word) == "number" and isinstance(OPTIONS[name], Amount):
        return "number"
    return "on" if tidy(word) == "on" else parse_option(name, word)[1]


def _condition(node: Node | None, report: Report) -> Condition:
    options = []
    for name, value in node.fields([*OPTIONS, *DERIVED], "the rules", report).items() if node else ():
        with report.at(value.line):
            options.append((name, tuple(_wanted(name, word.text()) for word in value.words())))
    return Condition(tuple(options))


def _with_known_blanks(node: Node) -> str:
    return _BLANK.sub(lambda blank: f"{{{parse_name(blank[1], _blanks(STANDARD), 'a rule option')}}}", read_prose(node))


def _paragraph(node: Node, report: Report) -> Paragraph:
    keys = PARAGRAPH_KEYS | EXAMPLE_KEYS
    fields = node.record(keys, ["say"], "a paragraph", report) if node.is_mapping else {"say": node}
    say = Note(fields["say"].line, _with_known_blanks(fields["say"]))
    short = _with_known_blanks(fields.get("short", BLANK))
    return Paragraph(say, short, _condition(fields.get("when"), report), read_example(fields))


def _sections(node: Node, report: Report) -> tuple[Section, ...]:
    def section(item: Node) -> Section:
        fields = item.record(SECTION_KEYS, ["title", "parts"], "a section", report)
        parts = read_each(fields["parts"].items(), lambda part: _paragraph(part, report), report)
        return Section(fields["title"].text(), _condition(fields.get("when"), report), parts)

    return read_each(node.items(), section, report)


def _glossary(node: Node, report: Report) -> tuple[Term, ...]:
    terms = []
    for word, entry in node.keyed(str, "book: One card from each player.", report).items():
        with report.at(entry.line):
            fields = {"means": entry}
            if entry.is_mapping:
                fields = entry.record(TERM_KEYS, ["means"], "a glossary word", report)
            also = tuple(form.text() for form in fields.get("also", BLANK).words())
            linked = yes_unless_no(fields, "link")
            terms.append(Term(word, Note(fields["means"].line, read_prose(fields["means"])), also, linked))
    return tuple(sorted((term for term in terms if term.word), key=lambda term: term.word.lower()))


def read_reference(fields: Mapping[str, Node], reference: Reference, report: Report) -> Reference:
    """`reference`, with each part that content.yaml gives in place of its own."""
    if "rules_text" in fields:
        reference = replace(reference, rules_text=_sections(fields["rules_text"], report))
    if "questions" in fields:
        reference = replace(reference, questions=_sections(fields["questions"], report))
    if "glossary" in fields:
        with report.at(fields["glossary"].line):
            reference = replace(reference, glossary=_glossary(fields["glossary"], report))
    return reference
