// What has been typed for the hand in play, until it is scored. Each hand of each game has a draft of its own.
(() => {
  const KIND = "score-draft-2";
  const RELEASED = "spades-tutor.score-draft.1";
  const { game, written } = document.querySelector("[data-game]")?.dataset ?? {};
  if (!game) return;
  const { things } = tutorStore;
  const id = `${game}.${written}`;

  // Forgotten only once its hand has been scored, so that a lost connection loses nothing.
  const isScored = (draft) => draft.id.startsWith(`${game}.`) && Number(draft.id.split(".")[1]) < Number(written);
  things.change(things.all(KIND).filter(isScored).map((draft) => ({ ...draft, value: null })));

  const form = document.querySelector("#entry[data-hand]"); // a correction keeps no draft
  if (!form) return;
  const { hand, players, saved, by } = form.dataset;
  const boxes = [...form.querySelectorAll("[data-row]")];
  const names = [...boxes.map((box) => box.name), "renege", "penalty"];

  // A draft that was typed over other saved bids is out of date.
  const drafted = () => {
    try {
      const draft = JSON.parse(things.all(KIND).find((each) => each.id === id).value);
      return draft.saved === saved ? draft : {};
    } catch {
      return {};
    }
  };
  const keep = (by, fields) => things.change([{ kind: KIND, id, value: JSON.stringify({ saved, by, fields: { ...drafted().fields, ...fields } }) }]);

  // The first release kept one draft, by player, with partners side by side.
  const released = tutorStore.read(RELEASED);
  if (released?.hand === hand && released.players === players && Array.isArray(released.values)) {
    const seats = form.dataset.seats.split(" ");
    const fields = ["bid", "won"].flatMap((row) => seats.map((seat) => `${row}-${seat}`));
    keep("player", Object.fromEntries(fields.map((name, index) => [name, released.values[index] ?? ""])));
    tutorStore.write(RELEASED, null);
  }

  // A hand that was begun by team opens by team, and likewise by player, unless the link says which.
  const openAsBegun = () => {
    const [address, otherTab] = [new URL(location.href), form.querySelector(".tabs a:not([aria-current])")];
    if (!otherTab || address.searchParams.has("by") || (drafted().by ?? by) === by) return;
    address.searchParams.set("by", drafted().by);
    history.replaceState(history.state, "", address); // so that Back does not land here, only to be sent on again
    Object.assign(otherTab, { href: address }).click();
  };

  const field = (name) => form.elements[name];
  if (!("sent" in form.dataset)) {
    openAsBegun();
    const draft = { ...drafted().fields };
    const isAsking = document.getElementById("mishaps").open; // then the referee has said what the penalty is
    for (const name of names.filter((each) => each in draft && !(isAsking && each === "penalty"))) {
      if (field(name).type !== "radio") field(name).value = draft[name];
    }
    if (draft.renege && draft.renege !== "none") document.getElementById("mishaps").open = true;
  }
  form.addEventListener("input", () => keep(by, Object.fromEntries(names.map((name) => [name, field(name).value]))));
})();
