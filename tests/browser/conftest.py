import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from tests.browser import chromium
from tests.browser.compiled_code import CompiledCode
from tests.browser.file_host import FileHost
from tests.browser.shared_python import SharedPython
from tests.browser.support import PHONE
from tests.support import serving

PATIENCE_MS = 60_000  # Python's first start in a browser takes seconds, and far more on a busy machine
expect.set_options(timeout=PATIENCE_MS)
# A test is quicker than any reader, and would leave a page before its scripts had seen it.
NO_TAPS_UNTIL_SCRIPTS_HAVE_RUN = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important; }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""


def pytest_collection_modifyitems(items):
    """Marks this folder's tests as slow. The hook is given those of every folder."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    path = chromium.find(playwright)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    # In most tests Python runs too briefly to repay optimising its WebAssembly, so only what runs for long gets that.
    quick_start = "--js-flags=--wasm-tiering-budget=2000000000"
    return {**browser_type_launch_args, "executable_path": path, "args": [loopback_only, quick_start]}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "viewport": PHONE, "reduced_motion": "reduce"}


@pytest.fixture
def page(page):
    """Fails its test on any script error, or any breach of the content security policy."""
    faults = []
    page.context.set_default_timeout(PATIENCE_MS)
    page.context.add_init_script(NO_TAPS_UNTIL_SCRIPTS_HAVE_RUN)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    yield page
    assert not faults


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    """A web host's folder. It has the bundled site, compact, in `cards`."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "www"
    with FileLock(folder.with_suffix(".lock")):  # it takes a while, so the first process builds it for all
        if not (folder / "cards" / "index.html").exists():
            subprocess.run([sys.executable, "-m", "tutor", "build", "--compact", "--out", folder / "cards"], check=True)
    return folder


@pytest.fixture
def host(www):
    with FileHost(www) as host:
        yield host


@pytest.fixture
def built(host):
    """The address of the bundled site on a plain file host, under a sub-path."""
    return f"{host.address}cards/"


@pytest.fixture(scope="session")
def compiled_code(browser, www):
    return CompiledCode(browser, www)


@pytest.fixture
def visited(host, built, context, compiled_code):
    """As `built`, in a browser that has compiled the site's code before, so that Python starts sooner."""
    compiled_code.give_to(context, host)
    return built


@pytest.fixture(scope="session")
def shared_python(browser, www, compiled_code):
    with FileHost(www) as host, browser.new_context() as context:
        compiled_code.give_to(context, host)
        yield SharedPython(context.new_page(), host)


@pytest.fixture
def running(built, context, shared_python):
    """As `built`, with Python running already."""
    shared_python.lend_to(context)
    return built


@pytest.fixture(params=["server", "running"], ids=["server", "built"])
def home(request):
    """The address of the bundled site, once under each host."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["server", "running"], ids=["server", "built"])
def under_a_path(request, app):
    """As `home`, but the server too is under a sub-path."""
    if request.param == "server":
        with serving(DispatcherMiddleware(NotFound(), {"/cards": app})) as address:
            yield f"{address}cards/"
    else:
        yield request.getfixturevalue(request.param)
