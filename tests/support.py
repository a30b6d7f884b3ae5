"""Helpers that tests share."""

import html
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner
from werkzeug.serving import WSGIRequestHandler, make_server

from tutor.cli import main
from tutor.hosts.server.app import server_app, server_host

DATA = Path(__file__).parent / "data"


def app_for(site, **options):
    app = server_app(server_host(lambda: site, **options))
    app.testing = True
    return app


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def serving(wsgi_app):
    server = make_server("127.0.0.1", 0, wsgi_app, threaded=True, request_handler=_Quiet)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}/"
    finally:
        server.shutdown()
        server.server_close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serve_command(*arguments, port=0, command=(sys.executable, "-m", "tutor"), **popen):
    """The real `serve` in a process of its own. Gives the process and its address."""
    words = [*command, "serve", "--port", str(port), *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8", **popen) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def run(*arguments):
    """A command's result. An exception would be a traceback for the user, so it fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def text_of(page):
    """The words of an HTML page or response."""
    markup = page if isinstance(page, str) else page.text
    inline = re.sub(r"</?(?:span|a|strong|em)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())
