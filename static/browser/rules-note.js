// A built lesson compares its rules with the site's. For a visitor who has house rules, this compares them with those.
(() => {
  function correct() {
    const player = document.getElementById("player");
    const own = tutorStore.things.newest("house-rules-1");
    if (!own || !player?.dataset.rules || own === player.dataset.siteRules) return;
    player.querySelector(".rules-note")?.remove();
    if (own === player.dataset.rules) return;
    const href = new URL(`rules/?rules=${player.dataset.rules}`, new URL(document.documentElement.dataset.root, location.href));
    const note = Object.assign(document.createElement("p"), { className: "rules-note" });
    note.append(Object.assign(document.createElement("a"), { href, textContent: "This lesson has its own rules" }));
    player.querySelector(".heading").append(note);
  }
  addEventListener("DOMContentLoaded", correct);
  addEventListener("htmx:afterSettle", correct);
})();
