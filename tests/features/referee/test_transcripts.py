"""What the referee says and shows for each link in tests/data/referee.yaml, word for word.

`make transcripts` rewrites the words in __snapshots__. There, "[Label]! a=b" is an answer, primary if it has the mark,
and the facts that it changes. The last line is what has been told, each with the changes that reopen it.
"""

from urllib.parse import parse_qsl

import pytest
import yaml

from tests.support import DATA
from tutor.engine.options import parse_rules_code
from tutor.features.referee.disputes import DISPUTES, other_tables
from tutor.features.referee.outcomes import Question
from tutor.web.form import Form, FormError

LINKS = yaml.safe_load((DATA / "referee.yaml").read_text("utf-8"))
BY_NAME = {dispute.name: dispute for dispute in DISPUTES}


def changes(facts):
    return "&".join(f"{name}={value}" for name, value in facts.items())


def asked(question):
    yield from filter(None, (question.text, question.help))
    if len(question.answers) > 4:
        yield ", ".join(answer.label for answer in question.answers)
    else:
        yield from (f"[{each.label}]{'!' * each.primary} {changes(each.to)}" for each in question.answers)
    if picker := question.picker:
        taps = [f"{card} {changes(picker.taps[card])}" for card in (*picker.picked, *list(picker.taps)[:1])]
        yield f"{len(picker.taps)} of {len(picker.shown)} cards: {'; '.join(taps)}"
    if question.numbers:
        yield f"type {' '.join(question.numbers)}"


def ruled(ruling):
    said = ruling.explanation
    yield f"{said.headline} ({said.tone}, {said.topic.lesson})"
    yield from (*said.verdict, *(block.text for block in said.blocks))
    yield from (f"{heading} - {text}" for heading, text in ruling.notes.items())
    if ruling.offer:
        yield f"[{ruling.offer.label}] {ruling.offer.to}"
    if ruling.allowed:
        yield f"allowed {' '.join(ruling.allowed)}"
    if shown := ruling.diagram:
        books = shown.view.table.finished if shown.list_books else [shown.book]
        laid = " / ".join(" ".join(play.card for play in book) for book in books)
        yield f"table [{laid}] hand [{' '.join(shown.view.hand)}] lit [{' '.join(shown.lit)}] tried {shown.tried}"


def transcript(link):
    name, _, query = link.partition("?")
    dispute, facts = BY_NAME[name], dict(parse_qsl(query))
    rules, form = parse_rules_code(facts.pop("rules", "standard")), Form(facts)
    try:
        outcome = dispute.settle(rules, form)
    except FormError:
        return [f"{field} - {error}" for field, error in form.errors.items()]
    if isinstance(outcome, Question):
        lines = list(asked(outcome))
    else:
        lines = [*ruled(outcome), *(other.label for other in other_tables(dispute, rules, facts, outcome))]
    told = "; ".join(" ".join([each.label, *each.cards, f"({changes(each.changes)})"]) for each in outcome.told)
    return [*lines, *filter(None, [told])]


@pytest.mark.parametrize("link", LINKS, ids=LINKS)  # or pytest would number the long ones
def test_the_referees_words(link, snapshot):
    assert "\n".join(transcript(link)) == snapshot
