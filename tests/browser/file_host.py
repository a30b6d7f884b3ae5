"""A plain file server on loopback, such as a built site is put on. It knows nothing of the site."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", self.server.cache_control)
        super().end_headers()

    def do_GET(self):
        host, file = self.server, Path(self.translate_path(self.path))
        host.asked.append(self.path)
        if self.path.endswith(".pack"):
            host.packs_may_go.wait()
        if host.cut_short and host.cut_short in self.path:
            return self._send(200, file, lambda data: data[: len(data) // 2])
        if host.damaged and host.damaged in self.path:
            return self._send(200, file, lambda data: data[::-1])
        if not file.exists() and host.not_found_page:
            return self._send(404, host.not_found_page)
        return super().do_GET()

    def _send(self, status, file, changed=lambda data: data):
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(file.stat().st_size))
        self.end_headers()
        self.wfile.write(changed(file.read_bytes()))


class FileHost(ThreadingHTTPServer):
    """Serves until it is stopped. `cut_short` and `damaged` are parts of the names of files to spoil."""

    request_queue_size = 64
    cut_short = damaged = not_found_page = None
    cache_control = "max-age=600"  # as GitHub Pages sends

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.address, self.asked = Path(folder), f"http://127.0.0.1:{self.server_port}/", []
        self.packs_may_go = threading.Event()
        self.packs_may_go.set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, *_):
        """A browser that leaves a page hangs up in the middle of a file."""

    def stop(self):
        self.packs_may_go.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()

    def bytes_sent(self):
        """The size of the files asked for so far, on a host that compresses them."""
        paths = (self.folder / path.partition("?")[0].lstrip("/") for path in set(self.asked))
        files = {path / "index.html" if path.is_dir() else path for path in paths}
        return sum(min(len(data), len(gzip.compress(data))) for data in (f.read_bytes() for f in files if f.is_file()))
