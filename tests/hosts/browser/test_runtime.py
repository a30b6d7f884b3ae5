"""The vendored runtime is whole, licensed, and holds what the app imports."""

import ast
import gzip
import hashlib
import io
import json
import re
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest

from tools.vendor_runtime import pins

TUTOR = Path(__file__).parents[3] / "tutor"
RUNTIME = TUTOR / "hosts" / "browser" / "runtime"
CHECKSUMS = json.loads((RUNTIME / "checksums.json").read_text(encoding="utf-8"))

NOT_IN_THE_BROWSER = ("cli", "features/classroom", "hosts/server", "hosts/static")
# nh3 has no WebAssembly wheel, so prose is cleaned when the site is built.
ONLY_WHILE_BUILDING = {"nh3"}


def unpacked(name):
    return gzip.decompress((RUNTIME / f"{name}.pack").read_bytes())


@cache
def modules_in(pack):
    paths = zipfile.ZipFile(io.BytesIO(unpacked(pack))).namelist()
    return {path.partition(".")[0].removesuffix("/__init__").replace("/", ".") for path in paths}


def built_in_modules():
    """The WebAssembly exports a function that starts each one, except for the three that Python makes itself."""
    exported = {name.decode() for name in re.findall(rb"PyInit_(\w+)", unpacked("python"))}
    return (exported & sys.stdlib_module_names) | {"builtins", "marshal", "sys"}


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_files_are_those_in_the_checksums():
    files = [file for file in RUNTIME.glob("[!.]*") if file.name != "checksums.json"]
    assert {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files} == CHECKSUMS["files"]


def test_the_runtime_was_made_from_the_pinned_versions():
    pinned = {pin.name: pin.version for pin in (pins.PYODIDE, pins.NUMPY, *pins.LIBRARIES)}
    assert {name: version for name, version in CHECKSUMS["versions"].items() if name != "python"} == pinned


@pytest.mark.parametrize(("name", "version"), CHECKSUMS["versions"].items())
def test_every_package_has_its_licence(name, version):
    _, *parts = re.split(r"\n={79}\n(.+)\n={79}\n", (RUNTIME / "LICENSES.txt").read_text(encoding="utf-8"))
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    assert "warrant" in licences[f"{name} {version}"].lower()


def test_every_packed_library_is_a_listed_package():
    packed = {module.partition(".")[0] for module in modules_in("libraries") | modules_in("numpy")}
    assert {{"yaml": "pyyaml"}.get(name, name.replace("_", "-")) for name in packed} <= set(CHECKSUMS["versions"])


def test_everything_that_the_app_imports_is_there():
    files = [
        file for file in TUTOR.rglob("*.py") if not file.relative_to(TUTOR).as_posix().startswith(NOT_IN_THE_BROWSER)
    ]
    imported = {module for file in files for module in imports_of(file) if module.partition(".")[0] != "tutor"}
    available = modules_in("stdlib") | modules_in("libraries") | modules_in("numpy") | built_in_modules()
    made_by_other_modules = {"collections.abc", "os.path"}
    assert {"flask", "numpy"} <= imported
    assert imported - available - made_by_other_modules - ONLY_WHILE_BUILDING == set()


def test_the_downloads_stay_small():
    scripts = sum(len(gzip.compress(file.read_bytes())) for file in RUNTIME.glob("*.js"))
    packs = {file.stem: file.stat().st_size for file in RUNTIME.glob("*.pack")}
    assert packs.pop("numpy") <= 3_500_000
    assert scripts + sum(packs.values()) <= 6_300_000
