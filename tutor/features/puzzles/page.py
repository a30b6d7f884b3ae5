"""A puzzle in the lesson player. Its state is in the query, so a built site needs one file for all of them."""

from dataclasses import dataclass
from urllib.parse import urlencode

from flask import abort

from tutor.coach.rule_words import how_it_differs
from tutor.course.frames import Button, Moves, Status
from tutor.course.model.states import Address, State, state_at
from tutor.engine.rules import STANDARD, Rules
from tutor.features.puzzles.lessons import STEP, as_lesson
from tutor.features.puzzles.puzzle import LEVELS, Puzzle
from tutor.features.puzzles.themes import THEMES
from tutor.web.links import links
from tutor.web.player import PlayerPage


def with_query(path: str, query: dict[str, str]) -> str:
    return f"{path}?{urlencode(query)}" if query else path


def solve_path(puzzle: Puzzle, run: dict[str, str]) -> str:
    """`run` is the `idea` or `kind` that the next puzzle should have too."""
    return with_query("puzzles/solve/", {"id": puzzle.id, **run})


def _about(puzzle: Puzzle, state: State) -> str:
    """The theme would be a hint, so it is named only after an answer."""
    theme = [THEMES[puzzle.theme].title] if state.frame.status is Status.SOLVED else []
    retired = ["retired, as its answer is no longer clear"] if puzzle.is_retired else []
    return " · ".join((f"Level {puzzle.level} of {LEVELS[-1]}", *theme, *retired))


@dataclass(frozen=True, kw_only=True)
class PuzzlePage(PlayerPage):
    start: str
    """The link to the puzzle as it opens."""

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle, at: str, run: dict[str, str], own_rules: Rules) -> "PuzzlePage":
        lesson, here = as_lesson(puzzle, offers_nil=own_rules.nil is not None), links()
        address = Address.parse(f"{STEP}.{at}" if at else STEP)
        if address is None or (state := state_at(lesson, address)) is None:
            abort(404, "This puzzle has no such move. The link may be mistyped.")
        if address.moves:
            state = state._replace(back=Address(STEP))  # a count is watched again from its start, not searched
        differs = how_it_differs(STANDARD, own_rules) if own_rules != STANDARD else ""
        recorded = {"puzzle": puzzle.id, "idea": puzzle.theme, "level": str(puzzle.level)}
        return cls(
            lesson,
            state,
            kicker=_about(puzzle, state),
            exit=here.to("puzzles/"),
            after_last=here.to(with_query("puzzles/next/", run)),
            rules_summary="Puzzles use the standard rules" if differs else "",
            rules_note=f"Unlike your rules, this is played with {differs}.",
            progress={"kind": puzzle.kind, **({} if puzzle.is_retired else recorded)},
            start=here.to(solve_path(puzzle, run)),
        )

    def link_to(self, address: Address) -> str:
        _, _, at = str(address).partition(".")
        return f"{self.start}&at={at}" if at else self.start

    def href(self, button: Button[Moves]) -> str:
        return self.link_to(self.state.address.after(button.to))
