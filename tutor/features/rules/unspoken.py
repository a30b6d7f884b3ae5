"""Rules in force that a site's own rules text says nothing about."""

from tutor.coach.phrases import join
from tutor.coach.rule_words import option_phrases, options_that_matter
from tutor.course.reading.conditions import Condition
from tutor.course.site.model import Site
from tutor.course.site.reference import Passage, Section
from tutor.engine.options import differences
from tutor.engine.rules import Rules


def unspoken_rules(site: Site, rules: Rules) -> list[tuple[Section, list[Passage]]]:
    """A section on where `rules` differ from the site's own in options that its text never names, if they do."""
    named = {name for section in site.reference.rules_text for name in section.options_named}
    unspoken = [name for name in differences(rules, site.rules) if name in options_that_matter(rules)]
    phrases = join(option_phrases(rules, (name for name in unspoken if name not in named)))
    if not phrases:
        return []
    text = f"This game is played with {phrases}. That holds wherever the rules below say otherwise."
    return [(Section("At this table", Condition(), ()), [Passage(text, f"Played with {phrases}.", None, None)])]
