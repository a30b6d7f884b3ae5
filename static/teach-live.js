// Ties the presenter to a class: says where it is, puts questions, and shows the tally.
(() => {
  const byId = (id) => document.getElementById(id);
  const { source, stage } = byId("live").dataset;
  const following = byId("following");
  const PAUSED = "spades-tutor.paused";
  following.checked = !tutorStore.read(PAUSED, "sessionStorage");
  let told = "";
  let shown = "";
  let label = byId("next")?.textContent;

  function show(text) {
    const tally = new DOMParser().parseFromString(text, "text/html").getElementById("tally");
    const isHere = tally.dataset.stage === `${source} ${presenter.position().at}`;
    byId("headcount").textContent = tally.dataset.headcount;
    if (!isHere || !following.checked || text === shown) return;
    shown = text;
    byId("tally").replaceWith(tally);
    if (byId("next")) byId("next").textContent = "askable" in tally.dataset ? "Ask the class" : label;
    presenter.fit();
  }

  function forgetTally() {
    shown = "";
    byId("tally").replaceChildren();
    delete byId("tally").dataset.askable;
  }

  async function exchange(ask) {
    const position = new URLSearchParams({ source, ...presenter.position() }).toString();
    const isNews = following.checked && (ask || position !== told);
    const request = isNews ? { method: "POST", body: new URLSearchParams(ask ? `${position}&ask=1` : position) } : {};
    const response = await fetch(stage, { ...request, signal: AbortSignal.timeout(5000) });
    const text = await response.text();
    if (!response.ok) {
      const problem = tutorTrouble.problemIn(text);
      if (!problem) throw new Error(response.statusText);
      byId("headcount").textContent = problem;
      return false;
    }
    if (isNews) told = position;
    show(text);
    return true;
  }

  // One request at a time, so the server hears of slides in order.
  let last = Promise.resolve();
  const sync = (ask) => (last = last.then(() => exchange(ask)).catch(() => { byId("headcount").textContent = "No connection. Trying again…"; }));
  const poll = () => sync().then(() => setTimeout(poll, 1000));

  presenter.askFirst = async () => {
    await last;
    return following.checked && "askable" in byId("tally").dataset && sync(true);
  };
  document.addEventListener("presenter:moved", () => {
    if (!byId("tally").dataset.stage) [shown, label] = ["", byId("next")?.textContent];
    sync();
  });
  document.addEventListener("click", (event) => { if (event.target.id === "ask-again") sync(true); });
  following.addEventListener("change", () => {
    tutorStore.write(PAUSED, !following.checked, "sessionStorage");
    told = "";
    forgetTally();
    if (byId("next")) byId("next").textContent = label;
    sync();
  });
  poll();
})();
