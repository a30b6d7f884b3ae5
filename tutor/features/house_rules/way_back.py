"""The page that sent the visitor to the picker, and whether its rules are theirs."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, quote, urlencode


@dataclass(frozen=True)
class WayBack:
    path: str
    fields: list[tuple[str, str]]
    fragment: str

    @property
    def names_rules(self) -> bool:
        return any(name == "rules" for name, _ in self.fields)

    def under(self, code: str, is_saved: bool) -> str:
        """The path from the site's root. Rules in a link outrank the visitor's own, so they become `code`."""
        fields = [(name, code if name == "rules" else value) for name, value in self.fields]
        if not is_saved and not self.names_rules:
            fields.append(("rules", code))
        query = f"?{urlencode(fields)}" if fields else ""
        return quote(self.path) + query + (f"#{quote(self.fragment)}" if self.fragment else "")


def parse_way_back(wanted: str) -> WayBack | None:
    """None when `wanted` could lead off the site."""
    address, _, fragment = wanted.partition("#")
    path, _, query = address.removeprefix("/").partition("?")
    if not wanted or not re.fullmatch(r"(?:\w[\w.~-]*/)*(?:\w[\w.~-]*)?", path):
        return None
    return WayBack(path, parse_qsl(query, keep_blank_values=True), fragment)
