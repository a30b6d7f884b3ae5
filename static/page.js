// What every page shares: the deck's colours, and keeping htmx swaps kind to keyboards, screen readers and bad connections.
(() => {
  const byId = (id) => document.getElementById(id);

  // Storage can be switched off or full; the site then simply forgets.
  window.tutorStore = {
    read(key, area = "localStorage") {
      try { return JSON.parse(window[area].getItem(key)); } catch { return null; }
    },
    write(key, value, area = "localStorage") {
      try { window[area].setItem(key, JSON.stringify(value)); } catch { /* see above */ }
    },
  };

  const DECK = "spades-tutor.deck.1";
  const paintDeck = (four) => document.documentElement.classList.toggle("four-colour", four);
  paintDeck(tutorStore.read(DECK) === "four-colour");
  const deckBox = byId("four-colour");
  if (deckBox) {
    deckBox.parentElement.hidden = false;
    deckBox.checked = tutorStore.read(DECK) === "four-colour";
    deckBox.addEventListener("change", () => {
      tutorStore.write(DECK, deckBox.checked ? "four-colour" : "two-colour");
      paintDeck(deckBox.checked);
    });
  }

  for (const button of document.querySelectorAll("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }

  // A wide screen shows as much of the coach's working as fits beside the table.
  const unfold = () => {
    if (!matchMedia("(min-width: 50rem)").matches) return;
    for (const block of document.querySelectorAll("#coach details.block")) {
      const room = block.closest(".reply");
      block.open = true;
      if (room && room.scrollHeight > room.clientHeight) block.open = false;
    }
  };
  unfold();

  // The second half of a double click would land on whatever the first half brought in.
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[hx-sync] a, [hx-sync] button");
    if (!control) return;
    if (event.detail === 2) {
      event.preventDefault();
      event.stopPropagation();
    } else if (location.protocol === "file:") {
      event.stopPropagation(); // a page on disk cannot fetch, so let the link be a link
    }
  }, true);

  const spoken = (element) => {
    if (!element) return "";
    const copy = element.cloneNode(true);
    copy.querySelectorAll("[aria-hidden]").forEach((hidden) => hidden.remove());
    copy.querySelectorAll("[aria-label]").forEach((named) => named.replaceWith(` ${named.ariaLabel} `));
    copy.querySelectorAll("h2").forEach((heading) => heading.append(/[.?!]$/.test(heading.textContent.trim()) ? " " : ". "));
    return copy.textContent.replace(/\s+/g, " ").replace(/ ([.,?!])/g, "$1").trim();
  };
  const prompt = () => spoken(document.querySelector("[data-announce]"));

  const middle = () => spoken(document.querySelector(".middle"));

  let lastPrompt = prompt();
  let lastMiddle = middle();
  let focused = null;
  document.addEventListener("htmx:beforeSwap", () => { focused = document.activeElement; });
  document.addEventListener("htmx:afterSettle", (event) => {
    const swapped = event.detail.elt;
    const coach = byId("coach");
    const isNewPrompt = prompt() !== lastPrompt;
    lastPrompt = prompt();
    if (coach && swapped.contains(coach)) {
      unfold();
      const book = middle() === lastMiddle && !isNewPrompt ? "" : middle();
      lastMiddle = middle();
      byId("announcer").textContent = [spoken(coach.querySelector(".verdict")), isNewPrompt && lastPrompt, book && `On the table: ${book}`].filter(Boolean).join(" ");
    }
    if (focused && !focused.isConnected) {
      const choices = ["[data-focus]", focused.id && `#${CSS.escape(focused.id)}`, "[data-announce]", "#hand a, #hand button"];
      if (!isNewPrompt) choices.splice(2, 0, "#hand a, #hand button");
      choices.filter(Boolean).map((selector) => swapped.querySelector(selector)).find(Boolean)?.focus({ preventScroll: true });
    }
  });

  // Writing the same words again would make a screen reader say them again.
  const trouble = (message) => { if (byId("trouble").textContent !== message) byId("trouble").textContent = message; };
  const problemIn = (page) => new DOMParser().parseFromString(page, "text/html").getElementById("problem")?.textContent;
  window.tutorTrouble = { trouble, problemIn };
  for (const name of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(name, () => trouble("The connection was lost, so that did not go through. Check it, then try again."));
  }
  document.addEventListener("htmx:responseError", (event) => {
    trouble(problemIn(event.detail.xhr.responseText) || "That did not work. Reload the page and try again.");
  });
  document.addEventListener("htmx:afterRequest", (event) => { if (event.detail.successful) trouble(""); });
})();
