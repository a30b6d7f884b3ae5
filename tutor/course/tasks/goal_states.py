"""Every way a `goal` can be played, with orders that reach the same picture merged into one state."""

import threading
from collections import Counter, OrderedDict, deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property, reduce

from tutor.ai.open_hands import BitPosition
from tutor.ai.solver import Solver, TooHard
from tutor.course.frames import Moves
from tutor.course.tasks.base import MAX_STATES
from tutor.course.tasks.best_play import BestPlay, Branch
from tutor.course.tasks.turns import Turn
from tutor.engine.cards import Card
from tutor.engine.moves import force
from tutor.engine.position import Position
from tutor.engine.seats import Seat

MOST_ORDERS = 500
"""With a page for each illegal card and each hint, this many states stay well under MAX_STATES."""
MOST_KEPT = MAX_STATES + 2_000
"""States kept for all goals together, at about 2.5 kB each. Any others are worked out again when they are wanted."""


@dataclass
class GoalState:
    """One pause in the play of a goal."""

    source: "GoalState | Position"
    """The first state found to lead here, or for the first state its position."""
    cards: tuple[Card, ...] = ()
    """The cards played since `source`."""
    slip: Moves = ()
    """The moves up to and including the card that lost the goal, if one has."""
    links: dict[str, Moves] = field(default_factory=dict)
    """Where each legal move leads. Empty once the hand is over or the goal is plainly missed."""
    best: Moves | None = None

    @cached_property
    def turn(self) -> Turn:
        """Played out only when it is wanted, since most of a big goal's states are never shown."""
        before = self.source if isinstance(self.source, Position) else self.source.turn.after
        return Turn(before, self.cards, reduce(force, self.cards, before))

    @cached_property
    def cards_played(self) -> int:
        return len(self.cards) + (0 if isinstance(self.source, Position) else self.source.cards_played)


def _explore(start: Position, you: Seat, solver: Solver) -> dict[Moves, GoalState]:
    """Each state under the first moves found to reach it. The goal must be reachable from `start`."""
    play = BestPlay(solver, start.table, you)
    states: dict[Moves, GoalState] = {(): GoalState(start)}
    names: dict[tuple[Branch, Moves], Moves] = {}
    waiting: deque[tuple[Moves, BitPosition]] = deque([((), solver.hands.start)])
    illegal_cards = 0  # each has a state too, and finding that there are too many by visiting them takes far longer
    while waiting:
        moves, now = waiting.popleft()
        state = states[moves]
        if not now.left or (state.slip and solver.settled(now) is False):
            continue
        for branch in play.branches(now):
            route = (*moves, branch.move)
            slip = state.slip or (() if play.can_reach(branch.after) else route)
            name = state.links[branch.move] = names.setdefault((branch, slip), route)
            if not slip and state.best is None:
                state.best = name
            if name not in states:
                states[name] = GoalState(state, branch.cards, slip)
                waiting.append((name, branch.after))
        illegal_cards += play.illegal_cards(now)
        if len(states) + illegal_cards > MAX_STATES:
            raise TooHard
    return states


def _in_order_of_play(states: dict[Moves, GoalState]) -> list[Moves]:
    return sorted(states, key=lambda name: states[name].cards_played)


def _count_orders(states: dict[Moves, GoalState]) -> int:
    """How many states there would be if none were merged."""
    routes = Counter[Moves]({(): 1})
    for name in _in_order_of_play(states):
        for following in states[name].links.values():
            routes[following] += routes[name]
    return routes.total()


def _last_shared_states(states: dict[Moves, GoalState]) -> dict[Moves, Moves]:
    """For each state but the first, the latest one that every order of play passes through on the way to it."""
    shared: dict[Moves, list[Moves]] = {(): []}
    for name in _in_order_of_play(states):
        route = [*shared[name], name]
        for following in states[name].links.values():
            shared[following] = [each for each in shared.get(following, route) if each in route]
    return {name: route[-1] for name, route in shared.items() if route}


class Explored:
    """One goal's states. Raises TooHard if there are too many."""

    def __init__(self, start: Position, solver: Solver, you: Seat) -> None:
        self.states = _explore(start, you, solver)

    @cached_property
    def keeps_every_order(self) -> bool:
        """Whether each order of play gets its own address. In a big goal, orders that reach one picture share one."""
        return _count_orders(self.states) <= MOST_ORDERS

    @cached_property
    def last_shared(self) -> dict[Moves, Moves]:
        return _last_shared_states(self.states)


class RecentGoals:
    """The goals explored most recently, so that memory does not grow with a site's number of goals."""

    def __init__(self, share: float = 1) -> None:
        self._share = share
        self._goals: OrderedDict[Hashable, Explored] = OrderedDict()
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        return sum(len(explored.states) for explored in self._goals.values())

    def get(self, key: Hashable) -> Explored | None:
        with self._lock:
            if key in self._goals:
                self._goals.move_to_end(key)
            return self._goals.get(key)

    def keep(self, key: Hashable, explored: Explored) -> Explored:
        with self._lock:
            self._goals[key] = explored
            while self.size > MOST_KEPT * self._share and len(self._goals) > 1:
                self._goals.popitem(last=False)
        return explored


RECENT_GOALS = RecentGoals()
VISITORS_GOALS = RecentGoals(share=0.4)
"""Those of drafts and shared links, kept apart so that they cannot push out the site's own."""
