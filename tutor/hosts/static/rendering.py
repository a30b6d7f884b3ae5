"""A site's pages, asked of the same app that `serve` runs. A large site is shared out among the processor's cores."""

import gc
import os
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

from flask import Flask
from werkzeug.test import create_environ

from tutor.course.site.loader import load_site
from tutor.course.site.model import Site
from tutor.hosts.app import make_app
from tutor.hosts.static.errors import PublishError
from tutor.web.host import Hosting
from tutor.web.templating import describe_template_error

PAGES_WORTH_A_PROCESS = 1500
"""Each process has to load the site for itself."""
_MOST_PROCESSES = 4
_BATCH = 50

File = tuple[str, bytes]


def file_for(path: str) -> str:
    return f"{path}index.html" if not path or path.endswith("/") else path


def _app_for(site: Site) -> Flask:
    return make_app(Hosting(lambda: site, building=True))


def _pages(site: Site, app: Flask, paths: list[str]) -> Iterator[File]:
    environ = create_environ()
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
        yield file_for(path), response.get_data()


@cache
def _workers_site(root: Path) -> tuple[Site, Flask]:
    gc.set_threshold(50_000)  # the site is large and lives to the end, so looking through it often is waste
    site = load_site(root)
    return site, _app_for(site)


def _batch(root: Path, paths: list[str]) -> list[File]:
    return list(_pages(*_workers_site(root), paths))


def render(site: Site, paths: list[str]) -> Iterator[File]:
    processes = min(os.cpu_count() or 1, len(paths) // PAGES_WORTH_A_PROCESS, _MOST_PROCESSES)
    if processes < 2:
        yield from _pages(site, _app_for(site), paths)
        return
    batches = [paths[start : start + _BATCH] for start in range(0, len(paths), _BATCH)]
    pool = ProcessPoolExecutor(processes, get_context("spawn"))
    try:
        for files in pool.map(_batch, [site.root] * len(batches), batches):
            yield from files
    except BrokenExecutor:
        raise PublishError("A process that was making pages stopped, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)
