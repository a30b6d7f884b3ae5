"""Where the picker returns to."""

import re
from urllib.parse import parse_qsl, quote, urlencode


def way_back(wanted: str, code: str) -> str | None:
    """`wanted` as a path from the site's root, or None when it could lead anywhere else.

    Rules named in a link outrank the cookie, so they are swapped for the new `code`.
    """
    address, _, fragment = wanted.partition("#")
    path, _, query = address.removeprefix("/").partition("?")
    if not wanted or not re.fullmatch(r"(?:\w[\w.~-]*/)*(?:\w[\w.~-]*)?", path):
        return None
    fields = [(name, code if name == "rules" else value) for name, value in parse_qsl(query, keep_blank_values=True)]
    return quote(path) + (f"?{urlencode(fields)}" if fields else "") + (f"#{quote(fragment)}" if fragment else "")
