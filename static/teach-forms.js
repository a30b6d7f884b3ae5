// Makes a class's plain forms safe from a double tap and from Back.
(() => {
  // A second tap would start a second class, or press whatever the reply has put in the same place.
  const PATIENCE_MS = 3000;
  let sent = {};
  document.addEventListener("submit", ({ submitter }) => { sent = { submitter, at: Date.now() }; });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("form[method=post] button");
    const isAwaitingReply = button === sent.submitter && Date.now() - sent.at < PATIENCE_MS;
    if (button && (event.detail > 1 || isAwaitingReply)) event.preventDefault();
  });

  // These pages are never stored, so Back to one that answered a form would show the browser's error. This makes it
  // an ordinary page. One with `data-unfinished` holds typing that only sending the form again can bring back.
  if (!document.querySelector("[data-unfinished]")) history.replaceState(history.state, "", location.href);
})();
