"""What the benchmarks share: a baseline server, a light client, and one way to print figures."""

import gzip
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.support import serve_command

Row = tuple[str, str, str, str]
"""A measure, its target, the result and the baseline from the same run."""

_BARE_SERVER = """
from flask import Flask
from tutor.hosts.server import network, running as server

app = Flask("bare")
app.get("/<path:path>")(lambda path: "Hello")
listener = server.listen("127.0.0.1", 0)
print(network.address(*listener.getsockname()), flush=True)
server.run(app, listener)
"""


@contextmanager
def bare_server() -> Iterator[str]:
    """The address of a bare Flask route, served just as `serve` serves the site."""
    with serve_command(command=(sys.executable, "-c", _BARE_SERVER)) as (_, address):
        yield address


def connect(address: str) -> HTTPConnection:
    return HTTPConnection(urlsplit(address).netloc)


def fetch(connection: HTTPConnection, path: str, partial: bool = True, statuses: Iterable[int] = (200,)) -> bytes:
    """The body as it came over the wire."""
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"} | ({"HX-Request": "true"} if partial else {}))
    response = connection.getresponse()
    body = response.read()
    if response.status not in statuses:
        raise RuntimeError(f"{path} gave status {response.status}")
    return body


def unpacked(body: bytes) -> str:
    return (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode()


def print_table(rows: Iterable[tuple[object, ...]], last: str = "Baseline") -> None:
    """Print rows as Markdown. `last` heads the fourth column."""
    print(f"| Measure | Target | Result | {last} |\n|---|---|---|---|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
