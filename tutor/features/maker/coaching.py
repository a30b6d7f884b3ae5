"""What the author asks of the coach. Two of its three helps simulate, so they load numpy only when asked."""

import secrets
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.coach.phrases import capital, count
from tutor.course.frames import Scene
from tutor.course.proving.export import in_words
from tutor.engine.typed import InputError
from tutor.features.maker import answers, step_list
from tutor.features.maker.idea_steps import step_for_idea
from tutor.features.maker.possible_goals import PossibleGoal, possible_goals
from tutor.features.maker.workbench import Workbench

if TYPE_CHECKING:
    from tutor.features.maker.good_moves import JudgedMove

SIMULATED = ("judge", "idea")
_MOST_WORSE_LISTED = 3
_VERDICTS = {
    "best": "the best",
    "better": "better than your answer",
    "as good": "just as good",
    "close": "close",
    "worse": "worse",
}


class HelpButton(NamedTuple):
    """A button under the coach's help."""

    id: str
    words: str
    action: str


class CoachsHelp(NamedTuple):
    """What the coach says of the answers, or of the goals that the position allows."""

    opening: str
    lines: list[str]
    buttons: list[HelpButton]


def _line_on(judged: "JudgedMove", right: Sequence[str]) -> str:
    verdict = "your answer" if judged.move in right and judged.verdict == "best" else _VERDICTS[judged.verdict]
    points = round(judged.gap) if judged.verdict in ("close", "worse") else 0
    return f"{judged.label}: {verdict}" + (f", about {count(points, 'point')} behind" if points else "")


def _on_moves(moves: Sequence["JudgedMove"], right: Sequence[str]) -> CoachsHelp:
    others = [each for each in moves if each.move not in right]
    worse = [each for each in others if each.verdict == "worse"]
    worst = worse[_MOST_WORSE_LISTED:] if len(worse) > _MOST_WORSE_LISTED + 1 else []
    lines = [_line_on(each, right) for each in moves if each not in worst]
    if worst:
        lines.append(f"{', '.join(each.label for each in worst)}: worse too")
    buttons = []
    if good := [each for each in others if each.verdict in ("best", "better", "as good")]:
        labels, written = ", ".join(each.label for each in good), " ".join(each.move for each in good)
        buttons.append(HelpButton("accept-all", f"Accept {labels}", f"accept-all:{written}"))
        if right:
            buttons.append(HelpButton("do-insist", "Keep only my answer", "insist"))
    return CoachsHelp("I tried each one on many deals that fit what the learner can see.", lines, buttons)


def _button_for(goal: PossibleGoal, number: int) -> HelpButton:
    parts = answers.listed(goal.value)
    books = "".join(str(part["books"]) for part in parts if isinstance(part, dict))
    aims = (part for part in parts if isinstance(part, str))
    words = capital(goal.words) + ("" if goal.can_be_missed else " (cannot be missed)")
    return HelpButton(f"goal-{number}", words, "goal:" + ",".join([books, *aims]))


def _on_goals(goals: Sequence[PossibleGoal]) -> CoachsHelp:
    outlook = "can reach these. Tap one to use it." if goals else "can be sure of nothing here. Change the cards."
    buttons = [_button_for(goal, number) for number, goal in enumerate(goals, start=1)]
    return CoachsHelp(f"Against the best play, the learner's side {outlook}", [], buttons)


def _scene(bench: Workbench) -> Scene:
    if (scene := bench.draft.checked.scene) is None or scene.position is None:
        raise InputError("The coach needs a position to look at.", "Deal the cards first.")
    return scene


def ask_the_coach(bench: Workbench, verb: str) -> CoachsHelp | None:
    draft = bench.draft
    if verb == "goals":
        return _on_goals(draft.think(possible_goals, _scene(bench)))
    if verb == "judge":
        from tutor.features.maker.good_moves import good_moves

        on_offer = answers.moves_on_offer(draft)
        right = tuple(move for move in answers.right_answers(draft) if move in on_offer)
        return _on_moves(draft.think(good_moves, _scene(bench), right), right)
    step = step_for_idea(bench.boxes.get("idea", ""), draft.lesson_rules, draft.think, secrets.token_hex(8))
    bench.draft, bench.stage = step_list.bring_in(draft, [in_words(step, draft.site.words)]), "ask"
    bench.news.append(f"The coach dealt step {bench.draft.index + 1}.")
    return None
