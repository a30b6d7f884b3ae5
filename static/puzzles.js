// Picks puzzles from the learner's record: the next one at their level, and the one for their day.
(() => {
  const { list: listed, nilLesson } = document.getElementById("puzzle-list").dataset;
  const list = JSON.parse(listed);
  const root = tutorProgress.root;
  const puzzles = list.groups.flatMap((group) => {
    const [kind, theme, level, nil, ...ids] = group.split(" ");
    return ids.map((id) => ({ id, kind, theme, level: Number(level), hasNil: nil === "nil" }));
  });
  const TOP_LEVEL = 5;
  const STEPS_A_LEVEL = 3;
  const DAYS_KEPT_FRESH = 30;
  const SEEN = `spades-tutor.puzzles-seen:${root.pathname}`;
  const resultOf = (puzzle) => tutorProgress.result(`puzzle/${puzzle.id}`);
  const isSolved = (result) => result?.outcome === "right";

  // A clean answer is a step up and a miss is two down. A puzzle far from the learner's level says nothing new.
  function learnersLevel() {
    let steps = 0;
    const level = () => 1 + Math.floor(steps / STEPS_A_LEVEL);
    for (const result of tutorProgress.results("puzzle")) {
      if (isSolved(result) && result.level >= level() - 1) steps = Math.min(steps + 1, TOP_LEVEL * STEPS_A_LEVEL - 1);
      if (result.outcome === "missed" && result.level <= level()) steps = Math.max(steps - 2, 0);
    }
    return level();
  }

  const daily = puzzles.filter((puzzle) => list.daily.includes(puzzle.level)).sort((one, other) => (one.id < other.id ? -1 : 1));
  const puzzleOfDay = (day) => daily[day % daily.length];

  // A skipped puzzle has no result, so this tab remembers it.
  const seenHere = () => [tutorStore.read(SEEN, "sessionStorage")].flat().filter(Boolean);

  const runOf = (query) => Object.fromEntries(["idea", "kind"].filter((name) => query.get(name)).map((name) => [name, query.get(name)]));
  const puzzlesIn = ({ idea, kind }) =>
    puzzles.filter((puzzle) => (!kind || puzzle.kind === kind) && (!idea || puzzle.theme === (list.near[idea] ?? idea)));

  function isUsedUp(run) {
    const seen = seenHere();
    const among = run.idea || run.kind ? puzzlesIn(run) : [];
    return among.length > 0 && among.every((puzzle) => resultOf(puzzle) || seen.includes(puzzle.id));
  }

  // /review/ has no list of puzzles, so it is told on which ideas no new one is left.
  function noteUsedUp() {
    const ideas = new Set([...puzzles.map((puzzle) => puzzle.theme), ...Object.keys(list.near)]);
    tutorStore.write(tutorProgress.keyOf("used-up"), Object.fromEntries([...ideas].map((idea) => [idea, isUsedUp({ idea })])));
  }

  // For someone who is taking the course, puzzles with a nil come last until they reach its lesson.
  function nextPuzzle(run) {
    const isNilUnknown = nilLesson && tutorProgress.isLearning() && !tutorProgress.load().lessons[nilLesson];
    const level = learnersLevel();
    const seen = seenHere();
    const lastKind = puzzles.find((puzzle) => puzzle.id === seen.at(-1))?.kind;
    const comingDays = Array.from({ length: DAYS_KEPT_FRESH }, (_, ahead) => puzzleOfDay(tutorProgress.today() + ahead));
    const unfitness = (puzzle) =>
      1000 * (seen.indexOf(puzzle.id) + 1) + 200 * Boolean(isNilUnknown && puzzle.hasNil) + 100 * comingDays.includes(puzzle) +
      2 * Math.abs(puzzle.level - level) + (puzzle.kind === lastKind) + Math.random();
    const inOrder = puzzlesIn(run).map((puzzle) => [unfitness(puzzle), puzzle]).sort(([one], [other]) => one - other).map(([, puzzle]) => puzzle);
    const others = inOrder.length > 1 ? inOrder.filter((puzzle) => puzzle.id !== seen.at(-1)) : inOrder;
    return others.find((puzzle) => !resultOf(puzzle)) ?? others[0]; // they repeat only when all have been met
  }

  function addressFor(wanted, query) {
    const run = wanted === "next" && puzzlesIn(runOf(query)).length ? runOf(query) : {};
    const puzzle = wanted === "today" ? puzzleOfDay(tutorProgress.today()) : nextPuzzle(run);
    return new URL(`puzzles/solve/?${new URLSearchParams({ id: puzzle.id, ...run })}`, root).href;
  }

  // A link is turned when it is tapped, so that it follows the record and the date of that moment.
  addEventListener("click", (event) => {
    const link = event.target.closest("[data-pick]:not(#picked), #player [rel=next]");
    if (!link || (link.rel === "next" && tutorProgress.reviewing())) return;
    const query = new URL(link.href).searchParams;
    const run = runOf(query);
    link.href = isUsedUp(run) ? new URL(`puzzles/next/?${new URLSearchParams(run)}`, root) : addressFor(link.dataset.pick ?? "next", query);
  }, true);

  function daysInARow(results) {
    const days = new Set(results.map((result) => tutorProgress.dayOf(result.at)));
    const today = tutorProgress.today();
    const last = days.has(today) ? today : today - 1;
    let run = 0;
    while (days.has(last - run)) run += 1;
    return run;
  }

  function showRecord() {
    const standing = document.getElementById("puzzle-standing");
    if (!standing) return;
    const results = tutorProgress.results("puzzle");
    const solved = results.filter(isSolved);
    const days = daysInARow(results);
    standing.hidden = !results.length;
    standing.textContent = [`Level ${learnersLevel()} of ${TOP_LEVEL}`, `${solved.length} solved`, days > 1 && `${days} days in a row`].filter(Boolean).join(" · ");
    const todays = resultOf(puzzleOfDay(tutorProgress.today()));
    document.getElementById("today").textContent = `Today's puzzle${isSolved(todays) ? " ✓ solved" : todays ? ": tried" : ""}`;
    for (const place of document.querySelectorAll("[data-solved-of]")) {
      const all = puzzlesIn({ idea: place.dataset.solvedOf }).length;
      const done = Math.min(solved.filter((result) => result.idea === place.dataset.solvedOf).length, all);
      if (done) place.textContent = `${done} of ${all} solved`;
    }
  }

  // The picked puzzle takes this page's place in the history, so Back skips it.
  function goOn(link) {
    if (document.body.classList.contains("being-made")) return; // a built page that Python is about to make afresh
    const query = new URLSearchParams(location.search);
    link.href = addressFor(link.dataset.pick, query);
    if (!puzzlesIn(runOf(query)).length) {
      document.getElementById("none-like-that").hidden = false;
    } else if (link.dataset.pick === "next" && isUsedUp(runOf(query))) {
      document.getElementById("all-seen").hidden = false;
      Object.assign(document.getElementById("once-more"), { href: link.href, hidden: false });
      Object.assign(link, { href: addressFor("next", new URLSearchParams()), textContent: "A different puzzle" });
    } else if (window.tutorRouter && tutorPython.isReady) {
      history.replaceState(null, "", link.href);
      link.click(); // the router keeps Python loaded
    } else if (!document.documentElement.classList.contains("without-python")) {
      location.replace(link.href);
    }
  }

  // A long list of books scrolls, so the keyboard must be able to reach it.
  const reachBooks = () => document.querySelector("#player .rows")?.setAttribute("tabindex", "0");
  reachBooks();
  document.addEventListener("htmx:afterSettle", reachBooks);

  const shown = document.getElementById("player")?.dataset.puzzle;
  if (shown) tutorStore.write(SEEN, [...seenHere().filter((id) => id !== shown), shown], "sessionStorage");
  noteUsedUp();
  showRecord();
  addEventListener("pageshow", (event) => { if (event.persisted) showRecord(); });
  const picked = document.getElementById("picked");
  if (picked) addEventListener("DOMContentLoaded", () => goOn(picked));
})();
