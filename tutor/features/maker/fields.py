"""The editor's boxes and menus: what each shows of a draft, and how a new value changes it."""

import re
from collections.abc import Callable
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from tutor.course.editing.yaml_text import KeyPath, Value, insert_at, remove_at
from tutor.course.tasks import TASKS
from tutor.engine.notation import parse_bid
from tutor.engine.options import parse_rules_code, rules_code
from tutor.engine.seats import Seat
from tutor.engine.typed import InputError, parse_yes_no, quoted
from tutor.features.maker import answers, dealing
from tutor.features.maker.answers import listed, option_key
from tutor.features.maker.draft import LessonDraft, if_readable

_STEP_TEXTS = ("say", "after", "teacher", "paper", "id", "answer", "then", "line", "gone", "stock")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufffe\uffff]")


class EditorField(NamedTuple):
    path: KeyPath
    """Where its value is, and so which problems are its own."""
    value: str
    write: Callable[[str], LessonDraft]


def as_typed(text: str) -> str:
    """Text from a box, without what a browser or a paste adds unseen."""
    return _CONTROL.sub("", text.replace("\r\n", "\n")).strip()


def _text_of(value: Value | None) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text_of, value))
    return value.strip() if isinstance(value, str) else ""


def _text(draft: LessonDraft, path: KeyPath) -> EditorField:
    return EditorField(path, _text_of(draft.read(*path)), partial(draft.write, path))


def _entry(draft: LessonDraft, path: KeyPath) -> EditorField:
    return EditorField(path, _text_of(draft.read(*path)), partial(dealing.with_entry, draft, path))


def _lines_of(draft: LessonDraft, path: KeyPath) -> list[str]:
    """A list's items, one on each line. A point of a recap that has a `when` shows its words."""
    items = (item.get("say") if isinstance(item, dict) else item for item in listed(draft.read(*path)))
    return [" ".join(_text_of(item).split()) for item in items]


def _typed_lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _with_lines(draft: LessonDraft, path: KeyPath, text: str) -> LessonDraft:
    """Change only the items whose lines changed, so that the others keep their comments and conditions."""
    old, new, items = _lines_of(draft, path), _typed_lines(text), draft.read(*path)
    if not new or not isinstance(items, list):
        return draft.write(path, new if len(new) > 1 else "".join(new))
    for change, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new).get_opcodes()):
        lines = new[new_start:new_end]
        for place in reversed(range(start + len(lines), end)):
            draft = replace(draft, text=remove_at(draft.text, (*path, place)))
        for place, line in enumerate(lines if change != "equal" else (), start):
            if place >= end:
                draft = replace(draft, text=insert_at(draft.text, (*path, place), line))
            else:
                draft = draft.write((*path, place, "say") if isinstance(items[place], dict) else (*path, place), line)
    return draft


def _lines(draft: LessonDraft, path: KeyPath) -> EditorField:
    return EditorField(path, "\n".join(_lines_of(draft, path)), partial(_with_lines, draft, path))


def _with_options(draft: LessonDraft, text: str) -> LessonDraft:
    """The draft with these options. One that is reworded stays right, and keeps its note."""
    old, new = _lines_of(draft, draft.path("options")), _typed_lines(text)
    gone, come = [line for line in old if line not in new], [line for line in new if line not in old]
    becomes = {option_key(was): now for was, now in [*zip(gone, come, strict=False), *zip(new, new, strict=True)]}
    right = [becomes[key] for key in map(option_key, answers.right_answers(draft)) if key in becomes]
    if isinstance(notes := draft.get("notes"), dict):
        draft = draft.put("notes", {becomes.get(option_key(key), key): note for key, note in notes.items()})
    draft = draft.put("answer", right if len(right) > 1 else "".join(right))
    return _with_lines(draft, draft.path("options"), text)


def _menu(draft: LessonDraft, key: str, value: str, usual: str) -> EditorField:
    """A key that is left out when it has its usual value."""
    return EditorField(draft.path(key), value, lambda chosen: draft.put(key, "" if chosen == usual else chosen))


def _spades_broken(draft: LessonDraft) -> str:
    with if_readable():
        return "yes" if parse_yes_no(_text_of(draft.get("spades_broken")), "") else "no"
    return "no"


def _bid(draft: LessonDraft, path: KeyPath) -> EditorField:
    field = _entry(draft, path)
    with if_readable():
        return field._replace(value=str(parse_bid(field.value, draft.rules)))
    return field


def _by_side(draft: LessonDraft, key: str, name: str) -> EditorField:
    seats = tuple(seat for seat in Seat if seat in name.split("-"))
    side = next((side for side in draft.rules.sides if set(side) == set(seats)), seats)
    if not side:
        raise InputError(f"{quoted(name)} is not a seat.")
    path = draft.side_path(draft.nearest(key) if key == "names" else draft.path(key), side)
    if key == "books":
        return _entry(draft, path)._replace(write=partial(dealing.with_books, draft, path))
    return _bid(draft, path) if key == "bids" else _entry(draft, path)


def field_named(draft: LessonDraft, name: str) -> EditorField:
    """A field by its name in the form: a key, and for a mapping a colon and which entry, as in `bids:north`."""
    key, _, entry = name.partition(":")
    match key:
        case "text":
            return EditorField((), draft.text.strip(), lambda text: replace(draft, text=f"{text}\n"))
        case "title" | "summary":
            return _text(draft, (key,))
        case "recap":
            return _lines(draft, (key,))
        case "hint":
            return _lines(draft, draft.path(key))
        case "options":
            return _lines(draft, draft.path(key))._replace(write=partial(_with_options, draft))
        case "notes" | "guide":
            return _entry(draft, draft.path(key, entry))
        case "bids" | "books" | "scores" | "bags" | "names":
            return _by_side(draft, key, entry)
        case "you" | "leader":
            return _menu(draft, key, draft.seat(key), Seat.SOUTH)
        case "spades_broken":
            return _menu(draft, key, _spades_broken(draft), "no")
        case "show":
            usual = "all" if TASKS[draft.task].shows_all_hands else "none"
            return _menu(draft, key, _text_of(draft.get(key)) or usual, usual)
        case "rules":
            code = rules_code(draft.rules)
            return EditorField(draft.nearest(key), code, lambda new: dealing.with_rules(draft, parse_rules_code(new)))
        case "goal":
            books, aims = answers.goal_of(draft)
            return EditorField(draft.path(key), books, lambda new: answers.with_goal(draft, new, aims))
    if key not in _STEP_TEXTS:
        raise InputError(f"The editor has no box called {quoted(name)}.", "Reload the page.")
    return _text(draft, draft.path(key))
