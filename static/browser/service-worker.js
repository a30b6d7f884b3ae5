// Serves a saved site with no signal, and opens addresses that the host has no file for.
// The service-worker.js at a built site's root sets `tutorSite` and loads this, so each build has a worker of its own.
const root = new URL("./", location.href);
const files = tutorFilesAt(root, tutorSite);

// A saved site moves to a new build only once all of it has arrived. If this fails, the old worker carries on.
addEventListener("install", (event) => event.waitUntil((async () => {
  if (await files.isSaved()) await files.obtainAll(files.everything, undefined, true);
  else await skipWaiting();
})()));

let asker = null;
addEventListener("activate", (event) => event.waitUntil((async () => {
  await clients.claim();
  asker?.postMessage("taken over");
  await files.tidy(files.everything);
})()));

addEventListener("message", (event) => event.waitUntil((async () => {
  if (!(await files.isSaved())) return;
  if (event.data === "saved?") return event.source.postMessage("saved");
  const open = await clients.matchAll({ includeUncontrolled: true });
  const isOurs = ({ url }) => files.pathOf(new URL(url)) !== null && files.isPage(files.pathOf(new URL(url)));
  if (open.filter(isOurs).length > 1) return; // another tab may be in the middle of a hand
  asker = event.source;
  await skipWaiting();
})()));

async function respond(request, url, path) {
  const runtime = Object.values(tutorSite.runtime).find((file) => file.path === path);
  if (runtime) return (await files.kept(runtime)) ?? fetch(request);
  const isPage = files.isPage(path);
  if (isPage && request.mode === "navigate" && !files.isBuilt(path) && !path.startsWith("open/")) return Response.redirect(files.opener(url));
  const isAtHand = files.isOfOwnBuild(url) || (await files.isSaved());
  if (isAtHand && path === "static/browser/site.js") return new Response(`self.tutorSite = ${JSON.stringify(tutorSite)};`, { headers: { "Content-Type": "text/javascript" } });
  if (isAtHand || (isPage && !files.isFile(path))) {
    const bytes = await files.packed(path).catch(() => null);
    const type = tutorSite.types[path.match(/\.[^./]+$/)?.[0]] ?? (isPage ? "text/html; charset=utf-8" : "application/octet-stream");
    if (bytes) return new Response(bytes, { headers: { "Content-Type": type } });
  }
  // Asking the host each time keeps a new page from meeting an old script.
  return fetch(request.mode === "navigate" ? request : new Request(request, { cache: "no-cache" }));
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = files.pathOf(url);
  if (event.request.method !== "GET" || path === null || path.endsWith(".pack")) return;
  // Anything else under the same folder may belong to another site.
  if (files.isPage(path) || /^(static\/|manifest\.webmanifest$)/.test(path)) event.respondWith(respond(event.request, url, path));
});
