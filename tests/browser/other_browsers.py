"""Firefox and WebKit as Debian ships them, which Playwright cannot drive. Both take WebDriver's commands.

Run as a module, it installs them where it can.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection

PROGRAMS = {"firefox": ["firefox-esr"], "webkit": ["WebKitWebDriver", "xvfb-run", "xauth"]}
_PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"]
_PATIENCE = 120
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Refused(Exception):
    """The browser could not do it, perhaps because the page was changing."""


def missing(name):
    return [program for program in PROGRAMS[name] if not shutil.which(program)]


def _until(attempt, describe):
    deadline, why = time.monotonic() + _PATIENCE, ""
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (Refused, ConnectionRefusedError) as error:
            why = error
        time.sleep(0.1)
    raise AssertionError(f"{describe()} {why}")


class Browser:
    def __init__(self, send):
        self._send = send

    def go(self, address):
        self._send("Navigate", "url", url=address)

    def run(self, script, *args):
        return self._send("ExecuteScript", "execute/sync", script=script, args=args)

    def _wait(self, script, *args):
        def describe():
            return f"No {args} in {self.run('return location.href + document.body.innerText')}"

        return _until(lambda: self.run(script, *args), describe)

    def find(self, selector, words=""):
        """Wait until the page is still and shows such an element."""
        script = """
            const [selector, words] = arguments;
            if (document.readyState !== "complete" || document.querySelector(".htmx-request, .being-made")) return null;
            const shown = [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
            return shown.find((each) => each.textContent.includes(words)) ?? null;"""
        return self._wait(script, selector, words)

    def style(self, selector, name):
        return self.run("return getComputedStyle(arguments[0])[arguments[1]]", self.find(selector), name)

    def text(self, selector):
        return self.run("return arguments[0].textContent.trim()", self.find(selector))

    def tap(self, selector, words=""):
        def attempt():
            element = self.find(selector, words)[_ELEMENT]
            self._send("ElementClick", f"element/{element}/click", id=element)
            return True

        _until(attempt, lambda: f"Could not tap {selector} {words}")

    def type(self, selector, text):
        element = self.find(selector)[_ELEMENT]
        self._send("ElementSendKeys", f"element/{element}/value", id=element, text=text)

    def paste(self, selector, text):
        script = """
            arguments[0].value = arguments[1];
            arguments[0].dispatchEvent(new Event("input", { bubbles: true }));"""
        self.run(script, self.find(selector), text)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command, home):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(home)}, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home):
    port = _free_port()
    settings = {"marionette.port": port, "network.dns.disabled": True, "ui.prefersReducedMotion": 1}
    (home / "user.js").write_text("".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in settings.items()))
    with (
        _running(["firefox-esr", "--headless", "--marionette", "--profile", home], home),
        _until(lambda: socket.create_connection(("127.0.0.1", port), _PATIENCE), lambda: "No Firefox.") as line,
        line.makefile("rb") as replies,
    ):

        def read():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def send(name, _path, **fields):
            message = json.dumps([0, 1, f"WebDriver:{name}", fields]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = read()
            if error:
                raise Refused(error["message"])
            return result.get("value")

        read()  # its greeting
        send("NewSession", "")
        yield Browser(send)


@contextmanager
def webkit(home):
    port = _free_port()

    def post(path, fields):
        connection = HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)
        try:
            connection.request("POST", path, json.dumps(fields))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        if reply.status != 200:
            raise Refused(value)
        return value

    with _running(["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"], home):
        session = _until(lambda: post("/session", {"capabilities": {}}), lambda: "No WebKit.")["sessionId"]
        yield Browser(lambda _name, path, **fields: post(f"/session/{session}/{path}", fields))


def main():
    if any(map(missing, PROGRAMS)) and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        for command in (["update"], ["install", "-y", *_PACKAGES]):
            subprocess.run(
                ["apt-get", "-qq", *command], check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            )
    if lacking := [program for name in PROGRAMS for program in missing(name)]:
        print(f"Missing {', '.join(lacking)}. On Debian, install {' '.join(_PACKAGES)}.", file=sys.stderr)
    return 1 if lacking and os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
