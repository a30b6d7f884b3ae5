"""The `rules` key: a name, or options with a base."""

from collections.abc import Mapping

from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Mistake, Report
from tutor.engine.clashes import Clash
from tutor.engine.options import OPTIONS, named_rules, parse_option, with_options
from tutor.engine.rules import STANDARD, Rules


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
    except Clash as clash:
        culprit = next((fields[name] for name in clash.options if name in fields), node)
        raise Mistake(culprit.line, clash.cause, clash.mend) from None
