"""A wheel carries everything: installed away from the checkout, it serves the course and starts a site."""

import os
import subprocess
import sys
import zipfile
from urllib.request import urlopen

from hatchling.builders.wheel import WheelBuilder

from tests.support import serve_command
from tutor.bundled import BUNDLED


def test_the_wheel_works_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(BUNDLED)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "installed")}}
    where = subprocess.check_output([sys.executable, "-c", "from tutor.bundled import *; print(BUNDLED)"], **away)
    assert where.decode().strip() == str(tmp_path / "installed" / "tutor" / "_data")
    subprocess.run([sys.executable, "-m", "tutor", "new", "club"], check=True, capture_output=True, **away)
    assert (tmp_path / "club" / "lessons" / "win-a-book.yaml").exists()
    with serve_command(**away) as (_, address):
        for path in ("lessons/bags/", "static/vendor/htmx.min.js"):
            with urlopen(address + path) as response:
                assert response.status == 200
