"""`build`: every page of the site, asked of the same app that `serve` runs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import quote
from xml.sax.saxutils import escape

from werkzeug.test import create_environ

from tutor.course.files import is_inside
from tutor.course.site import Site
from tutor.publish.errors import PublishError
from tutor.publish.output import Output
from tutor.web.app import make_app, static_paths
from tutor.web.context import Hosting
from tutor.web.templating import describe_template_error


def _file_for(path: str) -> str:
    return f"{path}index.html" if not path or path.endswith("/") else path


def _sitemap(site: Site, paths: list[str]) -> bytes:
    pages = [path for path in paths if _file_for(path) != path and not path.startswith("drills/v")]
    entries = "".join(f"<url><loc>{escape(site.address + quote(path))}</loc></url>\n" for path in pages)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()


def _pages(site: Site, paths: list[str]) -> Iterator[tuple[str, bytes]]:
    app, environ = make_app(Hosting(lambda: site, building=True)), create_environ()
    for path in paths:
        with app.request_context(environ | {"PATH_INFO": f"/{path}".encode().decode("latin-1")}):
            try:
                response = app.full_dispatch_request()
            except Exception as error:
                if (message := describe_template_error(error, site)) is None:
                    raise
                raise PublishError(message) from None
        if response.status_code != 200:
            raise PublishError(f"The page /{path} could not be made ({response.status}).")
        yield _file_for(path), response.get_data()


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
        self._output = Output(out, [*map(_file_for, self.paths), *self._extras])

    def run(self, on_page: Callable[[], object] = lambda: None) -> int:
        """The size of the site in bytes."""

        def files() -> Iterator[tuple[str, bytes]]:
            for file in _pages(self._site, self.paths):
                on_page()
                yield file
            yield from self._extras.items()

        return self._output.write(files())
