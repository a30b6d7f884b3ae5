"""Gathers the licence of everything in the runtime.

A wheel carries its own. Pyodide's package carries none, so notices/ holds the licences of what is compiled into it.
Compare that folder with Pyodide's and Python's lists whenever the Pyodide pin changes.
"""

import re
from pathlib import Path

from tools.vendor_runtime.downloads import Files
from tools.vendor_runtime.pins import PYODIDE, Pin

NOTICES = Path(__file__).parent / "notices"
_LICENCE_FILE = re.compile(r"[^/]+\.dist-info/(?:licenses/|(?=LICENSE))(.+)")
_RULE = "=" * 79

_INTRODUCTION = f"""\
Licences of the Python runtime

These files hold Pyodide, Python, numpy and several Python libraries. Unused
modules are left out, and the rest are compiled to bytecode. Their code is not
changed.

Pyodide is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide/tree/{PYODIDE.version}
That source includes its patches to Python and Emscripten.

Pyodide also includes hiwire, a library by its own authors. Its source and its
terms are at https://github.com/pyodide/hiwire
Those terms are not copied here.
"""


def all_licences(python_version: str, wheels: dict[Pin, Files]) -> str:
    notices = {file.stem: file.read_text(encoding="utf-8") for file in NOTICES.glob("*.txt")}
    sections = {
        f"pyodide {PYODIDE.version}": notices.pop("pyodide"),
        f"python {python_version}": notices.pop("python"),
    }
    sections |= {f"{name}, in Pyodide": text for name, text in sorted(notices.items())}
    sections |= {f"{pin.name} {pin.version}": _licences_in(files) for pin, files in wheels.items()}
    return _INTRODUCTION + "".join(f"\n{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in sections.items())


def _licences_in(wheel: Files) -> str:
    texts = {found[1]: data.decode() for path, data in wheel.items() if (found := _LICENCE_FILE.fullmatch(path))}
    return "\n".join(f"--- {name} ---\n\n{text.rstrip()}\n" for name, text in sorted(texts.items()))
