// Stands in for the server on a built site. Links, forms and htmx that no file can answer go to Python, or to a pack.
// A new page is written into this window, so that Python stays loaded from one page to the next.
(() => {
  if (!window.tutorSite || document.documentElement.classList.contains("without-python")) return;
  const page = document.currentScript.dataset;
  const root = new URL("../../", document.currentScript.src);
  const shared = (window.tutorShared ??= { files: tutorFilesAt(root, tutorSite), XMLHttpRequest, visits: 0, styles: new Map() });
  const { files } = shared;
  const isLesson = (path) => path === "" || path.startsWith("lessons/");
  const withoutHash = (address) => String(address).split("#")[0];

  // Who answers for an address: "python", "pack" or the "host".
  function sourceOf(url, { method = "GET", isWholePage = false } = {}) {
    const path = files.pathOf(url);
    if (path === null || !files.isPage(path)) return "host";
    if (method !== "GET" || !files.isBuilt(path)) return "python";
    if (isWholePage ? tutorPython.isReady && !isLesson(path) : "made" in page || files.isTool(path)) return "python";
    return files.isFile(path) ? "host" : "pack";
  }

  // The reply as a server would give it, with redirects followed.
  async function answer(url, { source = "python", method = "GET", headers = {}, body = "", ...options } = {}) {
    const path = files.pathOf(url);
    url = Object.assign(new URL(url), { pathname: url.pathname.replace(/\/index\.html$/, "/") });
    const packed = source === "pack" && (await files.packed(path));
    if (packed) return { url, status: 200, headers: {}, text: new TextDecoder().decode(packed) };
    const reply = await tutorPython.ask({ method, path, query: url.search.slice(1), headers, body }, options);
    return reply.headers.location ? answer(new URL(reply.headers.location, url), { headers }) : { ...reply, url };
  }

  function save({ text, headers }) {
    const href = URL.createObjectURL(new Blob([text], { type: headers["content-type"] }));
    const download = headers["content-disposition"].match(/filename="?([^";]+)/)[1];
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // Opening a document drops every listener, so what is typed, chosen or tapped before its scripts have run waits for them.
  function holdInputUntilReady() {
    const holding = new AbortController();
    let held = [];
    const hold = (event) => {
      const { type } = event;
      const control = type === "click" ? event.target.closest("a[href], button") : event.target;
      if (!control) return;
      event.preventDefault();
      event.stopPropagation();
      const countsEachTime = control.type === "button"; // as a keypad's keys do
      if (!countsEachTime) held = held.filter((earlier) => earlier.control !== control || earlier.type !== type);
      held.push({ control, type });
    };
    for (const type of ["focusin", "input", "change", "click"]) addEventListener(type, hold, { capture: true, signal: holding.signal });
    addEventListener("DOMContentLoaded", () => {
      holding.abort();
      for (const { control, type } of held) {
        if (type === "click") control.click();
        else control.dispatchEvent(new Event(type, { bubbles: true }));
      }
    });
  }

  async function copyOfStylesheet(address) {
    if (shared.styles.has(address)) return shared.styles.get(address);
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    if (!response.ok) return null;
    // A copy would look for its pictures beside the page.
    const besideTheOriginal = (_, quote, path) => `url("${new URL(path, address)}")`;
    const copy = new CSSStyleSheet();
    copy.replaceSync((await response.text()).replace(/url\((["']?)([\w./-]+)\1\)/g, besideTheOriginal));
    shared.styles.set(address, copy);
    return copy;
  }

  // A written page is painted before its stylesheets arrive, so it wears copies of them until it has loaded.
  async function stylesOf(html, url) {
    const { head } = new DOMParser().parseFromString(html.split("</head>")[0], "text/html");
    const links = [...head.querySelectorAll(":scope > link[rel=stylesheet]:not([media])")];
    const copies = links.map((link) => copyOfStylesheet(new URL(link.getAttribute("href"), url).href).catch(() => null));
    return (await Promise.all(copies)).filter(Boolean);
  }

  async function visit(url, { isNewEntry = true, ...request } = {}) {
    const turn = ++shared.visits;
    const reply = await answer(url, request).catch(() => tutorTrouble.lost());
    if (!reply || turn !== shared.visits) return;
    if (reply.headers["content-disposition"]) return save(reply);
    const html = files.withOwnBuild(reply.text);
    const styles = await stylesOf(html, reply.url);
    if (turn !== shared.visits) return;
    const scrolled = isNewEntry ? 0 : history.state?.scrolled ?? 0;
    if (isNewEntry) history.replaceState({ ...history.state, scrolled: scrollY }, "");
    dispatchEvent(new Event("pagehide"));
    document.open();
    history[isNewEntry && reply.url.href !== location.href ? "pushState" : "replaceState"]({ scrolled }, "", reply.url);
    shared.writtenFor = withoutHash(location);
    holdInputUntilReady();
    document.adoptedStyleSheets = styles;
    document.write(html);
    document.close();
    addEventListener("load", () => {
      document.adoptedStyleSheets = [];
      scrollTo(0, scrolled);
      if (!scrolled) document.getElementById(location.hash.slice(1))?.scrollIntoView();
      document.querySelector("[autofocus]")?.focus();
    });
  }

  let awaited = null;
  function take(event, url, request = {}) {
    const source = sourceOf(url, { ...request, isWholePage: true });
    if (source === "host") return;
    event.preventDefault();
    const asked = `${url} ${request.body}`;
    if (asked === awaited) return; // an impatient second tap would start a second game
    awaited = asked;
    visit(url, { ...request, source }).finally(() => { awaited = null; });
  }

  // The second half of a double click would land on the page that the first half brought in.
  addEventListener("click", (event) => {
    if (event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true, once: true });
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || link.target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!(link.hash && withoutHash(link.href) === withoutHash(location))) take(event, new URL(link.href));
  });
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    const form = event.target;
    const url = new URL(form.getAttribute("action") ?? "", location.href);
    const fields = new URLSearchParams(new FormData(form, event.submitter)).toString();
    if (form.getAttribute("method") === "post") return take(event, url, { method: "POST", body: fields });
    url.search = fields;
    take(event, url);
  });

  // htmx would reload on Back, which would start Python again.
  let shown = shared.writtenFor ?? withoutHash(location);
  for (const name of ["htmx:pushedIntoHistory", "htmx:replacedInHistory"]) addEventListener(name, () => { shown = withoutHash(location); });
  function followHistory() {
    if (shown === withoutHash(location)) return;
    shown = withoutHash(location); // or soon will be, unless a quick Forward overtakes it
    const source = sourceOf(new URL(location.href), { isWholePage: true });
    if (source === "host") location.reload();
    else visit(new URL(location.href), { source, isNewEntry: false });
  }
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    followHistory();
  }, true);
  followHistory(); // a second quick Back may have come while this page was being written

  // An address that will open on a first visit, whatever the host does with paths that are not files.
  const reachable = (address) => {
    const url = new URL(address, location.href);
    const path = files.pathOf(url);
    return (files.isFile(path) || tutorSite.folders.includes(`${path}/`) ? url : files.opener(url)).href;
  };
  window.tutorRouter = { sourceOf, answer, reachable, files };

  // The address that a page of `open.html` stands in for.
  function wanted() {
    const url = new URL(location.href);
    if (files.pathOf(url) !== "open/") return new URL(`${root}${files.pathOf(url).replace(/\/$|\.html$/, "")}${url.search}${url.hash}`);
    const to = new URL(root.href + (url.searchParams.get("to") ?? ""));
    return files.pathOf(to) === null ? root : to;
  }

  // A built page is the same for everyone, so it is made again if it looked for a query, its address or something now kept.
  function isOutOfDate() {
    const known = { query: location.search, address: root };
    return page.reads.split(" ").some((name) => known[name] ?? tutorStore.things.newest(name));
  }

  if (files.isTool(files.pathOf(new URL(location.href)))) tutorPython.start(); // the rest of the page loads meanwhile
  addEventListener("DOMContentLoaded", () => {
    for (const link of document.querySelectorAll("a[target]")) if (link.origin === root.origin) link.href = reachable(link.href);
    if ("made" in page) return;
    const here = new URL(location.href);
    const isFromElsewhere = document.referrer && new URL(document.referrer).origin !== root.origin;
    const opening = { isNewEntry: false, headers: isFromElsewhere ? { "Sec-Fetch-Site": "cross-site" } : {} };
    if ("opens" in page) {
      const url = wanted();
      const source = sourceOf(url, { isWholePage: true });
      if (source === "host") location.replace(url);
      else visit(url, { ...opening, source });
    } else if (!isLesson(files.pathOf(here)) && isOutOfDate()) {
      document.body.classList.add("being-made");
      visit(new URL(`${root}${files.pathOf(here)}${here.search}${here.hash}`), opening);
    } else if (files.isTool(files.pathOf(here))) {
      answer(here, { isOptional: true }).catch(() => {}); // so that the first tap finds it ready
    }
  });
})();
