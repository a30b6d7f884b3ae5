"""One module for each thing a step can ask of the learner."""

from tutor.course.tasks.base import Task
from tutor.course.tasks.bid import BidTask
from tutor.course.tasks.choice import ChoiceTask
from tutor.course.tasks.draw import DrawTask
from tutor.course.tasks.goal import GoalTask
from tutor.course.tasks.line import LineTask
from tutor.course.tasks.passing import PassTask
from tutor.course.tasks.play import PlayTask
from tutor.course.tasks.read import ReadTask
from tutor.course.tasks.score import ScoreTask
from tutor.course.tasks.spot import SpotTask
from tutor.course.tasks.watch import WatchTask
from tutor.course.tasks.winner import WinnerTask

TASKS: dict[str, type[Task]] = {
    task.name: task
    for task in (
        ReadTask,
        WatchTask,
        PlayTask,
        WinnerTask,
        SpotTask,
        BidTask,
        ScoreTask,
        ChoiceTask,
        GoalTask,
        LineTask,
        PassTask,
        DrawTask,
    )
}
