// /review/: what is due and what is coming, each with a link to a fresh position on its idea where there is one.
(() => {
  const { lessons, drills, make, counted, stepLink } = tutorCourse;
  const { root, today, keyOf, folderOf } = tutorProgress;
  const byId = (id) => document.getElementById(id);
  const isOnDisk = location.protocol === "file:"; // puzzles and practice need Python, which cannot run from there

  // Each way to review sets the link, and gives what to call it and the question that progress.js is to watch for.
  function byDrill(link, run, last) {
    link.href = new URL(`${run}1/${isOnDisk ? "index.html" : ""}`, root);
    tutorDrills.start(link, { last });
    return { about: "A new drill", question: folderOf(link) };
  }
  function byPuzzle(link, lesson) {
    link.href = lesson.puzzles;
    return { about: "A new puzzle", question: `puzzles/${lesson.name}` };
  }
  function byExercise(link, lesson, step, about) {
    link.href = stepLink(lesson, step);
    return { about, question: `lesson/${lesson.name}/${step}` };
  }
  function byPosition(link, review) {
    link.href = new URL(review.href, root);
    return { about: "That position again" };
  }

  // A drill asks about a whole topic, and some lessons borrow a later one's puzzles. Both wait until that has been taught.
  const isTaught = (name) => Boolean(lessons[name]) && tutorCourse.standing(name).isFinished;
  const drillOn = (idea) => Object.values(drills).find((drill) => drill.ideas.includes(idea) && isTaught(drill.after));
  function hasNewPuzzle(lesson, source) {
    const isTooSoon = source === "lesson" && lesson.theme !== lesson.name && !isTaught(lesson.theme);
    return lesson.puzzles && !isTooSoon && !isOnDisk && !tutorProgress.read("used-up")[lesson.name];
  }

  function aim(link, review) {
    const { source, name, step, href } = review;
    if (source === "drill") return byDrill(link, href?.replace(/\d+\/$/, "") ?? drills[name].run, drills[name]?.last ?? 1);
    const lesson = source !== "position" && lessons[name];
    if (lesson && hasNewPuzzle(lesson, source)) return byPuzzle(link, lesson);
    if (lesson && drillOn(name)) return byDrill(link, drillOn(name).run, drillOn(name).last);
    if (source === "lesson") return byExercise(link, lesson, step, `Exercise ${lesson.exercises.indexOf(step) + 1} again`);
    if (!lesson?.exercises?.length) return byPosition(link, review);
    return byExercise(link, lesson, lesson.exercises.at(-1 - (review.passed % lesson.exercises.length)), "An exercise on this idea");
  }

  function lead(link, review) {
    const { about, question } = aim(link, review);
    link.onclick = link.onauxclick = () => {
      if (!question) return tutorProgress.schedule(review.id, "right"); // nothing there marks an answer, so looking is the review
      const opened = tutorProgress.read("reviewing");
      delete opened[question]; // so that the latest comes last
      tutorStore.write(keyOf("reviewing"), { ...opened, [question]: { id: review.id, day: today() } });
    };
    return about;
  }

  const titleOf = ({ source, name }) => (source === "drill" ? drills[name]?.title ?? "A drill" : lessons[name]?.title ?? "A position that you missed");
  const when = ({ due }) => (due - today() === 1 ? "tomorrow" : `in ${due - today()} days`);

  function row(review) {
    const link = make("a", { className: "button" }, review.isDue ? "Review" : "Try now", make("span", { className: "unseen" }, `: ${titleOf(review)}`));
    const about = [lead(link, review), !review.isDue && when(review), review.passed && `right ${review.passed} of ${tutorProgress.GAPS.length} times`];
    const missed = review.source === "idea" && review.href && lessons[review.name] && make("a", { href: new URL(review.href, root) }, "See what you missed");
    return make("li", {}, make("div", {}, make("b", {}, titleOf(review)), make("p", {}, about.filter(Boolean).join(" · "), missed && " · ", missed)), link);
  }

  function list(id, reviews) {
    byId(id).hidden = !reviews.length;
    // Mistakes that would read the same share a row, which leads to each in turn.
    const alike = new Map();
    for (const item of reviews.map(row)) alike.set(item.textContent, [...(alike.get(item.textContent) ?? []), item]);
    for (const items of alike.values()) if (items.length > 1) items[0].querySelector("p").prepend(`${items.length} mistakes · `);
    byId(id).querySelector("ul").replaceChildren(...[...alike.values()].map(([first]) => first));
  }

  tutorCourse.keepShown(() => {
    const all = tutorCourse.reviews();
    const waiting = all.filter((review) => review.due !== null).sort((one, other) => one.due - other.due);
    // One that was opened and is still due was skipped, so it goes to the back.
    const opened = Object.values(tutorProgress.read("reviewing")).map(({ id }) => id);
    const due = waiting.filter((review) => review.isDue).sort((one, other) => opened.lastIndexOf(one.id) - opened.lastIndexOf(other.id));
    const later = waiting.filter((review) => !review.isDue);
    const learned = all.length - waiting.length;
    list("due", due);
    list("later", later);
    byId("review-status").textContent =
      due.length ? `${counted(due.length, "mistake")} to try again today.`
      : later.length ? `Nothing is due today. Come back ${when(later[0])}.`
      : "Nothing to review. When you slip in a lesson, a drill, a puzzle or a practice hand, it will come back here.";
    byId("learned").textContent = learned ? `You have learned from ${counted(learned, "mistake")} so far.` : "";
    byId("review-next").hidden = !due.length;
    if (due.length) {
      byId("review-next").textContent = `Next: ${titleOf(due[0])}`;
      lead(byId("review-next"), due[0]);
    }
    tutorCourse.offerLesson(byId("continue"), !due.length && tutorCourse.nextLesson());
  });

  // Questions that have been dealt with lead on as usual again.
  const stillDue = ([, { id }]) => tutorCourse.reviews().some((review) => review.id === id && review.isDue);
  tutorStore.write(keyOf("reviewing"), Object.fromEntries(Object.entries(tutorProgress.read("reviewing")).filter(stillDue)));
})();
