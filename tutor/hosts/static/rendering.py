"""A site's pages, asked of the same app that `serve` runs. A large site is shared out among the processor's cores."""

import gc
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from pathlib import Path

from flask import Flask
from werkzeug.test import create_environ

from tutor.course.site.loader import load_site
from tutor.course.site.model import Site
from tutor.hosts.static.app import static_app
from tutor.hosts.static.errors import PublishError
from tutor.web.templating import TEMPLATE_ERROR

PAGES_WORTH_A_PROCESS = 1500
"""Each process has to compile the templates, and perhaps load the site, for itself."""
_MOST_PROCESSES = 4
_BATCH = 50

File = tuple[str, bytes]

_workers_app: Flask


def file_for(path: str) -> str:
    return f"{path}index.html" if not path or path.endswith("/") else path


def _pages(app: Flask, paths: list[str]) -> Iterator[File]:
    environ = create_environ()
    for path in paths:
        with app.request_context(environ | {"PATH_INFO": f"/{path}".encode().decode("latin-1")}):
            response = app.full_dispatch_request()
        if response.status_code == TEMPLATE_ERROR:
            raise PublishError(response.get_data(as_text=True))
        if response.status_code != 200:
            raise PublishError(f"The page /{path} could not be made ({response.status}).")
        yield file_for(path), response.get_data()


def _batch(paths: list[str]) -> list[File]:
    return list(_pages(_workers_app, paths))


def _end_with_the_build() -> None:
    """A build that is killed cannot stop its workers, so each watches for that itself."""

    def watch() -> None:
        if build := parent_process():
            build.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _start_worker(site: Site | Path, is_compact: bool) -> None:
    global _workers_app
    _end_with_the_build()
    gc.set_threshold(50_000)  # the site is large and lives to the end, so looking through it often is waste
    _workers_app = static_app(load_site(site) if isinstance(site, Path) else site, is_compact)


def _workers(processes: int, site: Site, is_compact: bool) -> ProcessPoolExecutor:
    """A forked worker starts with the site already proved. Where forking is not safe, each loads it from its folder."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    method, given = ("fork", site) if can_fork else ("spawn", site.root)
    return ProcessPoolExecutor(processes, get_context(method), _start_worker, (given, is_compact))


def render(site: Site, paths: list[str], is_compact: bool) -> Iterator[File]:
    processes = min(os.cpu_count() or 1, len(paths) // PAGES_WORTH_A_PROCESS, _MOST_PROCESSES)
    if processes < 2:
        yield from _pages(static_app(site, is_compact), paths)
        return
    batches = [paths[start : start + _BATCH] for start in range(0, len(paths), _BATCH)]
    pool = _workers(processes, site, is_compact)
    try:
        for files in pool.map(_batch, batches):
            yield from files
    except BrokenExecutor:
        raise PublishError("A process that was making pages stopped, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)
