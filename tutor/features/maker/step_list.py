"""Changes to a draft's list of steps. Each gives the draft open at the step that it made or moved."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tutor.course.editing.new_ids import new_step_id
from tutor.course.editing.yaml_text import copy_at, insert_at, move_at, remove_at
from tutor.course.proving.export import lesson_data, to_yaml
from tutor.course.proving.loader import MAX_STEPS
from tutor.engine.rules import Rules
from tutor.engine.typed import InputError
from tutor.features.maker.draft import LessonDraft, cards_in
from tutor.features.maker.playing import line_of, positions_of

UNTITLED = "My lesson"


def new_lesson(rules: Rules) -> str:
    return to_yaml(lesson_data(UNTITLED, rules, [{"id": "start"}]))


def _new_id(draft: LessonDraft) -> str:
    """A random id, since a step that took a removed one's would take its learners' marks too."""
    return new_step_id(draft.text, f"step {secrets.token_hex(2)}")


def _require_room(draft: LessonDraft) -> None:
    if len(draft.steps) >= MAX_STEPS:
        raise InputError(f"A lesson has at most {MAX_STEPS} steps.", "Start another lesson.")


def with_id_written(draft: LessonDraft) -> LessonDraft:
    """Write down the id that a step gets from its words and cards, so that changing them keeps learners' marks."""
    if draft.get("id") or not (draft.checked.applies and (lesson := draft.checked.lesson)):
        return draft
    return draft.put("id", lesson.steps[-1].id)


def add(draft: LessonDraft, step: Mapping[str, object] | None = None) -> LessonDraft:
    _require_room(draft)
    keys = {key: value for key, value in (step or {}).items() if key != "id"}
    text = insert_at(draft.text, ("steps", draft.index + 1), {"id": _new_id(draft), **keys})
    return replace(draft, text=text, index=draft.index + 1)


def is_blank(draft: LessonDraft) -> bool:
    step = draft.steps[draft.index]
    return isinstance(step, dict) and all(key == "id" or value == "none" for key, value in step.items())


def bring_in(draft: LessonDraft, steps: Iterable[Mapping[str, object]]) -> LessonDraft:
    """Add whole steps after the open one, or in its place if it is blank."""
    longer = draft
    for step in steps:
        longer = add(longer, step)
    return remove(longer.at(draft.index)).at(draft.index) if is_blank(draft) else longer.at(draft.index + 1)


def copy(draft: LessonDraft) -> LessonDraft:
    _require_room(draft)
    copied = replace(draft, text=copy_at(draft.text, draft.path()), index=draft.index + 1)
    return copied.put("id", _new_id(draft))


def move(draft: LessonDraft, places: int) -> LessonDraft:
    to = draft.at(draft.index + places).index
    return replace(draft, text=move_at(draft.text, draft.path(), to), index=to)


def remove(draft: LessonDraft) -> LessonDraft:
    """Remove the open step. A lesson's only step leaves a blank one."""
    longer = draft if len(draft.steps) > 1 else add(draft)
    return replace(draft, text=remove_at(longer.text, draft.path())).at(draft.index)


def can_ask_who_wins(draft: LessonDraft) -> bool:
    positions = positions_of(draft) if draft.task == "watch" else []
    return bool(positions) and len(positions[-1].table.finished) > len(positions[0].table.finished)


def ask_who_wins(draft: LessonDraft) -> LessonDraft:
    """Split a step to watch, so that it pauses at the last card of each book to ask who takes it."""
    if not can_ask_who_wins(draft):
        raise InputError("No book is finished in this step.", "Play one to its end first.")
    written = draft.get("notes")
    notes = {card: note for key, note in written.items() for card in cards_in(key)} if isinstance(written, dict) else {}
    seen_from = {key: draft.get(key) for key in ("you", "show", "names", "when", "unless") if draft.get(key)}
    steps: list[dict[str, object]] = []
    watched = []
    positions = positions_of(draft)
    for card, after in zip(line_of(draft), positions[1:], strict=True):
        if after.table.book:
            watched.append(card)
        if watched and (not after.table.book or after is positions[-1]):
            remarks = {each: notes[each] for each in watched if each in notes}
            steps.append({"task": "watch", "played": " ".join(watched), "notes": remarks})
            watched = []
        if not after.table.book:
            say = draft.site.words.say(f"Who takes book {after.table.books_played}?")
            steps.append({"say": say, "task": "winner", "played": card, "after": notes.get(card)})
    first, *others = steps
    split = draft.without("notes")
    for key in first.keys() - {"say"}:
        split = split.put(key, first[key])
    for step in others:
        split = add(split, {key: value for key, value in (step | seen_from).items() if value})
    return split.at(draft.index)
