"""`build`: which files a static site holds, and writing them out."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from urllib.parse import quote
from xml.sax.saxutils import escape

from tutor.course.reading.files import is_inside
from tutor.course.reading.step_ids import slug
from tutor.course.site.model import Site
from tutor.hosts.static.app import BUILT_FEATURES, NOT_FOUND, sections_of, stand_ins, static_paths
from tutor.hosts.static.errors import PublishError
from tutor.hosts.static.installing import ICON_SIZES, icon, manifest
from tutor.hosts.static.output import Output
from tutor.hosts.static.packs import PACKS, Pack, group_of, pack
from tutor.hosts.static.python_files import RUNTIME, python_files
from tutor.hosts.static.rendering import File, file_for, render
from tutor.web.assets import type_of
from tutor.web.feature import Needs

MANIFEST_NAME = "manifest.webmanifest"
_LIGHT_PICTURE_BYTES = 100_000


def _sitemap(site: Site, paths: list[str]) -> bytes:
    pages = [path for path in paths if file_for(path) != path and not path.startswith("drills/v")]
    pages = [path for path in pages if path not in stand_ins(site)]
    entries = "".join(f"<url><loc>{escape(site.address + quote(path))}</loc></url>\n" for path in pages)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()


def _is_taken(file: Path) -> bool:
    """Whether the site's owner has a 404 page of their own there, which is then left alone."""
    return file.is_file() and b"static/browser/lost.js" not in file.read_bytes()


def _is_kept_when_compact(path: str) -> bool:
    """Whether a compact site has a file for this path. It has one for each page that people link to."""
    return path.startswith("static/") or path == NOT_FOUND or (file_for(path) != path and path.count("/") <= 2)


def _heavy_pictures(site: Site) -> list[str]:
    """Each gets a pack of its own, since the referee and the other tools wait for the pack that holds the scripts."""
    sizes = {name: path.stat().st_size for name, path in site.pictures.items() if path.exists()}
    return [f"static/{name}" for name, size in sizes.items() if size > _LIGHT_PICTURE_BYTES]


class Build:
    def __init__(self, site: Site, out: Path, is_compact: bool = False) -> None:
        """Raises PublishError at once if `out` cannot be used."""
        sources = [site.root / name for name in ("lessons", "static", "templates")]
        if out.resolve() == site.root.resolve() or any(is_inside(out, source) for source in sources):
            raise PublishError(f"{out} holds the site's own files. Build into another folder, such as website.")
        self._site, self._is_compact = site, is_compact
        self.paths = [path for path in static_paths(site) if path != NOT_FOUND or not _is_taken(out / path)]
        self._loose = [path for path in self.paths if not is_compact or _is_kept_when_compact(path)]
        self._output = Output(out, map(file_for, self._loose))

    def run(self, on_page: Callable[[], object] = lambda: None) -> int:
        """Write the site, and give its size in bytes."""
        return self._output.write(self._files(on_page))

    def _files(self, on_page: Callable[[], object]) -> Iterator[File]:
        site, loose, packs = self._site, set(map(file_for, self._loose)), {}
        icons = {f"static/icon-{size}.png": icon(size, site.felt) for size in ICON_SIZES}
        made = {name: data for name, data in icons.items() if name not in loose} | {MANIFEST_NAME: manifest(site)}
        yield from made.items()
        heavy = _heavy_pictures(site)

        def group_for(path: str) -> str:
            usual = group_of(path, self._is_compact)
            return max((group for group in heavy if path.startswith(group)), key=len, default=usual)

        in_order = sorted(self.paths, key=group_for)
        for group, pages in groupby(render(site, in_order, self._is_compact), lambda file: group_for(file[0])):
            files = {name: data for name, data in made.items() if group_for(name) == group}
            for name, data in pages:
                on_page()
                files[name] = data
                if name in loose:
                    yield name, data
            packs[group] = pack(slug(group.replace("/", " "))[:80] or "home", files)
        python = python_files(site)
        yield from (*packs.values(), *python.values())
        yield f"{PACKS}LICENSES.txt", (RUNTIME / "LICENSES.txt").read_bytes()
        facts = f"self.tutorSite = {self._facts(python, packs)};\n"
        yield "static/browser/site.js", facts.encode()
        yield (
            "service-worker.js",
            f'{facts}importScripts("static/browser/files.js", "static/browser/service-worker.js");\n'.encode(),
        )
        yield ".nojekyll", b""  # or GitHub Pages would run the site through a generator of its own
        if site.address:
            yield "sitemap.xml", _sitemap(site, self._loose)

    def _facts(self, python: Mapping[str, Pack], packs: Mapping[str, Pack]) -> str:
        """What the scripts in static/browser/ know of this build, as JSON."""
        pages = [path for path in self.paths if not path.startswith("static/")]
        endings = {Path(path).suffix for path in self.paths} | {".png"}
        every_name = " ".join(file.path for file in (*python.values(), *packs.values()))
        facts = {
            "build": hashlib.sha256(every_name.encode()).hexdigest()[:16],
            "runtime": {role: file.entry for role, file in python.items()},
            "packs": [(group, packs[group].entry) for group in sorted(packs, reverse=True)],  # the longest match first
            "sections": sections_of(pages),
            "tools": [page.path for each in BUILT_FEATURES if each.needs is Needs.PYTHON for page in each.pages],
            "folders": [path for path in pages if file_for(path) != path],
            "files": [path for path in self._loose if path in pages] if self._is_compact else None,
            "types": {ending: type_of(f"x{ending}") for ending in sorted(endings - {"", ".html"})},
        }
        return json.dumps(facts, separators=(",", ":"))
