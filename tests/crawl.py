"""Following a page's links, as a browser would."""

import html
import re
from urllib.parse import urldefrag, urljoin


def links_on(path, page):
    """Each address on this site that the page links to or loads, without its fragment."""
    found = (html.unescape(link) for link in re.findall(r'<(?!use)\w+ [^>]*?\b(?:href|src)="([^"]*)"', page))
    return {urldefrag(urljoin(path, link)).url for link in found if not re.match(r"\w+:", link)}
