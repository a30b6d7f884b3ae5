// Keeps the notes in step with the presenter that opened them, and passes key presses back to it.
(() => {
  if (!window.opener) return;
  const onDisk = location.protocol === "file:";
  const send = (press) => window.opener?.postMessage({ fromNotes: true, press }, onDisk ? "*" : location.origin);
  // Each lesson has its own folder. The rest of the address is no guide, since some hosts turn notes.html into notes.
  const folderOf = (address) => new URL(".", address).href;

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== window.opener || (origin !== location.origin && !onDisk)) return;
    if (data.page.startsWith(location.protocol) && folderOf(data.page) !== folderOf(location.href)) location.replace(data.page);
    document.querySelectorAll("[data-step]").forEach((step) => { step.hidden = step.dataset.step !== data.step; });
    document.getElementById("remote").hidden = false;
    const coming = document.getElementById("coming");
    if (coming.textContent !== data.coming) coming.textContent = data.coming;
  });
  onPresenterKey(send);
  document.querySelectorAll("[data-press]").forEach((button) => button.addEventListener("click", () => send(button.dataset.press)));
  send();
  setInterval(send, 1000); // a presenter that has reloaded no longer knows this window
})();
