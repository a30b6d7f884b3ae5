// Writing a hand with one thumb: a pad of numbers that moves on by itself, and running sums.
(() => {
  const form = document.getElementById("entry");
  if (!form) return;
  const [keys, sums, score, save] = ["keys", "sums", "score", "save"].map((id) => document.getElementById(id));
  const boxes = [...form.querySelectorAll("[data-row]")];
  const [bids, won] = ["bid", "won"].map((name) => boxes.filter((box) => box.dataset.row === name));
  const [books, board, least] = ["books", "board", "least"].map((name) => Number(form.dataset[name]));
  const byPlayer = form.querySelector('.tabs a[href$="by=player"]:not([aria-current])');
  const atRest = sums.textContent;
  const BLIND = "blind"; // which waits for its number
  const sum = (some) => some.reduce((total, box) => total + Number(box.value.match(/\d+/) ?? 0), 0);
  const isEmpty = (box) => !box.value || box.value === BLIND;
  const firstEmpty = (from) => [...boxes.slice(from), ...boxes].find(isEmpty);
  const isUnchanged = (some) => some.every((box) => box.value === box.defaultValue);
  const areBidsNew = () => !isUnchanged(bids) || "sent" in form.dataset || form.dataset.saved?.startsWith("-");
  let current;
  let filledIn; // the count that was just worked out from the other

  const summary = () => {
    if (!form.dataset.hand && !current && isUnchanged(boxes)) return "Tap a box to change it";
    if (current?.value === BLIND) return "Now tap the number that was bid blind";
    if (sum(won) > books) return `${sum(won)} books is ${sum(won) - books} too many`;
    if (won.some((box) => box.value)) return `${sum(won)} of ${books} books counted`;
    if (!bids.length || bids.some(isEmpty) || !areBidsNew()) return atRest;
    const sides = [...new Set(bids.map((box) => box.dataset.side))].map((side) => sum(bids.filter((box) => box.dataset.side === side)));
    if (Math.min(...sides) < board) return `A team must bid at least ${board}`;
    if (sum(bids) < least) return `Only ${sum(bids)} bid in all, so this hand is thrown in`;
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
    if (save) {
      save.hidden = bids.some(isEmpty) || won.some((each) => each.value) || !areBidsNew();
      score.hidden = !save.hidden;
    }
  };

  // Two sides share the books, so one count gives the other. That one may be tapped too, but must then agree,
  // or a double tap would swap the counts.
  const fillInTheRest = (box) => {
    filledIn = won.length === 2 && won.includes(box) && box !== filledIn ? won.find((each) => each !== box) : undefined;
    if (filledIn) filledIn.value = books - Number(box.value);
  };

  keys.addEventListener("click", ({ target: key }) => {
    if (!current || !key.matches("button")) return;
    const [box, value] = [current, keyValue(key)];
    if (byPlayer && value.endsWith("nil")) return byPlayer.click(); // a nil is one player's
    const isBlindBid = box.value === BLIND && Number(value) > 0;
    box.value = isBlindBid ? `${BLIND} ${value}` : value;
    const partner = bids.find((each) => each !== box && each.dataset.side === box.dataset.side);
    if (isBlindBid && partner) partner.value = "-";
    fillInTheRest(box);
    box.dispatchEvent(new Event("input", { bubbles: true }));
    const next = firstEmpty(boxes.indexOf(box));
    moveTo(next ?? (box === won[0] ? filledIn : undefined));
    if (!next) score.focus();
  });
  form.addEventListener("focusin", ({ target }) => {
    if (!boxes.includes(target)) return;
    filledIn = undefined;
    moveTo(target);
  });
  form.addEventListener("input", ({ target }) => {
    if (boxes.includes(target)) moveTo(target);
  });

  for (const box of boxes) box.inputMode = "none"; // the phone's own keyboard would cover the pad
  keys.hidden = false;
  save?.classList.add("primary");
  moveTo(form.querySelector("[data-row][aria-invalid]") ?? firstEmpty(0));
})();
