"""Small sites written to a folder for a test."""

from textwrap import dedent, indent
from unittest.mock import patch

from tests.support import DATA, run
from tutor.course.model.states import Address, state_at
from tutor.course.site.check import check_site
from tutor.course.site.loader import load_site
from tutor.hosts.features import PAGE_PATHS

SAMPLE = (DATA / "format-1.yaml").read_text("utf-8")
EVERY_TASK = (DATA / "every-task.yaml").read_text("utf-8")
CONTENT = "title: Club\nbooks: []\nunits:\n  - title: One\n    lessons: [one]\n"
DEAL = "deal: {north: 9H 4C 3D, east: JH QC 8D, south: KH 2H AC, west: 7H 6C 4D}"


def write_site(folder, lesson=SAMPLE, content=CONTENT, **others):
    """The lesson is called `one`."""
    (folder / "lessons").mkdir(parents=True, exist_ok=True)
    files = {"content.yaml": content, "lessons/one.yaml": lesson} | {f"lessons/{n}.yaml": t for n, t in others.items()}
    for name, text in files.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def build_with_few_drills(site, out, *options):
    """Drills are most of a small site's build, so this makes one of each kind and two rounds of the mix."""
    with patch.multiple("tutor.features.drills.views", _BATCH=1, _MIXED_ROUNDS=2):
        assert run("build", site, "--out", out, *options).exit_code == 0
    return out


def steps(text):
    """A lesson whose first step is on line 3. DEAL stands for a small deal."""
    return "title: Test\nsteps:\n" + indent(dedent(text).strip("\n"), "  ").replace("DEAL", DEAL) + "\n"


def problems_of(folder, *files, **others):
    return check_site(load_site(write_site(folder, *files, **others)), PAGE_PATHS)


def lesson_of(folder, text):
    site = load_site(write_site(folder, text))
    assert not site.problems, site.problems[0]
    return site.lessons["one"]


def state_of(lesson, address):
    return state_at(lesson, Address.parse(str(address)))


def drawing(width=40, height=40, inside=""):
    """An SVG picture."""
    size = f'width="{width}" height="{height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="teal"/>{inside}</svg>'


def write_static(folder, files):
    for name, text in files.items():
        path = folder / "static" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return folder
