"""`build`: which files a static site holds, and writing them out."""

from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote
from xml.sax.saxutils import escape

from tutor.course.reading.files import is_inside
from tutor.course.site.model import Site
from tutor.hosts.static.app import static_paths
from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.output import Output
from tutor.hosts.static.rendering import file_for, render


def _sitemap(site: Site, paths: list[str]) -> bytes:
    pages = [path for path in paths if file_for(path) != path and not path.startswith("drills/v")]
    entries = "".join(f"<url><loc>{escape(site.address + quote(path))}</loc></url>\n" for path in pages)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()


class Build:
    def __init__(self, site: Site, out: Path) -> None:
        """Raises PublishError at once if `out` cannot be used."""
        sources = [site.root / name for name in ("lessons", "static", "templates")]
        if out.resolve() == site.root.resolve() or any(is_inside(out, source) for source in sources):
            raise PublishError(f"{out} holds the site's own files. Build into another folder, such as website.")
        self._site = site
        self.paths = list(dict.fromkeys(static_paths(site)))
        # Without .nojekyll, GitHub Pages would run the site through a generator of its own.
        self._extras = {".nojekyll": b""} | ({"sitemap.xml": _sitemap(site, self.paths)} if site.address else {})
        self._output = Output(out, [*map(file_for, self.paths), *self._extras])

    def run(self, on_page: Callable[[], object] = lambda: None) -> int:
        """The size of the site in bytes."""

        def files() -> Iterator[tuple[str, bytes]]:
            for file in render(self._site, self.paths):
                on_page()
                yield file
            yield from self._extras.items()

        return self._output.write(files())
