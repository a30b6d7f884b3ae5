// /homework/: what the teacher's link set, how far it has got, and the code that hands it in. See docs/formats.md.
(() => {
  const { lessons, make, standing, stepLink } = tutorCourse;
  const { marksOf, isSolved, asText } = tutorMarks;
  const byId = (id) => document.getElementById(id);
  const KEPT = "set-homework";
  let current = "";

  // A list for each class, the one last used last. Without a link there is one, for no class.
  const sound = (list) => ({ name: "", at: -1, personal: "", ...list, lessons: Array.isArray(list?.lessons) ? list.lessons : [] });
  const lists = () => tutorProgress.read(KEPT);
  const list = () => sound(lists()[current]);
  function change(edits) {
    const all = lists();
    const changed = { ...sound(all[current]), ...edits };
    delete all[current];
    tutorStore.write(tutorProgress.keyOf(KEPT), { ...all, [current]: changed });
  }

  function complain(words) {
    Object.assign(byId("link-problem"), { textContent: words, hidden: !words });
  }

  function readLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    complain("");
    byId("scanned").hidden = !link.has("code");
    byId("at-home").hidden = link.has("code");
    byId("scanned").querySelector(".long-code").textContent = link.get("code");
    if (!link.has("v")) return;
    if (link.get("v") !== "1") return complain("That link is from a newer Spades Tutor. Reload this page while you are online.");
    if (!link.get("class") || !/^\d+$/.test(link.get("at"))) return complain("That link is cut short. Ask your teacher for it again.");
    current = `class-${link.get("class")}`;
    const at = Number(link.get("at"));
    const set = { at, name: link.get("name") ?? "", lessons: link.get("set")?.split(".") ?? [], isOwnChoice: false };
    change({ ...(at >= list().at && set), personal: link.get("me")?.replace(/(.{4})(?=.)/g, "$1-") ?? list().personal });
    if (!lists()[current]) return complain("This browser is not keeping your work: it may be full, or private. Use another.");
    history.replaceState(history.state, "", location.pathname); // the personal code should not stay on show
  }

  const stepsOf = (name) => (lessons[name].exercises.length ? lessons[name].exercises : ["recap"]);
  const marksIn = (name) => marksOf(name, stepsOf(name));

  function lessonItem(name) {
    if (!lessons[name]) return make("li", {}, make("p", {}, `“${name}” is not on this site. Tell your teacher.`));
    const marks = marksIn(name);
    const solved = marks.filter(([, mark]) => isSolved(mark)).length;
    const shown = marks.filter(([, mark]) => mark === "shown");
    const words = solved === stepsOf(name).length ? "✓ Done" : !marks.length ? "Not started"
      : `${solved} of ${stepsOf(name).length} solved${shown.length ? `, ${shown.length} shown` : ""}`;
    const retry = shown.length && make("p", { className: "quiet" }, "“Show me” does not count as solving. ",
      make("a", { href: stepLink(lessons[name], shown[0][0]) }, "Try it yourself"));
    return make("li", {}, make("a", { href: standing(name).resume }, lessons[name].title), make("span", {}, words), retry);
  }

  const fields = () => new URLSearchParams([
    ["personal", byId("personal").value],
    ...list().lessons.filter((name) => lessons[name]).map((name) => [`marks-${name}`, asText(marksIn(name))]),
  ]);
  let madeFrom = "";
  const dropOldCode = () => { byId("made").hidden = String(fields()) !== madeFrom; };

  function show() {
    const { name, at, lessons: set, personal, isOwnChoice } = list();
    const classes = Object.entries(lists()).filter(([id]) => id);
    byId("which-class").replaceChildren(...classes.map(([id, each], index) => new Option(each?.name || `Class ${index + 1}`, id, false, id === current)));
    byId("which-class").parentElement.hidden = classes.length < 2;
    byId("class-name").textContent = name || "Lessons";
    byId("source").textContent = isOwnChoice ? "You chose these yourself."
      : at < 0 ? "Open the link or QR code from your teacher, and your homework will be listed here."
      : `${set.length ? "From" : "Nothing was set in"} the newest link that you have opened. New homework comes with a new link.`;
    byId("set").replaceChildren(...set.map(lessonItem));
    for (const box of byId("choices").querySelectorAll("input")) box.checked = set.includes(box.value);
    byId("personal").value = personal;
    dropOldCode();
  }

  async function ask(body) {
    const url = new URL("code", location.href);
    if (window.tutorRouter) return tutorRouter.answer(url, { method: "POST", body: String(body) });
    const response = await fetch(url, { method: "POST", body });
    return { status: response.status, text: await response.text() };
  }

  byId("making").addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = fields();
    byId("not-made").textContent = "";
    const reply = await ask(body).catch(() => null);
    if (reply?.status !== 200) {
      const cause = location.protocol === "file:" ? "A code cannot be made from files on a disk. Open this site on the web."
        : "The code could not be made. Check the connection and try again. Your work is safe.";
      byId("not-made").textContent = (reply && tutorTrouble.problemIn(reply.text)) || cause;
      return;
    }
    madeFrom = String(body);
    byId("made-code").innerHTML = reply.text;
    byId("made").querySelector("[role=status]").textContent = "";
    dropOldCode();
    byId("made").focus();
    byId("made").scrollIntoView();
  });

  for (const button of document.querySelectorAll("[data-copy]")) button.addEventListener("click", async () => {
    const code = button.closest("section").querySelector(".long-code");
    getSelection().selectAllChildren(code);
    button.nextElementSibling.textContent = await tutorCopy(code.textContent) ? "Copied." : "It is selected, ready to copy.";
  });

  byId("choices").append(...Object.values(lessons).map(({ name, title }) => make("label", {}, make("input", { type: "checkbox", value: name }), ` ${title}`)));
  byId("choices").addEventListener("change", () => {
    change({ lessons: [...byId("choices").querySelectorAll(":checked")].map((box) => box.value), isOwnChoice: true });
    show();
  });
  byId("which-class").addEventListener("change", ({ target }) => {
    current = target.value;
    change({});
    show();
  });
  byId("personal").addEventListener("input", ({ target }) => {
    change({ personal: target.value });
    dropOldCode();
  });
  addEventListener("hashchange", () => {
    readLink();
    show();
  });
  current = Object.keys(lists()).at(-1) ?? "";
  readLink();
  tutorCourse.keepShown(show);
})();
