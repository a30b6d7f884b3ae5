"""What the runtime is made from. To move to a newer release, change its version and sha256 and run `make runtime`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pin:
    """One exact download: an npm package or a wheel."""

    name: str
    version: str
    sha256: str


PYTHON_VERSION = "3.14"

PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")

NUMPY = Pin("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")
NUMPY_PLATFORM = "pyemscripten_2026_0_wasm32"

LIBRARIES = (
    Pin("blinker", "1.9.0", "ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc"),
    Pin("click", "8.5.1", "8bb5376d2006950386f8c6427613334a2acadc5f559cb80e638d00b4df957e37"),
    Pin("flask", "3.1.3", "f4bcbefc124291925f1a26446da31a5178f9483862233b23c0c96a20701f670c"),
    Pin("flask-htmx", "0.4.0", "ac0ef976638bc635537a47c4ae622c91aef1e69d8bf52880aa9ae0db089ce7d2"),
    Pin("itsdangerous", "2.2.0", "c6242fc49e35958c8b15141343aa660db5fc54d4f13a1db01a3f5891b98700ef"),
    Pin("jinja2", "3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
    Pin("markdown", "3.11.4", "2e30b19cead1968f391206e184ca67dfe6805c2eb8f383fb07b4dc90f8288075"),
    Pin("markupsafe", "3.0.4", "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300"),
    Pin("pyyaml", "6.0.5", "33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041"),
    Pin("segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"),
    Pin("werkzeug", "3.1.9", "6392e50c78460ba618e5b21f08a71f59c99ce99cdc6cf6e3dd7e6ccca8754fab"),
)
# MarkupSafe and PyYAML publish only compiled wheels. Any platform's will do, because only their Python files are kept.
LIBRARY_PLATFORM = "manylinux2014_x86_64"
