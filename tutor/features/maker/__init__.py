"""Make your own: a teacher's deal, the code that carries it in a link, and the sample book that it becomes."""

from tutor.course.model.lesson import Lesson
from tutor.features.maker.codes import deal_from_code
from tutor.features.maker.lessons import lesson_of


def lesson_from_code(code: str) -> Lesson:
    """Raises InputError for a bad code."""
    return lesson_of(deal_from_code(code))
