"""A draft in the real player: for its author to try, and for anyone who is sent its link."""

from dataclasses import replace

from flask import render_template

from tutor.course.editing.yaml_text import set_at
from tutor.course.model.states import RECAP, Address
from tutor.engine.typed import InputError
from tutor.features.maker.codes import MAX_LINK_CODE, code_of
from tutor.features.maker.draft import LessonDraft
from tutor.features.maker.problems import first_mistake
from tutor.features.maker.shared import made_lesson
from tutor.web.host import wants_partial
from tutor.web.links import links
from tutor.web.player import PlayerPage, find_state, page_of
from tutor.web.rules_in_force import visitors_rules


def _hand_so_far(draft: LessonDraft) -> LessonDraft:
    """The lesson with only the open step, and those that it goes on from."""
    deals = (index for index in range(draft.index, 0, -1) if draft.at(index).has("deal", "books"))
    steps = draft.steps[next(deals, 0) : draft.index + 1]
    return replace(draft, text=set_at(draft.text, ("steps",), steps), index=len(steps) - 1)


def preview_path(draft: LessonDraft, from_the_start: bool) -> str:
    """The preview's path from the site's root. Other steps are left out if unfinished, or too many for a link."""
    tried = [draft] if from_the_start else [draft, _hand_so_far(draft)]
    for each in tried:
        if each.checked_whole.lesson and len(code := code_of(each.text)) <= MAX_LINK_CODE:
            so_far = each.checked.lesson if each.checked.applies and not from_the_start else None
            return f"teach/make/preview/{code}/{page_of(Address(so_far.steps[-1].id)) if so_far else ''}"
    if tried[-1].checked_whole.lesson:
        raise InputError("This lesson is too long to preview all at once.", "Preview it from one of its steps.")
    what = "lesson" if from_the_start else "step"
    raise InputError(f"This {what} cannot be played yet.", first_mistake(tried[-1].checked_whole))


def player_page(code: str, state: str, is_preview: bool) -> str:
    lesson, here = made_lesson(code), links()
    editor = here.to(f"teach/make/?deal={code}" + ("#back" if is_preview else ""))
    about = {"lesson": lesson, "code": code, "editor": editor, "is_preview": is_preview}
    if state == RECAP:
        return render_template("maker/end.html", **about)
    page = PlayerPage.of_lesson(here, lesson, find_state(lesson, state), visitors_rules())
    kicker = f"Step {page.state.number} of {len(lesson.steps)}"
    page = replace(page, kicker=kicker, exit=editor if is_preview else page.exit, progress={}, embed_code="")
    return render_template("player/partial.html" if wants_partial() else "maker/player.html", page=page, **about)
