// Keeps the taps that are made while an earlier one waits for its reply, and makes each again in its turn.
// That holds behind a card picked within `data-keeps-taps`, and on a built site behind any tap that waits for Python to load.
(() => {
  const { classList } = document.documentElement;
  if (classList.contains("keeps-taps")) return; // both a page and a built site may ask for this file
  classList.add("keeps-taps");

  const CONTROL = "[hx-sync] :is(a, button)[id]";
  let taps = []; // the controls' ids, from the one being answered
  const control = (id) => document.getElementById(id);
  const mark = (isWaiting) => taps.forEach((id) => control(id)?.classList.toggle("waiting", isWaiting));
  const forget = () => {
    mark(false);
    taps = [];
  };
  const isPythonLoading = () => window.tutorRouter && !tutorPython.isReady &&
    tutorRouter.files.isTool(tutorRouter.files.pathOf(new URL(location.href)));

  addEventListener("htmx:beforeSend", ({ detail }) => {
    const event = detail.requestConfig.triggeringEvent;
    const tapped = (event?.submitter ?? event?.target)?.closest?.(CONTROL);
    if (taps.length || !tapped || !(isPythonLoading() || tapped.closest("[data-keeps-taps] .picker"))) return;
    taps = [tapped.id];
    mark(true);
  });
  addEventListener("click", (event) => {
    const tapped = event.target.closest(CONTROL);
    const isItsTurn = !event.isTrusted && tapped?.id === taps[0];
    if (!taps.length || !tapped || isItsTurn || tapped.closest("[hx-boost=false]") || event.detail === 2) return;
    event.preventDefault();
    event.stopPropagation();
    if (!taps.includes(tapped.id)) taps.push(tapped.id); // an impatient second tap is not a second move
    mark(true);
  }, true);
  addEventListener("htmx:afterSettle", () => setTimeout(() => {
    taps.shift();
    if (!taps.length || !control(taps[0])) return forget(); // if the question has changed, they no longer apply
    mark(true);
    control(taps[0]).click();
  }));
  for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout", "pagehide"]) addEventListener(name, forget);
})();
