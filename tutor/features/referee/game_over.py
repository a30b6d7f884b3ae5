"""Who has won the game?"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tutor.coach import topics
from tutor.coach.endings import ending_words
from tutor.coach.explanation import Explanation, Tone
from tutor.coach.phrases import capital, count, figure
from tutor.coach.voice import Voice
from tutor.engine.endings import Ending, EndReason, Loss, LossRule, ending
from tutor.engine.entry import parse_score
from tutor.engine.rules import Rules
from tutor.engine.seats import BySeat, Seat
from tutor.engine.typed import parse_number
from tutor.features.referee.interview import Interview
from tutor.features.referee.outcomes import Question, Ruling

_MOST_SETS = 1000


def _by_side(figure_name: str, sides: int = len(Seat)) -> list[str]:
    return [f"{figure_name}-{side}" for side in range(1, sides + 1)]


FACTS = ("over", *_by_side("score"), *_by_side("sets"), *_by_side("run"), "reneged", "short", "boston")


def _voice(rules: Rules) -> Voice:
    if rules.has_partners:
        return Voice(rules)
    names = BySeat((seat, f"Player {number}") for number, seat in enumerate(rules.seats, start=1))
    return Voice(rules, you=None, names=names)


def _side_names(voice: Voice) -> list[str]:
    return [capital(voice.side(side).name) for side in voice.rules.sides]


def _figures(
    interview: Interview, voice: Voice, name: str, question: Question, parse: Callable[[str], int]
) -> list[int]:
    """A typed number for each side. `name` begins each fact's name, and is also its word in the row above."""
    facts = _by_side(name, len(voice.rules.sides))
    figures = [each for fact in facts if (each := interview.form.read(fact, parse)) is not None]
    if len(figures) < len(facts):
        interview.stop_at(replace(question, numbers=dict(zip(facts, _side_names(voice), strict=True))))
    interview.note(f"{capital(name)}: {', '.join(map(figure, figures))}", *facts)
    return figures


def _which_sides(interview: Interview, voice: Voice, fact: str, text: str, can_be_both: bool = True) -> list[int]:
    names = _side_names(voice)
    answers = {"no": "No"} | {str(side): name for side, name in enumerate(names, start=1)}
    if can_be_both and len(names) == 2:
        answers["both"] = "Both"
    answer = interview.ask(fact, text, answers, told=f"{capital(fact)}: {{}}")
    return [side for side in range(len(names)) if answer in (str(side + 1), "both")]


def _losses(interview: Interview, voice: Voice) -> Iterator[Loss]:
    """Asks about each way in which these rules let a side lose outright."""
    rules = voice.rules
    for name, limit, loss, text in (
        ("sets", rules.sets_lose, LossRule.SETS, "How many times has each side been set?"),
        ("run", rules.sets_in_a_row_lose, LossRule.SETS_IN_A_ROW, "How many sets in a row is each side on?"),
    ):
        if limit is not None:
            question = Question(text, "Count the hand just played.")
            sets = _figures(interview, voice, name, question, lambda typed: parse_number(typed, 0, _MOST_SETS, "sets"))
            yield from (Loss(side, loss, times) for side, times in enumerate(sets) if times >= limit)
    if rules.renege == "game":
        text = "Did a side renege, or call one wrongly?"
        yield from (Loss(side, LossRule.RENEGE) for side in _which_sides(interview, voice, "reneged", text))
    if rules.first_hand == "bids-itself" and rules.short_first_hand == "loses" and rules.board:
        text = f"Did a side win fewer than {count(rules.board, 'book')} in the first hand?"
        yield from (Loss(side, LossRule.SHORT_FIRST_HAND) for side in _which_sides(interview, voice, "short", text))


def _not_over(rules: Rules, totals: list[int]) -> Explanation:
    fact = f"The game is to {rules.target}, and the top score is {figure(max(totals))}."
    low = "" if rules.mercy is None else f"No side is down to {figure(rules.mercy)}, which would also end it."
    return Explanation(Tone.INFO, "Nobody has won yet", fact, low, advice="Play another hand.")


def _over(end: Ending, totals: list[int], voice: Voice) -> Explanation:
    words = ending_words(end, totals, voice)
    if end.winner is None:
        return Explanation(Tone.INFO, "Nobody has won yet", words)
    return Explanation(Tone.RIGHT, capital(f"{voice.side(voice.rules.sides[end.winner]).does('win')} the game"), words)


def rule(rules: Rules, interview: Interview) -> Ruling:
    voice = _voice(rules)
    if not interview.yes("over", "Is the hand finished and scored?", "Yes, it is scored", "No, still playing"):
        fact = "A game ends only after a hand, so finish this one and score it."
        but = "But under these rules, a renege loses the game." if rules.renege == "game" else ""
        said = Explanation(Tone.INFO, "Finish the hand first", fact, but, topic=topics.DEALING)
        return Ruling(said.headline, said)
    help_ = "Take off any bag penalty first." if rules.bags_cost else ""
    question = Question("What are the scores?", help_, may_be_negative=True)
    totals = _figures(interview, voice, "score", question, parse_score)
    losses = tuple({loss.side: loss for loss in _losses(interview, voice)}.values())
    boston: list[int] = []
    if rules.bid_boston == "wins":
        text = f"Did a side bid all {rules.hand_size} books, and make it?"
        boston = _which_sides(interview, voice, "boston", text, can_be_both=False)
    end = ending(rules, totals, losses, boston[0] if boston else None)
    said = replace(_not_over(rules, totals) if end is None else _over(end, totals, voice), topic=topics.HOUSE_RULES)
    notes = {}
    if end and end.reason is EndReason.TARGET and sum(total >= rules.target for total in totals) > 1:
        notes["Who got there first?"] = "It does not matter. Scores count only once the whole hand is scored."
    return Ruling(said.headline, said, notes=notes)
