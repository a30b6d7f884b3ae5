"""Fetches pinned packages with the ordinary npm and pip clients, and reads the files in them."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from tools.vendor_runtime.pins import PYTHON_VERSION, Pin

Files = dict[str, bytes]
"""The contents of files, by their paths in an archive."""


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Making the runtime needs {name}. Install Node.js, then try again.")


def npm_package(pin: Pin) -> Files:
    archive = _download(pin, [program("npm"), "pack", "--loglevel=error", f"{pin.name}@{pin.version}"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name.removeprefix("package/"): file.read() for member in tar if (file := tar.extractfile(member))
        }


def wheel(pin: Pin, platform: str) -> Files:
    pip = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    target = [f"--python-version={PYTHON_VERSION}", f"--platform={platform}"]
    return unzip(_download(pin, [*pip, *target, f"{pin.name}=={pin.version}"]))


def unzip(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {entry.filename: opened.read(entry) for entry in opened.infolist() if not entry.is_dir()}


def _download(pin: Pin, command: list[str]) -> bytes:
    """Runs a command that saves one file in the current folder, and gives that file if it is the pinned one."""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{pin.name} {pin.version} could not be downloaded.\n{done.stderr}")
        (file,) = Path(folder).iterdir()
        archive = file.read_bytes()
    found = hashlib.sha256(archive).hexdigest()
    if found != pin.sha256:
        sys.exit(f"{file.name} has the sha256 {found}, but pins.py expects {pin.sha256}.")
    return archive
