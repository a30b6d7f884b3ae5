// Shows the editor's replies, and what is still on its way, without moving the page or the focus under the author.
window.tutorDrawing = (() => {
  const form = document.getElementById("maker");
  const byId = (id) => document.getElementById(id);
  const TEXT_BOXES = "textarea, input:not([type])";

  const isTextBox = (control) => control.matches(TEXT_BOXES);
  // A field changes the draft. A box, such as the one to paste into, only holds something for a button to use.
  const isField = (control) => control.name.startsWith("set:");
  const boxes = () => [...form.querySelectorAll("[name]:not(button, [type=hidden])")].filter((control) => !isField(control));
  const valuesOf = (controls) => Object.fromEntries(controls.map(({ name, value }) => [name, value]));

  // A box keeps its words until its button has used them.
  function fillBoxes(sent = {}) {
    const textBoxes = boxes().filter(isTextBox);
    for (const box of textBoxes) {
      const kept = tutorSession.boxes[box.name] ?? box.value;
      if (!(box.name in sent) && box.value !== kept) box.value = kept;
    }
    tutorSession.keepBoxes(valuesOf(textBoxes));
  }

  function listDrafts() {
    if (byId("drafts")) tutorDrafts.list(byId("drafts"), tutorSession.id);
  }

  function showWaiting(queue) {
    const isMoving = queue.some((change) => change.moves);
    for (const box of form.querySelectorAll(TEXT_BOXES)) box.readOnly = isMoving; // its words would go to the wrong step
    for (const part of form.querySelectorAll("[data-needs-script]")) part.hidden = false;
    for (const button of form.querySelectorAll("button[name=do]")) button.classList.toggle("waiting", queue.some((change) => change.do === button.value));
    for (const way of ["undo", "redo"]) Object.assign(byId(`do-${way}`), { hidden: false, ariaDisabled: !tutorSession.can(way) });
    form.ariaBusy = queue.length > 0;
    form.inert = queue.some((change) => change.opens); // what is on show is not that draft
  }

  // Only the list scrolls, so that the page stays still under a finger.
  function showOpenStep() {
    const list = byId("steps");
    const [all, open] = [list, list.querySelector("[aria-current]")].map((part) => part?.getBoundingClientRect());
    if (open) list.scrollTop += Math.min(open.top - all.top, 0) + Math.max(open.bottom - all.bottom, 0);
  }

  function scrollAfter(change, isElsewhere) {
    const hasBroughtAStep = ["paste", "idea"].includes(change.do) && !byId("problem")?.matches(".illegal");
    if ((isElsewhere || hasBroughtAStep) && byId("work").getBoundingClientRect().top < 0) form.scrollIntoView();
    if (change.moves) showOpenStep();
    if (change.do) form.querySelector("#help #coach")?.scrollIntoView({ block: "nearest" });
  }

  function announce() {
    byId("announcer").textContent = ["#coach .verdict", "#turn"].map((part) => form.querySelector(part)?.textContent ?? "").join(" ");
  }

  // `unsent` holds the fields that have changed since `change` was sent.
  function draw(fresh, change, unsent) {
    const focused = document.activeElement;
    const [was, now] = [form, fresh].map(tutorSession.stateIn);
    const isStillTyping = isTextBox(focused) && !change.isRedraw && !change.moves;
    tutorMorph(form, fresh, (control) => {
      if (control.type === "hidden") return false;
      if (!isField(control)) return control.value !== change.boxes?.[control.name];
      return control.name in unsent || (control === focused && isStillTyping);
    });
    fillBoxes(change.boxes);
    listDrafts();
    if (!focused.isConnected) (byId(focused.id) ?? form.querySelector("[data-announce]")).focus({ preventScroll: true });
    scrollAfter(change, was.step !== now.step || was.stage !== now.stage);
    if (change.do) queueMicrotask(announce); // after words.js has seen the changes
  }

  return { isTextBox, isField, boxValues: () => valuesOf(boxes()), fillBoxes, listDrafts, showWaiting, draw };
})();
