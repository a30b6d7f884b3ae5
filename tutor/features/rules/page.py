"""One page of the rules, made ready for templates/rules/."""

from dataclasses import dataclass
from functools import cached_property

from tutor.coach.rule_words import option_phrase, options_that_matter, set_title
from tutor.course.site.reference import Passage, Section
from tutor.engine.options import option_text, rules_code
from tutor.engine.rules import Rules
from tutor.web.host import host
from tutor.web.links import Links, Tab

HEADINGS = {"": "Rules", "sheet": "One page", "glossary": "Glossary", "questions": "Questions"}


def path_of(named: str, kind: str) -> str:
    return "/".join(filter(None, ("rules", named, kind))) + "/"


@dataclass(frozen=True)
class RulesPage:
    here: Links
    kind: str
    rules: Rules
    named: str
    """The set that the address names, if any."""

    @property
    def heading(self) -> str:
        return HEADINGS[self.kind]

    @property
    def own_path(self) -> str:
        return path_of("", self.kind)

    @property
    def tabs(self) -> list[Tab]:
        carried = "" if self.named or not host().makes_any_page else f"?rules={rules_code(self.rules)}"
        return [
            Tab(title, self.here.to(path_of(self.named, kind) + carried), kind == self.kind)
            for kind, title in HEADINGS.items()
        ]

    @property
    def sets(self) -> list[Tab]:
        return [
            Tab(set_title(name), self.here.to(path_of(name, self.kind)), rules == self.rules)
            for name, rules in self.here.site.named_rules.items()
        ]

    @cached_property
    def sections(self) -> list[tuple[Section, list[Passage]]]:
        reference = self.here.site.reference
        written = reference.questions if self.kind == "questions" else reference.rules_text
        return [(section, passages) for section in written if (passages := section.under(self.rules))]

    @property
    def in_short(self) -> list[tuple[str, list[str]]]:
        """Each section's title and lines, for the one-page sheet."""
        lines = ((section, [each.short for each in passages if each.short]) for section, passages in self.sections)
        return [(section.title, short) for section, short in lines if short]

    @property
    def options(self) -> list[tuple[str, str, str]]:
        """Each one's name, value and phrase."""
        rules = self.rules
        return [(name, option_text(rules, name), option_phrase(rules, name)) for name in options_that_matter(rules)]
