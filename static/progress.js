// The learner's progress, kept in this browser. The stored form is described in docs/compatibility.md.
(() => {
  const root = new URL(".", new URL(document.documentElement.dataset.root, location.href));
  const KEY = `spades-tutor.progress.1:${root.pathname}`; // sites that share a host keep apart
  const ATTEMPT = "spades-tutor.attempt";
  const record = (value) => (value && typeof value === "object" && !Array.isArray(value) ? value : {});
  const load = () => {
    const stored = record(tutorStore.read(KEY));
    return { ...stored, lessons: Object.assign(Object.create(null), record(stored.lessons)), drills: record(stored.drills) };
  };
  const lessonIn = (progress, name) => {
    const lesson = record(progress.lessons[name]);
    return (progress.lessons[name] = { ...lesson, steps: Object.assign(Object.create(null), record(lesson.steps)) });
  };
  const change = (edit) => {
    const progress = load();
    edit(progress);
    tutorStore.write(KEY, progress);
  };
  window.tutorProgress = { load };

  // An attempt runs from seeing a question to solving it, so coming Back to a solved page earns nothing.
  function track(tookHelp) {
    const state = document.getElementById("player")?.dataset;
    if (!state) return;
    const key = state.drill ? location.pathname.replace(/[^/]*$/, "") : `${state.lesson}/${state.step}`;
    const earlier = record(tutorStore.read(ATTEMPT, "sessionStorage"));
    const attempt = earlier.key === key ? earlier : { key };
    attempt.helped ||= tookHelp || "helped" in state || state.status === "missed";
    attempt.asked ||= state.status !== "solved";
    const solved = attempt.asked && state.status === "solved";
    change((progress) => {
      if (state.drill) {
        if (attempt.counted || !(solved || attempt.helped)) return;
        attempt.counted = true;
        const recent = Array.isArray(progress.drills[state.drill]) ? progress.drills[state.drill] : [];
        progress.drills[state.drill] = [...recent, attempt.helped ? 0 : 1].slice(-10);
        return;
      }
      const lesson = lessonIn(progress, state.lesson);
      progress.last = state.lesson;
      lesson.at = state.step;
      if (!("exercise" in state) || lesson.steps[state.step] === "clean") return;
      if (solved) lesson.steps[state.step] = attempt.helped ? "helped" : "clean";
      else if (attempt.helped) lesson.steps[state.step] ??= "tried";
    });
    tutorStore.write(ATTEMPT, attempt, "sessionStorage");
  }

  const words = (text) => (text || "").split(" ").filter(Boolean);

  function showLesson(item, progress) {
    const lesson = lessonIn(progress, item.dataset.courseLesson);
    const exercises = words(item.dataset.exercises);
    const solved = exercises.filter((id) => ["clean", "helped"].includes(lesson.steps[id]));
    const toReview = exercises.filter((id) => lesson.steps[id] !== "clean" && (lesson.ended || lesson.steps[id]));
    const done = solved.length === exercises.length && (exercises.length > 0 || Boolean(lesson.ended));
    if (lesson.at || lesson.ended) {
      item.classList.toggle(toReview.length ? "done" : "perfect", done);
      item.querySelector(".result").textContent =
        !done ? `${solved.length} of ${exercises.length} solved` : toReview.length ? "✓ Done" : "★ Done without help";
    }
    if (toReview.length) {
      const link = item.querySelector(".review");
      Object.assign(link, { hidden: false, href: `${item.dataset.folder}${toReview[0]}.html`, textContent: `Retry ${toReview.length} exercise${toReview.length > 1 ? "s" : ""}` });
    }
    return { item, lesson, finished: done || lesson.ended };
  }

  function showCourse() {
    const progress = load();
    const shown = [...document.querySelectorAll("[data-course-lesson]")].map((item) => showLesson(item, progress));
    const button = document.getElementById("continue");
    const last = shown.findIndex(({ item }) => item.dataset.courseLesson === progress.last);
    if (!button || last < 0) return;
    document.getElementById("reset").hidden = false;
    const next = [...shown.slice(last), ...shown].find(({ finished }) => !finished);
    if (!next) return;
    const open = next.item.querySelector(".open");
    const midway = words(next.item.dataset.steps).includes(next.lesson.at);
    Object.assign(button, {
      hidden: false,
      href: midway ? `${next.item.dataset.folder}${next.lesson.at}.html` : open.href,
      textContent: `Continue: ${open.textContent}`,
    });
    document.getElementById("start").classList.remove("gold");
    next.item.classList.add("current");
  }

  const recap = document.querySelector("[data-recap]");
  if (recap) change((progress) => { lessonIn(progress, recap.dataset.recap).ended = true; });
  track(false);
  showCourse();
  document.addEventListener("htmx:afterSettle", () => track(false));
  document.addEventListener("click", (event) => { if (event.target.closest("#show-me")) track(true); }, true);
  addEventListener("pageshow", (event) => { if (event.persisted) showCourse(); });
  document.getElementById("reset")?.addEventListener("click", () => {
    if (!confirm("Forget all your progress on this site?")) return;
    tutorStore.write(KEY, {});
    location.reload();
  });
})();
