"""Finds a browser for the tests. Run as a module, it also gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "SPADES_TUTOR_BROWSER"
MISSING = f"NO BROWSER: the browser tests cannot run. Install Chromium, or set {SETTING} to its path."
_SHELL = "chromium-headless-shell"  # the same engine without a browser's windows, which are slow to open for each test
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge")


def find(playwright):
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    downloaded = playwright.chromium.executable_path
    return os.environ.get(SETTING) or on_path or (downloaded if Path(downloaded).exists() else None)


def _installers():
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", _SHELL]]


def _works(playwright):
    from playwright.sync_api import Error

    try:
        return bool(path := find(playwright)) and not playwright.chromium.launch(executable_path=path).close()
    except Error:
        return False


def main():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        for commands in _installers():
            if _works(playwright):
                return 0
            for command in commands:
                subprocess.run(command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        if _works(playwright):
            return 0
    print("*" * 100, MISSING, "*" * 100, sep="\n", file=sys.stderr)
    return 1 if os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
