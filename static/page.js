// What every page shares: the visitor's store and choices, and htmx swaps that suit keyboards, screen readers and bad connections.
(() => {
  const byId = (id) => document.getElementById(id);

  // A lesson in another site's frame stays out of sight until embed.js has made it bare.
  if (new URLSearchParams(location.search).has("embed") && document.querySelector("[data-lesson], [data-recap]")) {
    const { classList, dataset } = document.documentElement;
    const src = new URL("static/embed.js", new URL(dataset.root, location.href));
    classList.add("unready");
    document.head.append(Object.assign(document.createElement("script"), { src, onerror: () => classList.remove("unready") }));
  }

  // Storage can be switched off or full; the site then simply forgets.
  window.tutorStore = {
    read(key, area = "localStorage") {
      try { return JSON.parse(window[area].getItem(key)); } catch { return null; }
    },
    write(key, value, area = "localStorage") {
      try { window[area].setItem(key, JSON.stringify(value)); } catch { /* see above */ }
    },
  };

  // The visitor's things: house rules, games and drafts. Each has a key of its own, so two tabs never undo each other.
  const THINGS = `spades-tutor.things.1:${new URL(".", new URL(document.documentElement.dataset.root, location.href)).pathname}:`;
  const unkept = (window.tutorUnkept ??= {}); // what storage has refused lasts as long as this window
  const things = (tutorStore.things = {
    // Each has a `kind`, an `id` and a `value`. The newest comes first.
    all(kind) {
      let keys = [];
      try { keys = Object.keys(localStorage).filter((key) => key.startsWith(THINGS)); } catch { /* see above */ }
      const kept = { ...Object.fromEntries(keys.map((key) => [key, tutorStore.read(key)])), ...unkept };
      const isWanted = (thing) => typeof thing?.value === "string" && thing.kind === (kind ?? thing.kind);
      return Object.values(kept).filter(isWanted).sort((one, other) => other.at - one.at);
    },
    newest: (kind) => things.all(kind)[0]?.value,
    // A null value forgets the thing. One that `is_old` keeps its place, or goes last.
    change(changes) {
      for (const { kind, id, value, is_old: isOld } of changes) {
        const key = `${THINGS}${kind}/${id}`;
        const others = things.all(kind);
        const first = Math.max(Date.now(), (others[0]?.at ?? 0) + 1);
        const last = (others.at(-1)?.at ?? first) - 1;
        const thing = { kind, id, value, at: isOld ? others.find((other) => other.id === id)?.at ?? last : first };
        delete unkept[key];
        try {
          if (value === null) localStorage.removeItem(key);
          else localStorage.setItem(key, JSON.stringify(thing));
        } catch {
          unkept[key] = thing;
        }
      }
      // Firefox asks the visitor, so the browser is asked only once.
      if (changes.length && !tutorStore.read(`${THINGS}asked`)) {
        tutorStore.write(`${THINGS}asked`, true);
        navigator.storage?.persist?.();
      }
    },
  });

  // A server sends the newest thing of each kind as a cookie, with its id in a second one.
  const fileCookies = () => {
    if (window.tutorRouter || location.protocol === "file:" || origin === "null") return; // a sandboxed frame has none
    const pairs = document.cookie.split("; ").map((pair) => pair.split(/=(.*)/, 2));
    const cookies = new Map(pairs.reverse()); // of two with one name, the first is this site's
    const sent = [...cookies].map(([kind, value]) => ({ kind, id: cookies.get(`${kind}.id`), value }));
    things.change(sent.filter(({ kind, id, value }) => id && things.newest(kind) !== value));
  };
  fileCookies();

  // Its changes to the older ones come at the end of a reply to htmx. No browser shows such a reply a second time.
  document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    const changes = detail.xhr.responseText.match(/<!--changes (\[[^<>]*\])-->$/);
    if (changes) things.change(JSON.parse(changes[1]));
    fileCookies();
  });

  // A server sees the older ones only when a form, or an htmx element, posts them. `data-things` names their kind,
  // `data-ids` lists how their ids may start, and `data-from` and `data-most` pick a batch.
  const thingsToPost = ({ things: kind, ids = "", from = 0, most }) => {
    fileCookies(); // another tab may have written a moment ago
    const wanted = things.all(kind).filter(({ id }) => ids.split(" ").some((start) => id.startsWith(start)));
    return wanted.slice(from).slice(0, most).map((thing) => thing.value);
  };
  document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
    if (elt.dataset.things) parameters[elt.dataset.things] = thingsToPost(elt.dataset);
  });
  document.addEventListener("formdata", ({ target: form, formData }) => {
    if (form.dataset.things) for (const value of thingsToPost(form.dataset)) formData.append(form.dataset.things, value);
  }, true);

  if (!CSS.supports("container-type: size")) {
    document.head.append(Object.assign(document.createElement("script"), { src: new URL("older-browsers.js", document.currentScript.src) }));
  }

  const DECK = "spades-tutor.deck.1";
  const paintDeck = (four) => document.documentElement.classList.toggle("four-colour", four);
  const isFourColour = tutorStore.read(DECK) === "four-colour";
  paintDeck(isFourColour);
  const deckBox = byId("four-colour");
  if (deckBox) {
    deckBox.parentElement.hidden = false;
    deckBox.checked = isFourColour;
    deckBox.addEventListener("change", () => {
      tutorStore.write(DECK, deckBox.checked ? "four-colour" : "two-colour");
      paintDeck(deckBox.checked);
    });
  }

  // Most people keep our words, and never need words.js.
  const wordsScript = Object.assign(document.createElement("script"), { src: document.currentScript.src.replace(/page(?=\.js[^/]*$)/, "words") });
  const loadWords = () => {
    const isNeeded = document.documentElement.dataset.words || tutorStore.read("spades-tutor.words.1") || byId("word-choice")?.open;
    if (isNeeded && !wordsScript.isConnected) document.head.append(wordsScript);
  };
  loadWords();
  for (const name of ["storage", "pageshow", "toggle"]) addEventListener(name, loadWords, true);
  byId("word-choice")?.removeAttribute("hidden");

  for (const button of document.querySelectorAll("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }

  for (const button of document.querySelectorAll("[data-go-back]")) {
    button.hidden = history.length < 2;
    button.addEventListener("click", () => history.back());
  }

  // A menu of the top bar closes on a tap anywhere else, on Escape, and when the focus moves past it.
  for (const name of ["click", "keyup"]) document.addEventListener(name, ({ target, key }) => {
    for (const menu of document.querySelectorAll(".masthead [open]")) {
      if (key === "Escape") menu.firstElementChild.focus();
      if (key === "Escape" || !menu.contains(target)) menu.open = false;
    }
  });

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

  // The second half of a double click would land on whatever the first half brought in. But a control with
  // `data-repeats`, such as "Next card", takes every tap, and those made while it waits for a reply come after it.
  const LEFT_FROM = "spades-tutor.left-from";
  let repeating = "";
  let repeats = 0;
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[hx-sync] a, [hx-sync] button");
    if (!control) return;
    const id = "repeats" in control.dataset ? control.id : "";
    const isStray = repeating ? event.detail > 1 && id !== repeating : event.detail === 2;
    const isEarly = id && control.classList.contains("htmx-request");
    if (isStray || isEarly) {
      repeats += Boolean(isEarly);
      event.preventDefault();
      return event.stopPropagation();
    }
    if (event.isTrusted) repeats = 0;
    repeating = id;
    if (location.protocol === "file:" || origin === "null") {
      event.stopPropagation(); // a page on disk or in a sandboxed frame cannot fetch, so let the link be a link
      tutorStore.write(LEFT_FROM, { to: control.href, id: control.id, repeating, prompt: lastPrompt }, "sessionStorage");
    }
  }, true);
  const repeat = () => {
    const control = repeats && document.querySelector(`#${repeating}[data-repeats]`);
    repeats = control ? repeats - 1 : 0;
    if (control) setTimeout(() => control.click());
  };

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

  const refocus = (within, id, isNewPrompt) => {
    const choices = ["[data-focus]", id && `#${CSS.escape(id)}`, isNewPrompt && "[data-announce]", "#hand a, #hand button", "[data-announce]"];
    const choice = choices.filter(Boolean).map((selector) => within.querySelector(selector)).find(Boolean);
    if (choice?.matches("[data-announce]")) choice.tabIndex = -1;
    choice?.focus({ preventScroll: true });
  };

  // On a screen too short for the player, the coach's last line is brought out from under the buttons.
  const showCoach = () => {
    const [said, buttons] = [".player .says", ".player .actions"].map((part) => document.querySelector(part)?.getBoundingClientRect());
    if (!buttons || document.documentElement.scrollHeight <= innerHeight) return;
    if (!said) return scrollTo(0, 0);
    scrollBy(0, Math.max(Math.min(said.bottom + 6 - Math.min(buttons.top, innerHeight), said.top), 0));
  };

  let lastPrompt = prompt();
  let lastMiddle = middle();
  let focused = null;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    focused = document.activeElement;
    [lastPrompt, lastMiddle] = [prompt(), middle()]; // words.js may have changed them since
    // Removing a link that has the focus would make the browser lay out the old and the new together.
    if (detail.shouldSwap && focused.matches("a") && detail.target.contains(focused)) focused.blur();
  });
  document.addEventListener("htmx:afterSettle", (event) => {
    const swapped = event.detail.elt;
    const coach = byId("coach");
    const isNewPrompt = prompt() !== lastPrompt;
    lastPrompt = prompt();
    if (coach && swapped.contains(coach)) {
      unfold();
      showCoach();
      const book = middle() === lastMiddle && !isNewPrompt ? "" : middle();
      lastMiddle = middle();
      byId("announcer").textContent = [spoken(coach.querySelector(".verdict")), isNewPrompt && lastPrompt, book && `On the table: ${book}`].filter(Boolean).join(" ");
    }
    if (focused && !focused.isConnected) refocus(swapped, focused.id, isNewPrompt);
    repeat();
  });

  // From disk every move opens a new page.
  const left = tutorStore.read(LEFT_FROM, "sessionStorage");
  if (left?.to === location.href) {
    tutorStore.write(LEFT_FROM, null, "sessionStorage");
    repeating = left.repeating;
    refocus(document, left.id, left.prompt !== lastPrompt);
    showCoach();
  }

  // Writing the same words again would make a screen reader say them again.
  const trouble = (message) => { if (byId("trouble").textContent !== message) byId("trouble").textContent = message; };
  const problemIn = (page) => new DOMParser().parseFromString(page, "text/html").getElementById("problem")?.textContent;
  const lost = () => trouble("The connection was lost, so that did not go through. Check it, then try again.");
  window.tutorTrouble = { trouble, problemIn, lost };
  for (const name of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(name, lost);
  document.addEventListener("htmx:responseError", (event) => {
    trouble(problemIn(event.detail.xhr.responseText) || "That did not work. Reload the page and try again.");
  });

  // Under a server the cookie still holds the newest thing, but on a built site nothing else does.
  const warnIfUnkept = () => {
    if (!window.tutorRouter || !Object.keys(unkept).length) return;
    trouble("This browser is not keeping your game or rules: it may be full, or private. Bookmark this page to come back to it.");
  };
  warnIfUnkept();
  document.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.successful) trouble("");
    warnIfUnkept();
  });
})();
