// On every page of a built site: says whether Python can run here, and looks after the service worker.
(() => {
  const root = new URL("../../", document.currentScript.src);
  const html = document.documentElement;
  const lacks = location.protocol === "file:" ? "web" : window.WebAssembly && window.DecompressionStream ? "" : "browser";
  html.classList.add(...(lacks ? ["without-python", `lacks-${lacks}`] : ["with-python"]));
  if (lacks || !navigator.serviceWorker) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: new URL("manifest.webmanifest", root) }));

  // A newer build takes over only on a page where nothing is under way, and the worker checks that no other is open.
  let isUntouched = !location.search && !document.body.matches(".playing, .presenting") && !document.querySelector("#entry");
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => { isUntouched = false; }, true);
  const offer = (worker) => isUntouched && worker?.postMessage("take over");
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data === "taken over") location.reload();
    if (data === "saved") html.dataset.offline = "ready";
  };

  navigator.serviceWorker.register(new URL("service-worker.js", root)).then((registration) => {
    const follow = (worker) => worker?.addEventListener("statechange", () => worker.state === "installed" && offer(worker));
    registration.active?.postMessage("saved?");
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.installing);
    offer(registration.waiting);
    if (registration.active && !window.tutorShared?.visits) return registration.update();
  }).catch(() => {}); // with no signal, or in a private window, the site works as it is
})();
