// Drills: recent results by kind, and a mix that leans toward the kinds the learner gets wrong.
(() => {
  const recent = (kind) => {
    const results = tutorProgress.load().drills[kind];
    return Array.isArray(results) ? results : [];
  };
  const misses = (results) => results.filter((result) => !result).length;

  for (const item of document.querySelectorAll("[data-drill-kind]")) {
    const results = recent(item.dataset.drillKind);
    if (results.length) item.querySelector(".result").textContent = `${results.length - misses(results)} of your last ${results.length} right`;
  }

  // A mixed drill's number fixes its kind, so choosing the next kind is choosing the next number.
  function steer() {
    const state = document.getElementById("player")?.dataset;
    if (!state?.drill) return;
    const next = document.querySelector("#player [rel=next]");
    const goTo = (number) => { next.href = next.href.replace(/\/\d+\/([^/]*)$/, `/${number}/$1`); };
    // A built site's own drills go round again, unless Python can make more.
    const last = window.tutorRouter ? Infinity : Number(state.last);
    if (!state.kinds) return goTo((state.number % last) + 1);
    const kinds = state.kinds.split(" ");
    const tickets = kinds.flatMap((kind, index) => Array(1 + misses(recent(kind))).fill(index));
    const round = (Math.floor((state.number - 1) / kinds.length) + 1) % Math.floor(last / kinds.length);
    const number = round * kinds.length + tickets[Math.floor(Math.random() * tickets.length)] + 1;
    goTo(number);
  }
  steer();
  document.addEventListener("htmx:afterSettle", steer);
})();
