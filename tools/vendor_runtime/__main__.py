"""Writes tutor/hosts/browser/runtime/ from the pinned packages: `python -m tools.vendor_runtime`."""

import hashlib
import json
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from tools.vendor_runtime import downloads, licences, pins
from tools.vendor_runtime.downloads import Files
from tools.vendor_runtime.trimming import trimmed

HERE = Path(__file__).parent
RUNTIME = HERE.parents[1] / "tutor" / "hosts" / "browser" / "runtime"


def scripts(pyodide: Files) -> Files:
    """Pyodide's two modules, named .js because some hosts serve .mjs with the wrong type."""
    return {
        f"{name}.js": re.sub(rb"(?m)^//# sourceMappingURL=.*\n?", b"", pyodide[f"{name}.mjs"])
        for name in ("pyodide", "pyodide.asm")
    }


def packs(pyodide: Files, modules: dict[str, Files]) -> Files:
    """Has Pyodide make python.pack from its WebAssembly, and a pack from each named group of modules."""
    with tempfile.TemporaryDirectory() as pyodide_folder, tempfile.TemporaryDirectory() as packs_folder:
        write(pyodide, Path(pyodide_folder))
        Path(packs_folder, "python.wasm").write_bytes(pyodide["pyodide.asm.wasm"])
        for name, files in modules.items():
            with zipfile.ZipFile(Path(packs_folder, f"{name}.zip"), "w") as archive:
                for path, data in files.items():
                    archive.writestr(path, data)
        subprocess.run([downloads.program("node"), HERE / "packing.mjs", pyodide_folder, packs_folder], check=True)
        return {file.name: file.read_bytes() for file in Path(packs_folder).glob("*.pack")}


def checksums(versions: dict[str, str], files: Files) -> bytes:
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in sorted(files.items())}
    return json.dumps({"format": 1, "versions": versions, "files": hashes}, indent=2).encode() + b"\n"


def write(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def main() -> None:
    pyodide = downloads.npm_package(pins.PYODIDE)
    numpy = downloads.wheel(pins.NUMPY, pins.NUMPY_PLATFORM)
    libraries = {pin: downloads.wheel(pin, pins.LIBRARY_PLATFORM) for pin in pins.LIBRARIES}
    wheels = {pins.NUMPY: numpy, **libraries}
    modules = {
        "stdlib": trimmed(downloads.unzip(pyodide["python_stdlib.zip"])),
        "libraries": trimmed({path: data for wheel in libraries.values() for path, data in wheel.items()}),
        "numpy": trimmed(numpy, suffixes=(".py", ".so")),
    }
    python_version = json.loads(pyodide["pyodide-lock.json"])["info"]["python"]
    versions = {"python": python_version} | {pin.name: pin.version for pin in (pins.PYODIDE, *wheels)}

    files = scripts(pyodide) | packs(pyodide, modules)
    files["LICENSES.txt"] = licences.all_licences(python_version, wheels).encode()
    files["checksums.json"] = checksums(versions, files)
    write(files, RUNTIME)
    for name, data in sorted(files.items()):
        print(f"{name:16}{len(data):>11,} bytes")


if __name__ == "__main__":
    main()
