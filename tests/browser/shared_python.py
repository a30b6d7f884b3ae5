"""The built site's Python, started once and lent to many tests, as the server is. It keeps nothing between requests.

It is the site's own worker, on Pyodide. Only its start is shared, and the tests that use `built` cover that.
"""

import json

from tutor.hosts.browser.app import simulates

_START = """() => {
  window.startPython = () => {
    const worker = new Worker("/cards/static/browser/worker.js", { type: "module" });
    worker.postMessage({ root: new URL("/cards/", location).href, site: tutorSite });
    let last = Promise.resolve();
    return (message) => (last = last.then(() => new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.progress || resolve(JSON.stringify(data));
      worker.postMessage(JSON.parse(message));
    })));
  };
}"""
_ASK = "([name, message]) => (window[name] ??= startPython())(message)"
_STAND_IN = """window.Worker = class {
  async postMessage(message) {
    if (message.request) this.onmessage({ data: JSON.parse(await askSharedPython(JSON.stringify(message))) });
  }
  terminate() {}
};"""


class SharedPython:
    def __init__(self, page, host):
        """For the bundled site in the host's `cards` folder."""
        self._page = page
        page.goto(host.address)
        page.add_script_tag(url="/cards/static/browser/site.js")
        page.evaluate(_START)

    def lend_to(self, context):
        context.expose_function("askSharedPython", self._ask)
        context.add_init_script(_STAND_IN)

    def _ask(self, message):
        """There are two, so that a page which should do without numpy never finds it loaded."""
        name = "withNumpy" if simulates(json.loads(message)["request"]["path"]) else "withoutNumpy"
        return self._page.evaluate(_ASK, [name, message])
