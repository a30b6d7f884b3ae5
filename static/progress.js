// Records what the learner does, in this browser. The stored forms are described in docs/formats.md.
(() => {
  const root = new URL(".", new URL(document.documentElement.dataset.root, location.href));
  const keyOf = (name) => `spades-tutor.${name}.1:${root.pathname}`; // sites that share a host keep apart
  const ATTEMPT = "spades-tutor.attempt";
  const GAPS = [1, 3, 7, 21]; // days until a mistake comes back, by the reviews passed so far
  const object = (value) => Object.assign(Object.create(null), value?.constructor === Object ? value : {});
  const read = (name) => object(tutorStore.read(keyOf(name)));
  const dayOf = (time) => Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);
  const today = () => dayOf(Date.now());
  let latest = 0;
  const now = () => (latest = Math.max(Date.now(), latest + 1)); // results from one page keep their order

  function load() {
    const stored = read("progress");
    return { ...stored, lessons: object(stored.lessons), drills: object(stored.drills) };
  }
  function lessonIn(progress, name) {
    const lesson = { ...progress.lessons[name] };
    return (progress.lessons[name] = { ...lesson, steps: { ...lesson.steps } });
  }
  const isLearning = () => Object.values(load().lessons).some((lesson) => lesson?.placed || Object.keys(lesson?.steps ?? {}).length);
  // Reads just before it writes, so that another tab's work is kept.
  function change(edit) {
    const progress = load();
    edit(progress);
    tutorStore.write(keyOf("progress"), progress);
  }

  // Each result and each review has a storage key of its own.
  const entries = (name) => ({
    get: (id) => tutorStore.read(`${keyOf(name)}:${id}`),
    put: (entry) => tutorStore.write(`${keyOf(name)}:${entry.id}`, entry),
    all() {
      let keys = [];
      try { keys = Object.keys(localStorage).filter((key) => key.startsWith(`${keyOf(name)}:`)); } catch { /* storage is off */ }
      const found = keys.map((key) => tutorStore.read(key)).filter((entry) => typeof entry?.id === "string");
      return found.sort((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1));
    },
  });
  const [answers, reviews] = [entries("result"), entries("review")];

  // Eight characters that stand for any text, so that a QR code can hold many results.
  function hash(text) {
    let sum = 0n;
    for (const character of text) sum = (sum * 1_000_000_007n + BigInt(character.codePointAt(0))) % (2n ** 61n - 1n);
    return ((sum * 0x9e3779b97f4a7c15n) % 2n ** 64n / 2n ** 23n).toString(36).padStart(8, "0");
  }

  // A miss starts the gaps again, a hint repeats the review tomorrow, and a right answer that was due earns the next gap.
  function schedule(id, outcome, href) {
    const review = reviews.get(id) ?? { id, passed: 0, due: 0, at: 0, missed: outcome === "right" };
    if (outcome === "right" && (review.due === null || review.due > today())) return;
    const passed = { right: review.passed + 1, hinted: Math.min(review.passed, GAPS.length - 1), missed: 0 }[outcome];
    const due = passed === GAPS.length ? null : today() + (outcome === "right" ? GAPS[passed] : 1);
    const at = Math.max(Date.now(), review.at + 1);
    reviews.put({ id, passed, due, at, missed: review.missed || outcome === "missed", href: href ?? review.href });
  }

  // The first answer to a key stands, though a hint leaves it open. Gives whether this was news.
  function keep({ key, outcome, idea, level }) {
    const earlier = answers.get(hash(key));
    if (earlier && (earlier.outcome !== "hinted" || outcome === "hinted")) return false;
    const source = key.split("/")[0];
    if (earlier && outcome === "right") outcome = "helped";
    answers.put({ id: hash(key), source, at: now(), outcome, idea: idea || undefined, level: Number(level) || undefined });
    if (source === "drill" && ["right", "missed"].includes(outcome)) {
      change(({ drills }) => { drills[idea] = [...(Array.isArray(drills[idea]) ? drills[idea] : []), Number(outcome === "right")].slice(-10); });
    }
    document.dispatchEvent(new Event("tutor:recorded"));
    return true;
  }

  function record(result) {
    const { key, outcome, idea, href } = result;
    if (!keep(result) || outcome === "right" || !(idea || href)) return;
    schedule(key.startsWith("drill/") ? `drill/${idea}` : idea ? `idea/${idea}` : `position/${hash(key)}`, outcome, href);
  }

  function recordHand({ key, bid, books, bags }) {
    const id = hash(`hand/${key}`);
    if (!answers.get(id)) answers.put({ id, source: "hand", at: now(), bid: bid ?? undefined, books, bags });
  }

  const player = () => document.getElementById("player")?.dataset ?? {};
  const folderOf = (link) => link.pathname.slice(root.pathname.length).replace(/[^/]*$/, "");
  const folder = () => folderOf(location);
  function question() {
    const { lesson, step, drill, puzzle } = player();
    return drill ? folder() : puzzle ? `puzzle/${puzzle}` : lesson && `lesson/${lesson}/${step}`;
  }

  // The review that the question on show was opened for. /review/ asks for a question, or for any puzzle on an idea.
  function reviewing() {
    const opened = read("reviewing");
    const anyPuzzle = player().puzzle && `puzzles/${new URLSearchParams(location.search).get("idea")}`;
    if (opened[anyPuzzle]) {
      opened[question()] = opened[anyPuzzle];
      delete opened[anyPuzzle];
      tutorStore.write(keyOf("reviewing"), opened);
    }
    return opened[question()]?.day === today() ? opened[question()].id : null;
  }

  // A drill counts once for each time that it is dealt, and coming Back to it is not a new deal.
  function dealtAt(drill, isNewDeal = false) {
    const dealt = read("dealt");
    if (isNewDeal || !dealt[drill]) {
      const at = Math.max(Date.now(), ...Object.values(dealt).map((earlier) => earlier + 1));
      delete dealt[drill];
      dealt[drill] = at;
      tutorStore.write(keyOf("dealt"), Object.fromEntries(Object.entries(dealt).slice(-300)));
    }
    return dealt[drill];
  }

  // For homework: "shown" stands until they work the exercise through themselves, and "own" is any solving but the first try.
  function keepHelp(lesson, { step, status }, attempt) {
    const [mark, help] = [lesson.steps[step], lesson.help?.[step]];
    const isOwn = attempt.asked && status === "solved" && !attempt.shown && (attempt.fromStart || help !== "shown");
    const hadHelp = help || (mark ? mark !== "clean" : attempt.helped);
    const isUnsolved = (mark ?? "tried") === "tried";
    if (isOwn && hadHelp) lesson.help = { ...lesson.help, [step]: "own" };
    else if (attempt.shown && isUnsolved) lesson.help = { ...lesson.help, [step]: "shown" };
  }

  // A saved place only moves on, so looking something up never loses it.
  function keepLesson(state, attempt, outcome, isLookingUp) {
    change((progress) => {
      const lesson = lessonIn(progress, state.lesson);
      const steps = (state.steps ?? "").split(" ");
      if (!isLookingUp) {
        if (progress.last !== state.lesson && !lesson.ended) Object.assign(progress, { last: state.lesson, lastAt: Date.now() });
        if (steps.indexOf(state.step) >= steps.indexOf(lesson.at)) lesson.at = state.step;
      }
      if (!("exercise" in state)) return;
      keepHelp(lesson, state, attempt);
      if (lesson.steps[state.step] === "clean") return;
      if (attempt.asked && state.status === "solved") lesson.steps[state.step] = attempt.helped ? "helped" : "clean";
      else if (outcome && outcome !== "right" && !Object.hasOwn(lesson.steps, state.step)) lesson.steps[state.step] = "tried";
    });
  }

  function say(words) {
    const verdict = document.querySelector("#coach .verdict");
    if (verdict && !verdict.querySelector(".counts")) verdict.append(Object.assign(document.createElement("p"), { className: "counts quiet", textContent: words }));
  }

  // An attempt runs from seeing a question to leaving it, so coming Back to an answered page earns and costs nothing.
  function track(isShown = false) {
    const state = player();
    if (!question()) return;
    const earlier = object(tutorStore.read(ATTEMPT, "sessionStorage"));
    const attempt = earlier.key === question() ? earlier : { key: question(), lesson: state.lesson };
    isShown ||= state.state.endsWith(".shown");
    const isHinted = "helped" in state && !isShown;
    attempt.asked ||= state.status !== "solved";
    attempt.wasOpen ||= state.status === "open";
    attempt.shown ||= isShown;
    attempt.fromStart ||= /^[^.]+(\.way-\d+)?$/.test(state.state);
    attempt.helped ||= isShown || isHinted || state.status === "missed";
    const outcome = isShown || state.status === "missed" ? "missed" : isHinted ? "hinted" : attempt.asked && state.status === "solved" ? "right" : null;
    const isNews = outcome && attempt.wasOpen && !attempt.over && outcome !== attempt.outcome;
    const review = reviewing();

    if (review && isNews && !(outcome === "right" && attempt.helped)) schedule(review, outcome);
    if (state.lesson) {
      keepLesson(state, attempt, outcome, review || (earlier.lesson && earlier.lesson !== state.lesson));
      const isNewSlip = isNews || (!reviews.get(question()) && load().lessons[state.lesson]?.steps[state.step] === "tried"); // opened by a link
      if (!review && isNewSlip && outcome && outcome !== "right" && "exercise" in state) schedule(question(), outcome);
    } else {
      const key = state.drill ? `drill/${folder()}${dealtAt(folder())}` : question();
      const result = { key, outcome, idea: state.drill ?? state.idea, level: state.level, href: state.drill && folder() };
      if (outcome) (review ? keep : record)(result);
      const counted = answers.get(hash(key))?.outcome;
      if (isHinted && counted === "hinted") say("With a hint, a right answer counts neither for you nor against you.");
      if (isShown && counted === "missed") say("This counts as a miss, and comes back for review.");
    }
    if (isNews) Object.assign(attempt, { outcome, over: outcome !== "hinted" });
    tutorStore.write(ATTEMPT, attempt, "sessionStorage");
    if (review) leadBackToReview();
  }

  // A fresh link, since htmx has already read the old one.
  function leadBackToReview() {
    player().reviewing = "";
    for (const old of document.querySelectorAll("#player :is([rel=next], .leave):not([data-to-review])")) {
      const link = old.cloneNode(true);
      link.href = new URL(`review/${location.protocol === "file:" ? "index.html" : ""}`, root);
      link.setAttribute("hx-boost", "false");
      link.dataset.toReview = "";
      const hadFocus = old === document.activeElement;
      old.replaceWith(link);
      if (hadFocus) link.focus({ preventScroll: true });
    }
  }

  function readPage() {
    track();
    for (const { dataset } of document.querySelectorAll("[data-result]")) record(JSON.parse(dataset.result));
    for (const { dataset } of document.querySelectorAll("[data-hand^='{']")) recordHand(JSON.parse(dataset.hand));
    if (!question()) tutorStore.write(ATTEMPT, {}, "sessionStorage"); // so that a retry starts afresh
  }

  window.tutorProgress = {
    GAPS, root, keyOf, read, dayOf, today, folderOf, hash, load, lessonIn, isLearning, change, answers, reviews, schedule, reviewing, dealtAt, record, recordHand,
    result: (key) => answers.get(hash(key)),
    results: (source) => answers.all().filter((result) => result.source === source),
  };

  const recap = document.querySelector("[data-recap]");
  if (recap) change((progress) => { lessonIn(progress, recap.dataset.recap).ended = true; });
  readPage();
  document.addEventListener("htmx:afterSettle", readPage);
  addEventListener("pageshow", (event) => event.persisted && readPage());
  document.addEventListener("click", (event) => { if (event.target.closest("#show-me")) track(true); }, true);
})();
