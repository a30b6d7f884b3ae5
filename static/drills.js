// Drills: recent results by kind, questions that the learner has not seen, and a mix that leans toward their misses.
(() => {
  const { folderOf } = tutorProgress;
  const recent = (kind) => {
    const results = tutorProgress.load().drills[kind];
    return Array.isArray(results) ? results : [];
  };
  const misses = (results) => results.filter((result) => !result).length;
  const NUMBER = /(\d+)\/(index\.html)?$/;

  // Turns a link to the first unseen drill from `from` on, in strides of `stride`. A built site has only `last` of them,
  // unless Python can make more, so there it ends up at the one seen longest ago.
  function aim(link, from, last, stride = 1) {
    const dealt = tutorProgress.read("dealt");
    const run = folderOf(link).replace(NUMBER, "");
    const seenAt = (number) => dealt[`${run}${number}/`] ?? 0;
    if (window.tutorRouter) last = Math.max(last, 999_999_999);
    const onward = (number) => (number > last ? ((number - 1) % stride) + 1 : number);
    const tried = [onward(from)];
    while (seenAt(tried.at(-1)) && !tried.includes(onward(tried.at(-1) + stride))) tried.push(onward(tried.at(-1) + stride));
    const number = tried.reduce((best, other) => (seenAt(other) < seenAt(best) ? other : best));
    link.href = link.href.replace(NUMBER, `${number}/$2`);
    link.dataset.dealsDrill = "";
  }

  // A mix's kinds, in the order of teaching. For someone who is taking the course, those of later lessons are `isAhead`.
  function kindsIn(mix) {
    const { lessons } = tutorProgress.load();
    const isLearning = tutorProgress.isLearning();
    const isTaught = (lesson, lastExercise) => lesson?.ended || lesson?.placed || lesson?.steps?.[lastExercise];
    return JSON.parse(mix).map(([name, place, lesson, lastExercise]) =>
      ({ name, place, isAhead: Boolean(isLearning && lesson && !isTaught(lessons[lesson], lastExercise)) }));
  }
  const inTheMix = (kinds) => kinds.filter((kind, index) => !kind.isAhead || index === 0); // so that it is never empty

  // A mixed drill's number fixes its kind, so choosing the next kind is choosing the next number.
  function aimAfter(link, number, { last, mix }) {
    if (!mix) return aim(link, number + 1, Number(last));
    const kinds = kindsIn(mix);
    const tickets = inTheMix(kinds).flatMap(({ name, place }) => Array(1 + misses(recent(name))).fill(place));
    const nextRound = Math.ceil(number / kinds.length) * kinds.length + 1;
    aim(link, nextRound + tickets[Math.floor(Math.random() * tickets.length)], Number(last), kinds.length);
  }

  // A link that starts a run, on from the last drill that the learner saw in it. `run` has its `last` and any `mix`.
  function start(link, run) {
    const folder = folderOf(link).replace(NUMBER, "");
    const latest = Object.keys(tutorProgress.read("dealt")).findLast((drill) => drill.startsWith(folder));
    aimAfter(link, latest ? Number(latest.match(NUMBER)[1]) : link.href.match(NUMBER)[1] - 1, run);
  }
  window.tutorDrills = { start };

  const mixAsks = document.getElementById("mix-asks");
  const wholeGame = mixAsks?.textContent;
  function showKinds() {
    if (!mixAsks) return;
    for (const link of document.querySelectorAll("a[data-last]")) start(link, link.dataset);
    const kinds = kindsIn(document.querySelector("a[data-mix]").dataset.mix);
    const leavesSomeOut = inTheMix(kinds).length < kinds.length;
    mixAsks.textContent = leavesSomeOut ? "For now, the mix leaves out what later lessons teach. You can still pick any kind below." : wholeGame;
    for (const { name, isAhead } of kinds) {
      const item = document.querySelector(`[data-drill-kind=${name}]`);
      const results = recent(name);
      item.querySelector(".untaught")?.toggleAttribute("hidden", !isAhead);
      if (results.length) item.querySelector(".result").textContent = `${results.length - misses(results)} of your last ${results.length} right`;
    }
  }

  function steer() {
    const state = document.getElementById("player")?.dataset;
    if (state?.drill && !("reviewing" in state)) aimAfter(document.querySelector("#player [rel=next]"), Number(state.number), state);
  }

  showKinds();
  steer();
  document.addEventListener("htmx:afterSettle", steer);
  addEventListener("pageshow", (event) => { if (event.persisted) [showKinds, steer].forEach((show) => show()); });
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-deals-drill]");
    if (link) tutorProgress.dealtAt(folderOf(link), true);
  }, true);
})();
