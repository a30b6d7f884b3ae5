"""What `check` says of an author's words: dead links, missing pictures, and markup that will show raw."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from tutor.coach.vocabulary import unmarked
from tutor.course.frames import Note
from tutor.course.reading.files import lesson_name
from tutor.course.reading.problems import Report
from tutor.course.reading.prose import CARD_CODE, links_in, pictures_in, refused_links_in
from tutor.course.reading.raw_markup import Raw, raw_in_markdown, raw_in_plain_text
from tutor.course.site.links import is_external, may_be_mended_elsewhere, resolve
from tutor.course.site.model import Site
from tutor.course.site.pictures import find_picture, flaw_of
from tutor.engine.typed import InputError, did_you_mean, quoted

_NOT_QUITE_A_CARD = re.compile(rf"\[(?!(?:{CARD_CODE})\])[0-9TJQKA]0?[A-Z]\](?![(\[:])")


def _as_typed(note: Note) -> Note:
    return Note(note.line, unmarked(note.text))


@dataclass(frozen=True)
class ProseCheck:
    """Checks the words of one file. `pages` are the features' pages, which prose may link to."""

    site: Site
    pages: Collection[str]
    report: Report

    def markdown(self, texts: Iterable[Note], folder: str, dead_links_fail: bool = True) -> None:
        """`folder` is that of the page which shows the texts."""
        for note in map(_as_typed, texts):
            for slip in _NOT_QUITE_A_CARD.findall(note.text):
                message = f"{slip} is not a card, so it will show as it is."
                self.report.warn(note.line, message, "Write a card like [KH] or [10S].")
            for link in links_in(note.text):
                self._link(link, note, folder, dead_links_fail)
            for words in refused_links_in(note.text):
                mend = "A link to elsewhere starts with https:, http:, mailto: or tel:."
                self.report.warn(self._line_of(words, note), f"{quoted(words)} will not be a link.", mend)
            for typed in pictures_in(note.text):
                self.picture(typed, note)
            self._raw(raw_in_markdown(note.text), note)

    def plain(self, texts: Iterable[Note]) -> None:
        for note in map(_as_typed, texts):
            self._raw(raw_in_plain_text(note.text), note)

    def picture(self, typed: str, note: Note) -> None:
        try:
            name = find_picture(typed, self.site.pictures)
            flaw = flaw_of(name, self.site.pictures[name])
        except InputError as missing:
            flaw = missing
        if flaw:
            self.report.warn(self._line_of(typed, note), flaw.cause, flaw.mend)

    def _link(self, link: str, note: Note, folder: str, fails: bool) -> None:
        if is_external(link) or resolve(self.site, link, folder, self.pages) is not None:
            return
        if may_be_mended_elsewhere(self.site, link):
            return
        tell = self.report.error if fails else self.report.warn
        tell(note.line, f"This is a dead link: the site has no page {quoted(link)}.", self._mend_for(link))

    def _mend_for(self, link: str) -> str:
        name = link.strip("./").rpartition("/")[2]
        if link.startswith("www."):
            return f"Write it as https://{link}"
        if page := self.site.pages.get(lesson_name(name)):
            return f"Write it as /{page.path}"
        if "pages/" in link:
            return did_you_mean(name, self.site.pages) or "Add that page under `pages` in content.yaml."
        lessons = (lesson for unit in self.site.units for lesson in unit.lessons)
        return did_you_mean(name, lessons) or "Link to a lesson of this site like this: [words](/lessons/NAME/)."

    def _raw(self, found: Iterable[Raw], note: Note) -> None:
        for typed, mend in found:
            self.report.warn(self._line_of(typed, note), f"{quoted(typed)} will show just as it is typed.", mend)

    def _line_of(self, typed: str, note: Note) -> int:
        """The line that holds these characters, since a text may run over many."""
        lines = enumerate(self.report.source[note.line - 1 :], note.line)
        return next(
            (number for number, line in lines if typed in line and not line.lstrip().startswith("# ")), note.line
        )
