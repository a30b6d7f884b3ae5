// The placement test: keeps each first answer, and on /placement/ says where to start.
(() => {
  const answersTo = (part) => ({ ...tutorProgress.read("placement")[part] });
  const keep = (part, answers) => tutorStore.write(tutorProgress.keyOf("placement"), { ...tutorProgress.read("placement"), [part]: answers });

  // A skipped question can still be answered. An answered one cannot be answered again.
  function mark(outcome) {
    const { placement: part, step } = document.getElementById("player").dataset;
    if (["right", "missed"].includes(answersTo(part)[step])) return;
    keep(part, { ...answersTo(part), [step]: outcome });
  }

  function watchQuestion() {
    const outcome = { solved: "right", missed: "missed" }[document.getElementById("player").dataset.status];
    if (outcome) mark(outcome);
    const skip = document.getElementById("skip");
    if (skip && outcome) Object.assign(skip, { textContent: "Next", className: "button primary" });
    document.getElementById("retry")?.classList.remove("primary"); // a second try does not count
  }

  function showPart(item, isOpen) {
    const questions = item.dataset.questions.split(" ");
    const answers = answersTo(item.dataset.part);
    const right = questions.filter((id) => answers[id] === "right").length;
    const next = questions.find((id) => !Object.hasOwn(answers, id));
    const isPassed = !next && right >= Number(item.dataset.passMark);
    const link = item.querySelector("a");
    link.hidden = !isOpen || !next;
    link.classList.toggle("primary", isOpen);
    if (next && next !== questions[0]) Object.assign(link, { href: link.href.replace(/[^/]*$/, `${next}.html`), textContent: "Go on" });
    if (!next) item.querySelector(".result").textContent = `${right} of ${questions.length} right. ${isPassed ? "✓ You can skip this unit." : "This unit is worth taking."}`;
    item.classList.toggle("done", isPassed);
    return { isPassed, isOver: !next };
  }

  function showTest() {
    let result = { isPassed: true, isOver: true };
    for (const item of document.querySelectorAll("[data-part]")) {
      const isOpen = result.isPassed;
      item.hidden = !isOpen && result.isOver;
      const shown = showPart(item, isOpen);
      if (!isOpen) continue;
      result = shown;
      const unit = tutorCourse.units.find(({ lessons }) => lessons.includes(item.dataset.part));
      if (result.isPassed) tutorProgress.change((progress) => { for (const name of unit.lessons) tutorProgress.lessonIn(progress, name).placed = true; });
    }
    const panel = document.getElementById("placed");
    const lesson = tutorCourse.course.map((name) => tutorCourse.standing(name)).find(({ isFinished }) => !isFinished);
    panel.hidden = !result.isOver;
    document.getElementById("about-the-test").hidden = result.isOver;
    panel.querySelector("h2").textContent = lesson ? `Start at “${lesson.title}”` : "You know the whole course";
    if (lesson) Object.assign(panel.querySelector("a"), { href: lesson.resume, textContent: "Start there" });
  }

  if (document.getElementById("player")) {
    watchQuestion();
    document.addEventListener("htmx:afterSettle", watchQuestion);
    document.addEventListener("click", ({ target }) => { if (target.closest("#skip")) mark("skipped"); }, true);
  } else if (document.getElementById("placed")) {
    tutorCourse.keepShown(showTest);
    document.getElementById("test-again").addEventListener("click", () => {
      tutorStore.write(tutorProgress.keyOf("placement"), {});
      location.reload();
    });
  }
})();
