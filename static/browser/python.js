// The page's side of worker.js: asks it one thing at a time, and shows how its loading is going.
// It is made once, and outlives the pages that router.js writes into this window.
window.tutorPython ??= (() => {
  const root = new URL("../../", document.currentScript.src);
  const FAILURES = {
    offline: "The connection was lost before this page had loaded. Nothing is lost: check your signal, then try again.",
    damaged: "A part of this page arrived damaged. Check your connection, then try again.",
    gone: "This site has just been updated. Reload the page to go on from here.",
  };
  const CANNOT_RUN = "This page could not start. Close some tabs and try again, or use a newer browser.";
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let worker = null;
  let isReady = false;
  let queue = Promise.resolve();
  let progress = {};

  function notice(words, ...parts) {
    const box = document.getElementById("loading") ?? document.body.appendChild(make("aside", { id: "loading", ariaLabel: "Loading" }));
    box.replaceChildren(make("p", { textContent: words }), ...parts);
    return box;
  }
  const clearNotice = () => document.getElementById("loading")?.remove();
  function showProgress() {
    if (document.querySelector("#loading button")) return;
    const { done, total } = progress;
    const isLoading = done < total;
    const bar = make("progress", { ariaLabel: "Loading", ...(isLoading && { max: total, value: done }) });
    notice(isLoading ? `Loading, just this once: ${megabytes(done)} of ${megabytes(total)} MB` : "One moment…", bar);
  }
  const offerRetry = (failure) => new Promise((retry) => {
    const button = make("button", { className: "button", textContent: failure === "gone" ? "Reload" : "Try again" });
    button.addEventListener("click", () => (failure === "gone" ? location.reload() : retry(clearNotice())));
    notice(FAILURES[failure] ?? CANNOT_RUN, button).firstChild.setAttribute("role", "alert");
  });

  let onReply = () => {};
  function start() {
    if (worker) return;
    worker = new Worker(new URL("static/browser/worker.js", root), { type: "module" });
    worker.onerror = () => {
      worker = null;
      onReply({ failure: "offline" }); // its script did not arrive
    };
    worker.onmessage = ({ data }) => (data.progress ? showProgress((progress = data.progress)) : onReply(data));
    worker.postMessage({ root: root.href, site: tutorSite });
  }
  const send = (request, keepNow) => new Promise((resolve) => {
    onReply = resolve;
    start();
    worker.postMessage({ request: { ...request, root: root.href, things: tutorStore.things.all() }, keepNow });
  });

  async function exchange(request, { isOptional = false, keepNow = false }) {
    for (;;) {
      if (!window.tutorStore) await new Promise((ready) => addEventListener("DOMContentLoaded", ready));
      const { reply, failure } = await send(request, keepNow);
      progress = {};
      clearNotice();
      if (reply) {
        isReady = true;
        tutorStore.things.change(reply.changes);
        return reply;
      }
      worker?.terminate();
      [worker, isReady] = [null, false];
      if (isOptional) throw new Error(failure);
      await offerRetry(failure);
    }
  }

  return {
    start,
    megabytes,
    get isReady() { return isReady; },
    // The app's reply. It waits until the visitor has mended whatever failed, unless the reply `isOptional`.
    ask(request, options = {}) {
      const slow = options.isOptional ? null : setTimeout(showProgress, isReady ? 1500 : 300);
      const reply = queue.then(() => exchange(request, options)).finally(() => clearTimeout(slow));
      queue = reply.catch(() => {});
      return reply;
    },
  };
})();
