"""A browser compiles a built site's code on its first visit, and keeps it. This hands that on to other browsers."""

import base64

from filelock import FileLock

_FILE = "compiled.bin"
_CACHE = 'await caches.open("spades-tutor.files.1:/cards/")'
_MAKE = f"""async (key) => {{
  await tutorPython.ask({{ prepare: true }}, {{ keepNow: true }});
  return (await (await ({_CACHE}).match(key)).bytes()).toBase64();
}}"""
_KEEP = f"async (key) => ({_CACHE}).put(key, await fetch('/{_FILE}'))"


def give_compiled_code(context, host):
    """For the bundled site in the host's `cards` folder."""
    (app,) = host.folder.glob("cards/static/packs/app-*")
    key, file = f"/cards/static/packs/{app.name}?compiled", host.folder / _FILE
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            with context.browser.new_page() as page:
                page.goto(f"{host.address}cards/rules/")
                file.write_bytes(base64.b64decode(page.evaluate(_MAKE, key)))
    with context.new_page() as page:
        page.goto(host.address)  # outside the site, so that none of its scripts has run yet
        page.evaluate(_KEEP, key)
