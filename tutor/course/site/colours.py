"""A site's colours. Both carry white text, so both must be dark enough to read it on."""

import re

from tutor.course.reading.nodes import Node
from tutor.course.reading.problems import Report
from tutor.engine.typed import InputError, quoted, tidy

COLOUR_KEYS = {"felt": "The card table.", "accent": "Buttons, links and progress."}
NAMED_COLOURS = {
    "green": "#17654a",
    "teal": "#0f6168",
    "blue": "#1d4f91",
    "navy": "#1b2f5c",
    "purple": "#5a3591",
    "red": "#9c2230",
    "maroon": "#6d1f2c",
    "orange": "#a04a08",
    "brown": "#634428",
    "grey": "#474f58",
    "gray": "#474f58",
    "black": "#1d2025",
}
_READABLE = 4.5  # WCAG's contrast for ordinary text


def _contrast_with_white(colour: str) -> float:
    channels = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def _parse_colour(text: str) -> str:
    if code := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", text):
        return "#" + (code[1] if len(code[1]) == 6 else "".join(digit * 2 for digit in code[1]))
    if text in NAMED_COLOURS:
        return NAMED_COLOURS[text]
    if not text:
        raise InputError(
            "This colour is missing: YAML takes # as the start of a comment.", 'Put it in quotes, like "#1d4f91".'
        )
    mend = f'Use a code like "#1d4f91", or one of: {", ".join(NAMED_COLOURS)}.'
    raise InputError(f"{quoted(text)} is not a colour that a site can name.", mend)


def read_colours(node: Node, report: Report) -> dict[str, str]:
    colours = {}
    for name, value in node.fields(COLOUR_KEYS, "the colours", report, keep_blank=True).items():
        with report.at(value.line):
            colours[name] = _parse_colour(tidy(value.text()))
            if _contrast_with_white(colours[name]) < _READABLE:
                report.warn(value.line, "White text will be hard to read on this colour.", "Pick a darker one.")
    return colours
