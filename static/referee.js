// Keeps the referee's next question on the screen.
document.addEventListener("htmx:afterSettle", () => {
  // page.js may have tried a field that is now folded away.
  if (document.activeElement === document.body) document.querySelector("[data-announce]")?.focus({ preventScroll: true });
  const part = document.querySelector("[data-keep-in-view], [aria-invalid]");
  part?.scrollIntoView({ block: part.offsetHeight > innerHeight ? "start" : "nearest" });
});
