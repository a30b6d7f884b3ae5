// While a plan runs: names the item on show, and says how long the lesson has run against the plan's minutes.
(() => {
  const byId = (id) => document.getElementById(id);
  const clock = byId("clock");
  const MINUTE = 60_000;
  const STARTED = `spades-tutor.plan-started:${new URL(".", location.href).pathname}`;
  const item = () => byId("in-plan").dataset;
  let started = tutorStore.read(STARTED, "sessionStorage");
  const minutesGone = () => Math.floor((Date.now() - started) / MINUTE);

  // The part on show is taken to start now, and on time.
  function reset() {
    started = Date.now() - item().starts * MINUTE;
    tutorStore.write(STARTED, started, "sessionStorage");
  }

  function tell() {
    const [gone, { ends }] = [minutesGone(), item()];
    const words = `${gone} of ${clock.dataset.minutes} min gone${gone > ends ? `, ${gone - ends} behind` : ""}`;
    if (clock.firstElementChild.textContent !== words) clock.firstElementChild.textContent = words;
  }

  function keepUp() {
    // A clock that has run to twice the plan's length is from an earlier lesson.
    if (!started || minutesGone() > 2 * clock.dataset.minutes) reset();
    document.querySelector(".top-bar h1").textContent = item().title;
    byId("rules").textContent = item().rules;
    tell();
  }

  clock.lastElementChild.addEventListener("click", () => { reset(); tell(); });
  presenter.opened.then(() => {
    const isReload = presenter.openedAt === presenter.position().at;
    if (!byId("back") && !isReload) started = null; // the plan is being run from the top
    keepUp();
    clock.hidden = false;
    document.addEventListener("presenter:moved", keepUp);
    const ticking = setInterval(() => (clock.isConnected ? tell() : clearInterval(ticking)), 5000);
  });
})();
