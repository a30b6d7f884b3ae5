// The editor's drafts, which this browser keeps, and their list. docs/formats.md describes what is stored.
window.tutorDrafts = (() => {
  const KIND = "lesson-draft-1";
  const { things } = tutorStore;
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  const own = (words) => make("bdi", {}, words); // a choice of words leaves these alone

  function all() {
    return things.all(KIND).flatMap(({ id, at, value }) => {
      try {
        const draft = JSON.parse(value);
        return typeof draft.state.draft === "string" ? [{ ...draft, id, at }] : [];
      } catch {
        return [];
      }
    });
  }
  const find = (id) => all().find((draft) => draft.id === id);

  // Says whether the browser has really kept it.
  function keep(id, changes) {
    const { state, title, steps, words, counts } = { ...find(id), ...changes };
    things.change([{ kind: KIND, id, value: JSON.stringify({ state, title, steps, words, counts }) }]);
    return !Object.values(tutorUnkept).some((thing) => thing.id === id);
  }

  const removed = new Map(); // until this page is left, a deleted draft can be put back

  function row(draft, isOpen, redraw) {
    const title = draft.title || "Untitled";
    const isRemoved = removed.has(draft.id);
    const button = make("button", { type: "button", id: `draft-${draft.id}`, className: "link" }, isRemoved ? "Put it back" : "Delete");
    button.append(make("span", { className: "unseen" }, " ", own(title)));
    button.addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      if (removed.delete(draft.id)) keep(draft.id, draft);
      else {
        removed.set(draft.id, draft);
        things.change([{ kind: KIND, id: draft.id, value: null }]);
      }
      redraw();
      document.getElementById(button.id).focus();
    });
    const when = new Date(draft.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const about = [`${draft.steps} ${draft.steps === 1 ? "step" : "steps"}`, draft.state.file, when, isOpen && "open now"];
    const name = isRemoved ? make("s", {}, own(title)) : make("a", { href: `#${draft.id}` }, own(title));
    return make("li", {}, name, make("span", { className: "quiet" }, own(about.filter(Boolean).join(" · "))), button);
  }

  function list(element, openId) {
    const drafts = [...all().filter(({ id }) => !removed.has(id)), ...removed.values()].sort((one, other) => other.at - one.at);
    const rows = drafts.map((draft) => row(draft, draft.id === openId, () => list(element, openId)));
    element.replaceChildren(...(rows.length ? rows : [make("li", {}, "None yet. A lesson is kept here from your first change to it.")]));
  }

  const newId = () => [...crypto.getRandomValues(new Uint8Array(6))].map((byte) => (byte % 36).toString(36)).join("");
  return { all, find, keep, list, newId };
})();
