"""Running the app under waitress."""

import ctypes
import errno
import logging
import platform
import socket
from wsgiref.types import WSGIApplication

from waitress.adjustments import Adjustments

from tutor.hosts.server.connections import IDLE_SECONDS, SparingServer, connection_limit
from tutor.hosts.server.network import is_everywhere
from tutor.hosts.server.thinking import ADMITTED
from tutor.web.guards import MAX_BODY

THREADS = ADMITTED + 4
"""A request that waits to think holds a thread, and other pages need some too."""
BACKLOG = 4096
"""How many connections the system may hold until we take them. Some systems grant fewer."""
_M_ARENA_MAX = -8


class CannotListen(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens on `host`. On `::` it takes IPv4 too, where the system allows that."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        takes_both = family == socket.AF_INET6 and is_everywhere(host) and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=takes_both)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use. Stop what is using it, or pick another with --port."
            ) from None
        if number == errno.EACCES:
            raise CannotListen(f"You may not use port {port}. Pick one above 1023 with --port.") from None
        raise CannotListen(f'"{host}" is not an address of this computer. Leave out --host, or use --share.') from None


def server_for(app: WSGIApplication, listener: socket.socket, limit: int) -> SparingServer:
    """A server that holds at most `limit` connections."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a class answering at once is no cause for alarm
    settings = Adjustments(
        threads=THREADS,
        backlog=BACKLOG,
        max_request_body_size=MAX_BODY * 2,  # a little over our own limit, which has the kinder message
        max_request_header_size=32_000,
        clear_untrusted_proxy_headers=False,  # none is believed, but one shows that a visitor is not the author
        channel_timeout=IDLE_SECONDS,
    )
    return SparingServer(app, listener, settings, limit)


def _share_one_heap() -> None:
    """glibc keeps a heap of megabytes for each thread, so that none waits for another. Python's take turns anyway."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def run(app: WSGIApplication, listener: socket.socket) -> None:
    _share_one_heap()
    server_for(app, listener, connection_limit()).run()
