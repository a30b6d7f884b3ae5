"""Text into HTML: cards drawn as cards, glossary words linked, and authors' links made relative."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from tutor.coach.phrases import spoken
from tutor.coach.vocabulary import MARK, unmarked
from tutor.course.reading.prose import CARD_CODE, PICTURE, to_html
from tutor.course.site.links import is_external, resolve
from tutor.course.site.model import Site
from tutor.course.site.pictures import find_picture, picture_path
from tutor.engine.cards import JOKERS, label
from tutor.engine.notation import parse_card
from tutor.engine.typed import InputError
from tutor.web.links import Links

_CARD = re.compile(rf"(?<!\w)((?:10|[2-9JQKA])[♠♥♦♣♤♡♢♧])[\ufe0e\ufe0f]?([.,?!:;]?)|\[({CARD_CODE})\]([.,?!:;]?)")
_CODED_CARD = re.compile(rf"<code>({CARD_CODE})</code>")
_LINK = re.compile(r'<a href="([^"]*)"[^>]*>(.*?)</a>|<a(?: rel="[^"]*")?>(.*?)</a>', re.DOTALL)
_ONLY_PICTURES = re.compile(r"<p>(?=(?:<img [^>]*>|<br>|\s)+</p>)")
_TAG = re.compile(r"(<[^>]*>)")
_PLAIN_SENTENCES = re.compile(rf"(?!.*www\.)[A-Za-z][A-Za-z0-9 .,:;?!'\"()+−♠♥♦♣{MARK}-]*(?<! )")
"""Text in which Markdown would find nothing. Most of a lesson's is, and converting it is slow."""
_LINKS_TAGS_AND_ENTITIES = re.compile(r"(<a .*?</a>|<[^>]*>|&\w+;)", re.DOTALL)


@lru_cache(maxsize=1024)
def _chip(written: str, stop: str) -> str:
    card = parse_card(written)
    if card in JOKERS:
        return label(card) + stop
    chip = f'<span class="chip {card[1]}" role="img" aria-label="{spoken(card)}">{label(card)}</span>'
    return f'<span class="whole">{chip}{stop}</span>' if stop else chip


def _chip_for(match: re.Match[str]) -> str:
    return _chip(match[1] or match[3], match[2] or match[4] or "")


def _with_chips(markup: str) -> Markup:
    pieces = _TAG.split(markup)
    pieces[::2] = [_CARD.sub(_chip_for, text) for text in pieces[::2]]
    return Markup("".join(pieces))


def _any_of(forms: Iterable[str]) -> str:
    """A pattern for the longest of these. They are grouped by first letter, so most words are passed over quickly."""
    endings = defaultdict(list)
    for form in sorted(forms, key=len, reverse=True):
        endings[form[:1]].append(re.escape(form[1:]))
    return "|".join(f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in endings.items()) or "(?!)"


@lru_cache(maxsize=4)
def _glossary(site: Site) -> tuple[re.Pattern[str], dict[str, str]]:
    terms = [term for term in site.reference.glossary if term.linked]
    anchors = {unmarked(form).lower(): term.anchor for term in terms for form in (term.word, *term.also)}
    # An author who writes the site's word is sent to the entry that now bears it. "Trump" has an entry of its own.
    anchors |= {site.words.say(form): anchor for form, anchor in anchors.items() if anchor in ("book", "bag")}
    forms = _any_of(anchors).replace(r"\ ", f"{MARK}? ")
    return re.compile(rf"(?<![\w-])(?:{forms}){MARK}?(?![\w-])", re.IGNORECASE), anchors


def _with_terms(markup: str, links: Links) -> str:
    """The markup with each glossary word linked, at its first use only."""
    pattern, anchors = _glossary(links.site)
    linked: set[str | None] = {None}

    def link(match: re.Match[str]) -> str:
        if (anchor := anchors.get(unmarked(match[0]).lower())) in linked:
            return match[0]
        linked.add(anchor)
        return f'<a class="term" href="{links.to(f"rules/glossary/#{anchor}")}">{match[0]}</a>'

    pieces = _LINKS_TAGS_AND_ENTITIES.split(markup)
    pieces[::2] = [pattern.sub(link, text) for text in pieces[::2]]
    return "".join(pieces)


def _relinked(match: re.Match[str], links: Links) -> str:
    """An author's link, made relative. One to a page that this site lacks becomes plain words."""
    if match[1] is None:
        return match[3]
    if is_external(target := html.unescape(match[1])):
        return match[0]
    path = resolve(links.site, target, links.folder, links.paths)
    return f'<a href="{escape(links.to(path))}">{match[2]}</a>' if path is not None else match[2]


def _pictured(match: re.Match[str], links: Links) -> str:
    """An author's picture. One that the site lacks stays as it was typed."""
    words, typed = html.unescape(match["alt"]), html.unescape(match["src"])
    try:
        path = picture_path(find_picture(typed, links.site.pictures))
    except InputError:
        return html.escape(f"![{words}]({typed})", quote=False)
    return f'<img class="picture" src="{escape(links.to(path))}" alt="{escape(words)}">'


def _converted(text: str, links: Links) -> str:
    if _PLAIN_SENTENCES.fullmatch(text):
        return f"<p>{text}</p>"
    markup = PICTURE.sub(lambda match: _pictured(match, links), to_html(text))
    markup = _ONLY_PICTURES.sub('<p class="pictures">', markup)
    markup = _LINK.sub(lambda match: _relinked(match, links), _CODED_CARD.sub(r"[\1]", markup))
    return markup.replace("<table>", '<table class="typed" tabindex="0">')  # a wide one scrolls, by keyboard too


@lru_cache(maxsize=2048)
def cards(text: str) -> Markup:
    """Plain text, with its cards drawn."""
    return _with_chips(str(escape(text)))


@lru_cache(maxsize=2048)
def words(text: str, links: Links) -> Markup:
    """The coach's plain text, with cards drawn and glossary words linked."""
    return _with_chips(_with_terms(str(escape(text)), links))


@lru_cache(maxsize=2048)
def prose(text: str, links: Links, terms: bool = True) -> Markup:
    """An author's Markdown as HTML, with cards drawn and links made relative."""
    markup = _converted(text, links)
    return _with_chips(_with_terms(markup, links) if terms else markup)
