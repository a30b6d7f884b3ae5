// Keeps the referee's next question on the screen, and offers the way back to a game that is on the score pad.
(() => {
  const offerThePad = () => {
    for (const link of document.querySelectorAll("[data-needs-game]")) link.hidden = !tutorStore.things.newest("score-pad-1");
  };
  offerThePad();

  document.addEventListener("htmx:afterSettle", () => {
    offerThePad();
    // page.js may have tried a field that is now folded away.
    if (document.activeElement === document.body) document.querySelector("[data-announce]")?.focus({ preventScroll: true });
    const part = document.querySelector("[data-keep-in-view], [aria-invalid]");
    part?.scrollIntoView({ block: part.offsetHeight > innerHeight ? "start" : "nearest" });
  });
})();
