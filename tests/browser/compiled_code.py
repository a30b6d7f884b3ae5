"""A browser compiles a built site's code on its first visit, and keeps it. This hands that on to other browsers."""

import base64

from filelock import FileLock

from tests.browser.file_host import FileHost

_FILE = "compiled.bin"
_MAKE = """async ({ cache, key }) => {
  await tutorPython.ask({ prepare: true }, { keepNow: true });
  return (await (await (await caches.open(cache)).match(key)).bytes()).toBase64();
}"""
_KEEP = "async ({ cache, key, file }) => (await caches.open(cache)).put(key, await fetch(file))"


def _place(host, site):
    (app,) = (host.folder / site).glob("static/packs/app-*")
    return {"cache": f"spades-tutor.files.1:/{site}/", "key": f"/{site}/static/packs/{app.name}?compiled"}


class CompiledCode:
    def __init__(self, browser, www):
        """It is made from the bundled site, and suits any other, since Python checks each file against its source."""
        self._file = www / _FILE
        with FileLock(self._file.with_suffix(".lock")):
            if not self._file.exists():
                with FileHost(www) as host, browser.new_page() as page:
                    page.goto(f"{host.address}cards/rules/")
                    self._file.write_bytes(base64.b64decode(page.evaluate(_MAKE, _place(host, "cards"))))

    def give_to(self, context, host, site="cards"):
        """`site` is a folder of the host's."""
        if not (served := host.folder / _FILE).exists():
            served.write_bytes(self._file.read_bytes())
        with context.new_page() as page:
            page.goto(f"{host.address}no-site")  # so that none of the site's scripts has run yet
            page.evaluate(_KEEP, _place(host, site) | {"file": f"/{_FILE}"})
