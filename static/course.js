// Where the learner stands: in each lesson, in the course and with reviews. It marks the lessons that a page lists.
(() => {
  const { units, lessons, drills } = JSON.parse(document.getElementById("catalogue").textContent);
  for (const [name, lesson] of Object.entries(lessons)) lesson.name = name;
  [lessons, drills].forEach((byName) => Object.setPrototypeOf(byName, null));
  const course = units.flatMap((unit) => unit.lessons);
  const counted = (number, word) => `${number} ${word}${number === 1 ? "" : "s"}`;
  const stepLink = (lesson, step) => lesson.href.replace(/[^/]*$/, `${step}.html`);

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter(Boolean));
    return element;
  }

  function standing(name, progress = tutorProgress.load()) {
    const lesson = lessons[name];
    const { steps: marks, at, ended, placed } = tutorProgress.lessonIn(progress, name);
    const unsolved = lesson.exercises.filter((id) => !["clean", "helped"].includes(marks[id]));
    const isDone = !unsolved.length && (lesson.exercises.length > 0 || Boolean(ended));
    const isStarted = Boolean(at || ended || Object.keys(marks).length);
    const place = isDone ? null : !ended && lesson.steps.includes(at) ? at : isStarted ? unsolved[0] : null;
    return {
      ...lesson, marks, isDone, isStarted,
      solved: lesson.exercises.length - unsolved.length,
      toRetry: lesson.exercises.filter((id) => marks[id] !== "clean" && (ended || Object.hasOwn(marks, id))),
      isEnded: Boolean(ended),
      isFinished: isDone || Boolean(placed),
      resume: place ? stepLink(lesson, place) : lesson.href,
    };
  }

  // The lesson to go on with: the last one opened or the next unread one, and then any with skipped exercises.
  function nextLesson() {
    const progress = tutorProgress.load();
    const all = course.map((name) => standing(name, progress));
    const last = course.includes(progress.last) ? course.indexOf(progress.last) : Math.max(0, all.findLastIndex((lesson) => lesson.isStarted));
    const isUnderWay = (lesson) => lesson.name === progress.last && !lesson.isDone && !lesson.isEnded;
    const inTurn = [...all.slice(last), ...all];
    return inTurn.find((lesson) => isUnderWay(lesson) || !(lesson.isFinished || lesson.isEnded)) ?? all.find((lesson) => !lesson.isFinished);
  }

  // Every review that this site can still give. A slip from before reviews were kept is due at once.
  function reviews() {
    const progress = tutorProgress.load();
    const kept = tutorProgress.reviews.all();
    const slips = [...new Set([...course, ...Object.keys(lessons)])].flatMap((name) => {
      const { exercises, marks } = standing(name, progress);
      return exercises.filter((id) => ["tried", "helped"].includes(marks[id])).map((id) => `lesson/${name}/${id}`);
    });
    const unscheduled = slips.filter((id) => !tutorProgress.reviews.get(id)).map((id) => ({ id, passed: 0, due: 0, at: 0, missed: true }));
    return [...unscheduled, ...kept].flatMap((review) => {
      const [source, name, step] = review.id.split("/");
      const isOnOffer = { lesson: lessons[name]?.exercises.includes(step), drill: drills[name], idea: lessons[name]?.exercises.length }[source];
      const isDue = review.due !== null && review.due <= tutorProgress.today();
      return isOnOffer || (source !== "lesson" && review.href) ? [{ ...review, source, name, step, isDue }] : [];
    });
  }

  function offerLesson(button, lesson) {
    button.hidden = !lesson;
    if (lesson) Object.assign(button, { href: lesson.resume, textContent: `Continue: ${lesson.title}` });
  }

  function showLesson(item) {
    const lesson = standing(item.dataset.courseLesson);
    const { isDone, toRetry } = lesson;
    item.classList.toggle("done", lesson.isFinished);
    item.querySelector(".result").textContent =
      isDone ? (toRetry.length ? "✓ Done" : "★ Done without help")
      : lesson.isFinished ? "✓ Tested out"
      : lesson.isStarted && lesson.exercises.length ? `${lesson.solved} of ${lesson.exercises.length} solved`
      : counted(lesson.exercises.length, "exercise");
    item.querySelector(".open")?.setAttribute("href", lesson.resume);
    const retry = item.querySelector(".review");
    retry.hidden = !toRetry.length;
    if (toRetry.length) Object.assign(retry, { href: `${item.dataset.folder}${toRetry[0]}.html`, textContent: `Retry ${counted(toRetry.length, "exercise")}` });
  }

  // Runs `show` now, and whenever the page may be out of date: after Back, another tab's work or a night left open.
  function keepShown(show) {
    show();
    addEventListener("pageshow", (event) => event.persisted && show());
    let waiting;
    addEventListener("storage", ({ key }) => {
      if (key && !/^spades-tutor\.(progress|review|result|placement)\./.test(key)) return;
      clearTimeout(waiting); // a merge in another tab writes thousands of keys
      waiting = setTimeout(show, 100);
    });
    document.addEventListener("visibilitychange", () => document.hidden || show());
    document.addEventListener("tutor:merged", show);
  }

  window.tutorCourse = {
    units, lessons, drills, course, counted, make, stepLink, standing, nextLesson, reviews, offerLesson, keepShown,
    isFinished: () => course.length > 0 && course.every((name) => standing(name).isFinished),
    hasBegun: () => course.some((name) => standing(name).isStarted || standing(name).isFinished),
  };
  if (location.protocol === "file:") {
    document.getElementById("try-it-out")?.remove(); // Python cannot run from disk
    // No page can test for this, since it cannot see another file's storage.
    if (navigator.userAgent.includes("Firefox/")) {
      const textContent = "Firefox cannot carry your progress from page to page in a site opened from a folder. " +
        "The lessons still work. To keep progress, open the site from a web address, or in Chrome or Edge.";
      document.querySelector("main .page")?.prepend(make("p", { id: "forgets", className: "panel", textContent }));
    }
  }
  keepShown(() => document.querySelectorAll("[data-course-lesson]").forEach(showLesson));
})();
