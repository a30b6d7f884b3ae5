// Export and import on /score/games/. Only the browser holds every game, so it writes the file, and reads it in parts.
(() => {
  const [exporter, chooser, report, part] = ["export", "import", "imported", "import-part"].map((id) => document.getElementById(id));
  const LINES_AT_ONCE = 5; // with the kept copies of the same games, well within the limit on a request's size
  const LONGEST_LINE = 4000;
  const LARGEST_FILE = 5e6; // more than a browser would keep
  const MOST_PROBLEMS_SHOWN = 5;
  const OUTCOMES = {
    added: "added",
    updated: "brought up to date",
    separate: "kept beside a copy that differs",
    here: "already here",
    damaged: "left out",
  };
  const say = (textContent, ...more) => report.replaceChildren(Object.assign(document.createElement("p"), { textContent }), ...more);

  exporter.addEventListener("click", (event) => {
    event.preventDefault();
    const games = tutorStore.things.all(part.dataset.things).map(({ id, value }) => (new URLSearchParams(value).has("id") ? value : `${value}&id=${id}`));
    if (!games.length) return say("There are no games to export.");
    const href = URL.createObjectURL(new Blob([[exporter.dataset.firstLine, ...games, ""].join("\n")], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: exporter.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say(`${games.length} ${games.length === 1 ? "game is" : "games are"} in ${exporter.download}.`);
  });

  // Python's report on some lines, or null if the request failed.
  async function send(firstLine, lines, skipped) {
    part.replaceChildren();
    part.dataset.ids = [...lines.map((line) => new URLSearchParams(line.trim()).get("id")?.slice(0, 8) || "-"), "-"].join(" ");
    const values = { text: [firstLine, ...lines].join("\n"), skipped };
    await htmx.ajax("POST", "../import", { source: part, target: part, values }).catch(() => {});
    return part.querySelector("[data-outcomes]");
  }

  async function importFile(file) {
    const text = await file.slice(0, LARGEST_FILE).text();
    const [firstLine, ...lines] = text.split("\n").map((line) => line.slice(0, LONGEST_LINE).replace(/[^ -~]/g, ""));
    const [outcomes, problems] = [[], []];
    let ending = "";
    for (let at = 0; at < Math.max(lines.length, 1) && !ending; at += LINES_AT_ONCE) {
      const reply = await send(firstLine, lines.slice(at, at + LINES_AT_ONCE), at);
      if (reply?.dataset.outcomes === "refused") return report.replaceChildren(...reply.children);
      if (!reply) ending = "The import stopped part-way. Choose the file again to finish it.";
      outcomes.push(...(reply?.dataset.outcomes.split(" ") ?? []));
      problems.push(...(reply?.children ?? []));
    }
    const counts = Object.entries(OUTCOMES).map(([outcome, words]) => [outcomes.filter((each) => each === outcome).length, words]);
    const sentences = counts.filter(([count]) => count).map(([count, words]) => `${count} ${count === 1 ? "game" : "games"} ${words}.`);
    say([...sentences, ending].join(" ").trim() || "That file has no games.", ...problems.slice(0, MOST_PROBLEMS_SHOWN));
    htmx.trigger("#games", "imported");
  }

  chooser.parentElement.hidden = false;
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (!file) return;
    chooser.disabled = true;
    say("Importing…");
    await importFile(file).catch(() => say("That file could not be read."));
    Object.assign(chooser, { disabled: false, value: "" });
  });
})();
