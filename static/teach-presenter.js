// Steps through slides without leaving the page, so full screen holds. A built page carries its slides; others ask for them.
(() => {
  const byId = (id) => document.getElementById(id);
  const stored = new Map([...document.querySelectorAll("template[data-key]")].map((slide) => [slide.dataset.key, slide.innerHTML]));
  const opened = new URLSearchParams(location.search);
  const hands = { show: new Set(opened.get("show")), hide: new Set(opened.get("hide")) };
  const switches = () => [...document.querySelectorAll(".hand-switch")];
  const isUp = ({ dataset }) => !hands.hide.has(dataset.seat) && (hands.show.has(dataset.seat) || "up" in dataset);
  const initials = (seats) => [..."nesw"].filter((seat) => seats.has(seat)).join("");
  const position = () => ({ at: byId("slide").dataset.key, show: initials(hands.show), hide: initials(hands.hide) });
  const { trouble } = tutorTrouble;
  const NOT_LOADED = "That slide did not load. Check that the server is running, then try again.";
  let notes = null;

  // Hands and words start large, and shrink only as far as it takes to fit.
  function fitHands() {
    const cloth = document.querySelector(".cloth");
    const spills = (part) => part.scrollHeight > part.clientHeight + 2;
    [1, 2, 3, 4].some((size) => {
      if (cloth) cloth.dataset.size = size;
      return ![...document.querySelectorAll(".seat.left, .seat.right, .rows")].some(spills);
    });
  }

  function fit() {
    fitHands();
    const words = document.querySelector(".telling");
    const overflows = () => words.scrollHeight > words.clientHeight + 1;
    const blocks = words.querySelectorAll("details.block");
    const shrink = (...sizes) => sizes.some((size) => { words.dataset.size = size; return !overflows(); });
    blocks.forEach((block) => { block.open = true; });
    if (shrink(1, 2, 3)) return;
    [...blocks].reverse().some((block) => { block.open = false; return !overflows(); });
    shrink(3, 4, 5);
  }

  function tellNotes() {
    const { step, coming } = byId("slide").dataset;
    notes?.postMessage({ step, coming, page: byId("open-notes").href }, location.protocol === "file:" ? "*" : location.origin);
  }

  function settle() {
    for (const control of switches()) {
      byId("slide").classList.toggle(`hide-${control.dataset.spot}`, !isUp(control));
      control.firstElementChild.textContent = isUp(control) ? "Hide" : "Show";
    }
    history.replaceState(null, "", `?${new URLSearchParams(Object.entries(position()).filter(([, value]) => value))}`);
    fit();
    tellNotes();
    document.dispatchEvent(new CustomEvent("presenter:moved"));
  }

  async function fetched(key) {
    const address = new URL(`?${new URLSearchParams({ at: key })}`, location.href);
    const headers = { "HX-Request": "true" };
    if (window.tutorRouter) {
      const reply = await tutorRouter.answer(address, { headers, isOptional: true });
      return reply.status === 200 ? reply.text : null;
    }
    const response = await fetch(address, { headers, signal: AbortSignal.timeout(10000) });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  // In a plan, an item's number stands for its first slide.
  const storedSlide = (key) => stored.get(key) ?? [...stored].find(([other]) => other.startsWith(`${key}.`))?.[1];

  // The teacher may have moved on to something else, so the slide is not shown unasked.
  let watching = null;
  function watchForTheServer() {
    clearTimeout(watching);
    const clear = () => { if (byId("trouble").textContent === NOT_LOADED) trouble(""); };
    watching = setTimeout(() => fetched(position().at).then(clear, watchForTheServer), 1000);
  }

  async function go(key) {
    const canFetch = !stored.size || (window.tutorRouter && (tutorPython.isReady || !storedSlide(key)));
    const slide = (canFetch && (await fetched(key).catch(() => null))) || storedSlide(key);
    trouble(slide ? "" : stored.size ? "This copy of the lesson has no such position." : NOT_LOADED);
    if (!slide) return stored.size || watchForTheServer();
    htmx.swap("#slide", slide, { swapStyle: "outerHTML", settleDelay: 0 });
    settle();
  }

  function turn(controls, up) {
    for (const { dataset } of controls) {
      hands[up ? "hide" : "show"].delete(dataset.seat);
      if (up !== "up" in dataset) hands[up ? "show" : "hide"].add(dataset.seat);
    }
    settle();
  }

  function offerCards() {
    turn(switches().filter(({ dataset }) => dataset.seat === byId("what-if").dataset.player), true);
    byId("slide").classList.add("choosing");
    document.querySelector(".felt a[data-card]")?.focus();
  }

  const follow = (link) => link && go(new URL(link.href).searchParams.get("at"));

  async function pause(kind, when) {
    if (stored.size && !window.tutorRouter) return trouble("P and T work on a served site, but not from disk.");
    if (stored.size && !tutorPython.isReady) await fetched("").then(() => go(position().at));
    const link = byId(`ask-${kind}`);
    return link ? follow(link) : trouble("question" in byId("slide").dataset ? "This slide already asks a question." : when);
  }

  const ACTIONS = {
    next: async () => (await presenter.askFirst()) || follow(byId("next")),
    // A double click or a held key stops at a question, so that no answer is given away by accident.
    "keep-going": () => "question" in byId("slide").dataset || ACTIONS.next(),
    back: () => follow(byId("back")),
    return: () => follow(document.querySelector(".detour #next") ?? (/\.(play|who)$/.test(position().at) && byId("back"))),
    all: () => (switches().every(isUp) ? turn(switches().filter(({ dataset }) => dataset.spot !== "bottom"), false) : turn(switches(), true)),
    "ask-play": () => pause("play", "P asks what to play just before a watched card."),
    "ask-who": () => pause("who", "T asks who takes a watched book just before its last card."),
    "what-if": () => byId("what-if") && offerCards(),
    "full-screen": () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
  };
  for (const seat of "nesw") {
    ACTIONS[seat] = () => switches().filter(({ dataset }) => dataset.seat === seat).forEach((control) => turn([control], !isUp(control)));
  }

  // Presses wait their turn, so a quick clicker loses none.
  let queue = Promise.resolve();
  const inTurn = (action) => { queue = queue.then(action).catch(console.error); };
  const act = (name) => Object.hasOwn(ACTIONS, name) && inTurn(ACTIONS[name]);
  window.presenter = { position, fit, openedAt: opened.get("at"), askFirst: async () => false };

  onPresenterKey(act);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("#slide a[href^='?']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const name = link.dataset.seat ?? link.id;
    if (name === "next" && event.detail > 1) act("keep-going");
    else if (Object.hasOwn(ACTIONS, name)) act(name);
    else inTurn(() => follow(link));
  });
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("full-screen").addEventListener("click", () => act("full-screen"));
  byId("open-notes").addEventListener("click", (event) => {
    const link = event.currentTarget;
    if (window.open(link.href, link.target, "popup,width=520,height=640")) event.preventDefault();
  });
  addEventListener("message", (event) => {
    if ((event.origin !== location.origin && location.protocol !== "file:") || !event.data?.fromNotes) return;
    notes = event.source;
    act(event.data.press);
    tellNotes();
  });
  addEventListener("resize", fit);

  settle();
  if (stored.size && opened.has("at")) inTurn(() => go(opened.get("at")));
  presenter.opened = queue;
  // The slides that a built page carries offer only the lesson's own what-ifs. Python's offer them all.
  if (stored.size && window.tutorRouter) fetched("").then(() => inTurn(() => go(position().at)), () => {});
})();
