// Writing a hand with one thumb: a pad of numbers that moves on by itself, running sums, and a draft that outlives a reload.
(() => {
  const form = document.getElementById("entry");
  const { game, scored } = document.querySelector("[data-game]")?.dataset ?? {};
  const { hand, players } = form?.dataset ?? {}; // a correction has neither, and keeps no draft
  const keep = (value) => tutorStore.things.change([{ kind: "score-draft-1", id: game, value }]);
  const RELEASED_DRAFT = "spades-tutor.score-draft.1";
  if (hand && game === "first" && tutorStore.read(RELEASED_DRAFT)) {
    keep(JSON.stringify(tutorStore.read(RELEASED_DRAFT)));
    tutorStore.write(RELEASED_DRAFT, null);
  }
  let draft = null;
  try { draft = JSON.parse(tutorStore.things.all("score-draft-1").find(({ id }) => id === game).value); } catch { /* there is none */ }
  const drafted = Array.isArray(draft?.values) ? draft.values : [];
  const isForThisHand = hand && draft?.hand === hand && draft.players === players;
  // Forgotten only once it has been scored, so that a lost connection loses nothing.
  if (Number(scored) >= Number(draft?.hand)) keep(null);
  if (!form) return;

  const boxes = [...form.querySelectorAll("[data-row]")];
  const keys = document.getElementById("keys");
  const sums = document.getElementById("sums");
  const atRest = sums.textContent;
  const row = (name) => boxes.filter((box) => box.dataset.row === name);
  const sum = (some) => some.reduce((total, box) => total + (parseInt(box.value, 10) || 0), 0);
  const firstEmpty = (from) => [...boxes.slice(from), ...boxes].find((box) => !box.value);
  let current;

  const summary = () => {
    if (!hand && !current && boxes.every((box) => box.value === box.defaultValue)) return "Tap a box to change it";
    const won = sum(row("won"));
    const books = Number(form.dataset.books);
    if (won > books) return `${won} books is ${won - books} too many`;
    if (row("won").some((box) => box.value)) return `${won} of ${books} books counted`;
    const bids = row("bid");
    if (bids.some((box) => !box.value)) return atRest;
    const sides = [...new Set(bids.map((box) => box.dataset.side))].map((side) => sum(bids.filter((box) => box.dataset.side === side)));
    if (Math.min(...sides) < Number(form.dataset.board)) return `A team must bid at least ${form.dataset.board}`;
    return sides.length === 2 ? `Bids of ${sides.join(" and ")}` : `${sum(bids)} bid in all`;
  };

  const keyValue = (key) => (current?.dataset.row === "bid" ? key.dataset.bid ?? key.value : key.value);

  const moveTo = (box) => {
    current = box;
    for (const each of boxes) {
      each.classList.toggle("next", each === box);
      each.classList.toggle("long", each.value.length > 4);
    }
    for (const key of keys.children) {
      key.disabled = !box || !keyValue(key);
      if (key.value === "0") key.textContent = keyValue(key) === "nil" ? "Nil" : "0";
    }
    keys.ariaLabel = box?.ariaLabel ?? "Numbers";
    sums.textContent = summary();
  };

  const keepDraft = () => hand && keep(JSON.stringify({ hand, players, values: boxes.map((box) => box.value) }));

  keys.addEventListener("click", ({ target: key }) => {
    if (!current || !key.matches("button")) return;
    current.value = keyValue(key);
    keepDraft();
    moveTo(firstEmpty(boxes.indexOf(current)));
    if (!current) form.querySelector(".primary").focus();
  });
  form.addEventListener("focusin", ({ target }) => {
    if (boxes.includes(target)) moveTo(target);
  });
  form.addEventListener("input", ({ target }) => {
    keepDraft();
    moveTo(target);
  });

  if (isForThisHand && boxes.every((box) => !box.value)) {
    boxes.forEach((box, index) => { box.value = drafted[index] ?? ""; });
  }
  for (const box of boxes) box.inputMode = "none"; // the phone's own keyboard would cover the pad
  keys.hidden = false;
  moveTo(form.querySelector("[aria-invalid]") ?? firstEmpty(0));
})();
