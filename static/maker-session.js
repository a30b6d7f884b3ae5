// The draft that this tab of the editor has open: keeping it, Undo, and keeping up with other tabs.
window.tutorSession = (() => {
  const KEY = `spades-tutor.editing.1:${location.pathname.replace(/index\.html$/, "")}`;
  const MOST_UNDOS = 100;
  const form = document.getElementById("maker");

  const stateIn = (page) => Object.fromEntries([...page.querySelectorAll("#state input")].map(({ name, value }) => [name, value]));
  const aboutIn = ({ dataset }) => ({ title: dataset.title, steps: Number(dataset.steps) });
  const viewOf = ({ step, stage, seat, size }) => ({ step, stage, seat, size });
  const isSameDraft = (one, other) => ["draft", "file", "version"].every((name) => one[name] === other[name]);
  const blankTab = (id) => ({ id, undo: [], redo: [], boxes: {} });
  const tabOn = (id) => tutorStore.read(`${KEY}:${id}`, "sessionStorage") ?? blankTab(id);

  let state = stateIn(form);
  let about = aboutIn(form);
  let tab = tabOn(null); // lasts through a reload. Its id is null until the draft is first kept.
  let lastTypedIn = null;

  // Storage has no lock, so two tabs can each save a change without having seen the other's. A kept draft therefore
  // counts how many of each page's changes it holds, and a page that finds some of its own missing makes them again.
  let author = tutorDrafts.newId(); // this page, for as long as it has this draft open
  let ownChanges = [];
  let counts = {};

  // Keeping

  const keepTab = () => tutorStore.write(`${KEY}:${tab.id}`, tab, "sessionStorage");
  const asItStands = () => ({ state, ...about, counts });

  function showAddress() {
    tutorStore.write(KEY, tab.id, "sessionStorage");
    history.replaceState(history.state, "", `${location.pathname}#${tab.id}`);
    dispatchEvent(new Event("htmx:replacedInHistory")); // a built site's router follows the address
  }

  // Makes sure that the draft is kept, and changes these keys of it.
  function keep(keys = {}) {
    if (!tab.id) {
      tutorStore.write(`${KEY}:null`, null, "sessionStorage");
      tab.id = tutorDrafts.newId();
      showAddress();
    }
    const isKept = tutorDrafts.keep(tab.id, { ...(tutorDrafts.find(tab.id) ? {} : asItStands()), ...keys });
    if (!isKept) tutorTrouble.trouble("This browser is not keeping your draft: it may be full, or private. Download the file before you leave.");
    keepTab();
  }

  const keepWords = (fields) => keep({ words: Object.keys(fields).length ? { step: state.step, fields } : undefined });

  function keepBoxes(values) {
    Object.assign(tab.boxes, values);
    keepTab();
  }

  // Undo

  const isUndoOrRedo = (change) => change.do === "undo" || change.do === "redo";

  // A run of typing in one field is undone as one change.
  function rememberForUndo(before, fieldTypedIn = null) {
    if (!fieldTypedIn || fieldTypedIn !== lastTypedIn) tab.undo = [...tab.undo, before].slice(-MOST_UNDOS);
    tab.redo = [];
    lastTypedIn = fieldTypedIn;
  }

  function stepThroughHistory(way, before) {
    if (tab[way].pop()) tab[way === "undo" ? "redo" : "undo"].push(before);
    lastTypedIn = null;
  }

  // Changing

  // What to post for a change. Undo and Redo only ask for an earlier state to be drawn.
  function requestFor(change) {
    if (!isUndoOrRedo(change)) return { ...state, ...change.view, ...change.boxes, ...change.fields, do: change.do ?? "" };
    const { file, version } = state;
    return { ...state, ...tab[change.do].at(-1), file, version, ...change.boxes, do: "redraw" };
  }

  function startOn(newTab) {
    tab = newTab;
    author = tutorDrafts.newId();
    [ownChanges, counts, lastTypedIn] = [[], {}, null];
  }

  // Moves on to the state of the page that a change brought.
  function take(fresh, change) {
    const before = state;
    [state, about] = [stateIn(fresh), aboutIn(fresh)];
    if ("another" in fresh.dataset) startOn(blankTab(null));
    else if (isUndoOrRedo(change)) stepThroughHistory(change.do, before);
    else if (state.draft !== before.draft) {
      rememberForUndo(before, change.isTyping ? `${state.step} ${Object.keys(change.fields)}` : null);
      ownChanges.push({ ...change, opens: null, view: change.view ?? viewOf(before) });
      counts[author] = ownChanges.length;
    }
    if (!isSameDraft(state, before) || (tutorDrafts.find(tab.id) && !change.isRedraw)) keep(asItStands());
  }

  // Takes up what another tab has made of the draft. Gives null if that is nothing new, or else the changes to send first.
  function followOtherTabs() {
    const kept = tutorDrafts.find(tab.id);
    if (!kept) return null;
    const overwritten = kept.counts ? ownChanges.splice(kept.counts[author] ?? 0) : [];
    counts = kept.counts ?? counts;
    if (isSameDraft(kept.state, state)) return null;
    const { draft, file, version } = kept.state;
    if (draft !== state.draft) rememberForUndo(state);
    state = { ...state, draft, file, version };
    return [...overwritten, { view: viewOf(state), isRedraw: true }];
  }

  // Makes a kept draft this tab's own, and gives the words that were typed into it but never sent.
  function switchTo(draft) {
    if (draft.id !== tab.id) startOn(tabOn(draft.id));
    state = { ...draft.state, step: draft.words?.step ?? draft.state.step };
    if (state.stage === "open") state.stage = "ask";
    showAddress();
    return draft.words?.fields;
  }

  // The kept draft that the address stands for: by its id, as the last one open for #back, or by holding the same lesson.
  function draftInAddress() {
    const name = location.hash.slice(1);
    const named = tutorDrafts.find(name === "back" ? tutorStore.read(KEY, "sessionStorage") : name);
    return named ?? tutorDrafts.all().find((draft) => location.search && isSameDraft(draft.state, state));
  }

  return {
    get id() { return tab.id; },
    get boxes() { return tab.boxes; },
    can: (way) => tab[way].length > 0,
    stateIn, keep, keepWords, keepBoxes, showAddress, requestFor, take, followOtherTabs, switchTo, draftInAddress,
  };
})();
