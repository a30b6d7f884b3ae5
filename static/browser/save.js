// "Save for offline", on a built site's home page.
(() => {
  if (!window.tutorRouter) return;
  const { files } = tutorRouter;
  const { megabytes } = tutorPython;
  const [panel, button, bar, status] = ["offline", "save-offline", "saving", "saving-status"].map((id) => document.getElementById(id));
  if (!panel) return;
  const SAVED = "✓ Saved. The whole site now works on this device with no signal.";
  const FAILURES = {
    offline: "The connection was lost. What arrived is kept, so try again when you have signal.",
    damaged: "A part arrived damaged. Check your connection, then try again.",
    gone: "This site has just been updated. Reload the page, then try again.",
    full: "This device has no room for it. Free some space, or leave private browsing, then try again. Your games are safe.",
    insecure: "Saving needs an address that starts with https. The site still works while you have signal.",
    refused: "This browser will not save sites here. If this is a private window, use an ordinary one.",
  };

  function showSaved() {
    document.documentElement.dataset.offline = "ready";
    status.textContent = SAVED;
    button.hidden = true;
  }

  async function save() {
    if (!isSecureContext) throw new Error("insecure");
    if (!navigator.serviceWorker || !(await files.openCache())) throw new Error("refused");
    await navigator.serviceWorker.register("service-worker.js").catch((error) => {
      throw new Error(error.name === "TypeError" ? "offline" : "refused");
    });
    await files.obtainAll(files.everything, (done, total) => {
      Object.assign(bar, { max: total, value: done });
      status.textContent = `Saving: ${megabytes(done)} of ${megabytes(total)} MB`;
    }, true);
    bar.removeAttribute("value");
    status.textContent = "Checking that it works…";
    await tutorPython.ask({ prepare: true }, { isOptional: true, keepNow: true }).catch(() => { throw new Error("cannot run"); });
    await navigator.serviceWorker.ready;
    await files.markSaved();
    navigator.storage?.persist?.();
  }

  button.addEventListener("click", async () => {
    [button.disabled, bar.hidden] = [true, false];
    await save().then(showSaved, (error) => {
      const failure = error.name === "QuotaExceededError" ? "full" : error.message;
      status.textContent = FAILURES[failure] ?? "The referee could not start in this browser, so the site is not saved.";
    });
    [button.disabled, bar.hidden] = [false, true];
  });
  status.textContent = `Lessons, referee, score pad and practice, with no signal: ${megabytes(files.everything.reduce((sum, file) => sum + file.size, 0))} MB.`;
  panel.hidden = false;
  files.isSaved().then((isSaved) => isSaved && showSaved());
})();
