"""The `rules` key: a name, or options with a base."""

from collections.abc import Mapping

from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake, Report
from tutor.engine.options import OPTIONS, named_rules, parse_option, with_options
from tutor.engine.rules import STANDARD, Rules
from tutor.engine.typed import InputError


def read_rules(node: Node, known: Mapping[str, Rules], report: Report) -> Rules:
    if not node.is_mapping:
        return node.read(lambda name: named_rules(name, known))
    base = STANDARD
    with report.all_or_nothing():
        fields = node.fields(["base", *OPTIONS], "the rules", report)
        for name, value in fields.items():
            with report.at(value.line):
                if name == "base":
                    base = named_rules(value.text(), known)
                else:
                    parse_option(name, value.text())
    try:
        return with_options(base, {name: value.text() for name, value in fields.items() if name != "base"})
    except InputError as error:
        raise Mistake(fields.get("first_lead", node).line, error.cause, error.mend) from None
