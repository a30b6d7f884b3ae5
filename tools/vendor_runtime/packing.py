"""Compiles and compresses the packs. It runs inside Pyodide, which `packing.mjs` starts.

Bytecode suits only the Python that made it. Pyodide's own zlib also makes the bytes the same on every machine.
"""

import gzip
import importlib.util
import io
import marshal
import zipfile
from pathlib import Path

# Pyodide reads its own docstrings as it starts.
KEEP_DOCSTRINGS = ("_pyodide/", "pyodide/")
UNCHECKED_HASH = (1).to_bytes(4, "little")  # a .pyc flag: do not look for the source


def bytecode(path: str, source: bytes) -> bytes:
    optimize = 0 if path.startswith(KEEP_DOCSTRINGS) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source) + marshal.dumps(code)


def compiled(sources: Path) -> bytes:
    """The same zip with bytecode in place of source. It is not compressed, so that importing inflates nothing."""
    result = io.BytesIO()
    with zipfile.ZipFile(sources) as old, zipfile.ZipFile(result, "w") as new:
        for path in sorted(old.namelist()):
            if path.endswith(".py"):
                new.writestr(zipfile.ZipInfo(f"{path}c"), bytecode(path, old.read(path)))
            else:
                new.writestr(zipfile.ZipInfo(path), old.read(path))
    return result.getvalue()


def pack_all(folder: Path) -> None:
    """Writes a .pack beside each file in the folder."""
    for file in sorted(folder.iterdir()):
        contents = compiled(file) if file.suffix == ".zip" else file.read_bytes()
        file.with_suffix(".pack").write_bytes(gzip.compress(contents, compresslevel=9, mtime=0))


if __name__ == "__main__":
    pack_all(Path("/packs"))
