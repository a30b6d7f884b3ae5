// Tells a pupil's class how their homework is going. For everyone else it does nothing.
(() => {
  const pupil = () => document.cookie.match(/(?:^|; )in-class-1=(\d+)/)?.[1];
  if (!pupil()) return;
  const root = new URL(document.documentElement.dataset.root, location.href);
  const UNSENT = `spades-tutor.homework.1:${root.pathname}:${pupil()}`;
  const kept = tutorStore.read(UNSENT);
  const unsent = Array.isArray(kept) ? kept : [];
  const owner = pupil();
  let sending = false;

  // In order, and kept until the server has them, so a dropped connection loses nothing.
  async function send() {
    if (sending) return;
    sending = true;
    while (unsent.length && pupil() === owner) {
      const request = { method: "POST", body: new URLSearchParams(unsent[0]), keepalive: true };
      const response = await fetch(new URL("join/homework", root), request).catch(() => null);
      if (!response || response.status >= 500) break;
      unsent.shift();
      tutorStore.write(UNSENT, unsent);
    }
    sending = false;
  }

  function report(event) {
    unsent.push(event);
    tutorStore.write(UNSENT, unsent);
    send();
  }

  function track(tookHelp) {
    const player = document.getElementById("player")?.dataset;
    if (!player?.lesson || !("exercise" in player)) return;
    const helped = tookHelp || "helped" in player;
    if (helped || player.status !== "open") report({ lesson: player.lesson, state: player.state, ...(helped && { helped: 1 }) });
  }

  const recap = document.querySelector("[data-recap]");
  if (recap) {
    report({ lesson: recap.dataset.recap, state: "recap" });
    const back = Object.assign(document.createElement("a"), { className: "button", href: new URL("join/class/", root), textContent: "Your class" });
    recap.querySelector(".buttons").append(back);
  }
  track(false);
  send();
  setInterval(send, 5000);
  document.addEventListener("htmx:afterSettle", () => track(false));
  document.addEventListener("click", (event) => { if (event.target.closest("#show-me")) track(true); }, true);
})();
