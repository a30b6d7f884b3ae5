// A built site's stored files: fetching, checking and unpacking them. Pages and both workers share it.
// Each is named by its hash, so a copy that is kept can never be out of date.
self.tutorFilesAt = (root, site) => {
  const SAVED = new URL("saved-for-offline", root);
  const address = (file) => new URL(file.path, root);
  // Caches are missing without HTTPS, and refused in some private windows.
  const openCache = async () => { try { return await caches.open(`spades-tutor.files.1:${root.pathname}`); } catch { return null; } };

  async function isWhole(file, response, blob) {
    if (file.path.endsWith(".js")) return /javascript/.test(response.headers.get("Content-Type")); // a host may shrink scripts
    if (blob.size !== file.size || !crypto.subtle) return blob.size === file.size;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return file.path.includes([...digest.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }

  async function download(file, onBytes, cache = "default") {
    const response = await fetch(address(file), { cache }).catch(() => { throw new Error("offline"); });
    if (!response.ok) throw new Error(response.status === 404 ? "gone" : "offline");
    const chunks = [];
    const reader = response.body.getReader();
    const read = () => reader.read().catch(() => { throw new Error("offline"); });
    for (let part = await read(); !part.done; part = await read()) {
      chunks.push(part.value);
      onBytes(part.value.length);
    }
    const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    if (await isWhole(file, response, blob)) return blob;
    if (cache === "default") return download(file, () => {}, "reload"); // the browser may have kept a bad copy
    throw new Error("damaged");
  }

  const kept = async (file) => (await openCache())?.match(address(file));

  // The file as a Response, from the cache or else the network. With `mustKeep`, having no room for it is an error.
  async function obtain(file, onBytes = () => {}, mustKeep = false) {
    const found = await kept(file);
    if (found) return found;
    const blob = await download(file, onBytes);
    try {
      await (await openCache()).put(address(file), new Response(blob));
    } catch (error) {
      if (mustKeep) throw new Error(error.name === "QuotaExceededError" ? "full" : "refused");
    }
    return new Response(blob);
  }

  // Gets those of the files that are not kept yet, telling `onProgress` the bytes so far and in all.
  async function obtainAll(files, onProgress = () => {}, mustKeep = false) {
    const found = await Promise.all(files.map(kept));
    const total = files.reduce((sum, file, index) => sum + (found[index] ? 0 : file.size), 0);
    let done = 0;
    let isOver = false; // after one has failed, the others' progress would wipe out the message
    const count = (bytes) => isOver || onProgress(Math.min((done += bytes), total), total);
    if (total) count(0);
    return Promise.all(files.map((file, index) => found[index] ?? obtain(file, count, mustKeep))).finally(() => { isOver = true; });
  }

  const unzipped = (response, headers) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")), { headers });

  // A pack is one line of JSON that gives each name and length, and then those files' bytes.
  function unpack(buffer) {
    const bytes = new Uint8Array(buffer);
    let at = bytes.indexOf(10) + 1;
    const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    return new Map(index.map(([name, length]) => [name, bytes.subarray(at, (at += length))]));
  }
  const pack = (files) => new Blob([`${JSON.stringify([...files].map(([name, bytes]) => [name, bytes.length]))}\n`, ...files.values()]);

  const opened = new Map();
  const PACKS_HELD = 4;
  const packOf = (path) => site.packs.find(([start]) => path.startsWith(start))[1];
  // A built page or static file from its pack, or undefined if the site has none at this path.
  async function packed(path) {
    const name = /(^|\/)$/.test(path) ? `${path}index.html` : path;
    const file = packOf(name);
    const files = opened.get(file) ?? obtain(file).then((response) => unzipped(response).arrayBuffer()).then(unpack);
    opened.delete(file);
    opened.set(file, files);
    if (opened.size > PACKS_HELD) opened.delete(opened.keys().next().value);
    const found = await files.catch((error) => { opened.delete(file); throw error; });
    return found.get(name) ?? found.get(`${name}.html`);
  }

  // The path of an address from the site's root, as the live server would have it. Null if it lies outside the site.
  function pathOf(url) {
    if (url.origin !== root.origin || !url.pathname.startsWith(root.pathname)) return null;
    const path = url.pathname.slice(root.pathname.length).replace(/(^|\/)index\.html$/, "$1");
    try { return decodeURI(path); } catch { return path; }
  }
  const folderOf = (path) => path.replace(/[^/]*$/, "");
  const isTool = (path) => site.tools.some((folder) => path.startsWith(folder));
  const isBuilt = (path) => site.folders.includes(isTool(path) ? path : folderOf(path));

  // A page that Python made asks for the scripts and styles of its own build, which the service worker has at hand.
  const OWN_BUILD = `?build=${site.build}`;

  return {
    withOwnBuild: (page) => page.replace(/<(?:link|script)\b[^>]* (?:href|src)="[./]*static\/[^"?]+/g, `$&${OWN_BUILD}`),
    isOfOwnBuild: (url) => url.search === OWN_BUILD,
    everything: [...Object.values(site.runtime), ...site.packs.map(([, file]) => file)],
    address, openCache, kept, obtainAll, unzipped, unpack, pack, packed, packOf, pathOf, isTool, isBuilt,
    // Whether the path is one of this site's pages, and not something else on the same host.
    isPage: (path) => path === "" || site.sections.includes(path.split("/")[0]),
    // Whether the host has a file for the page.
    isFile: (path) => (site.files ? site.files.includes(path) : isBuilt(path)),
    // An address that opens any page on any host.
    opener: (url) => new URL(`open/?${new URLSearchParams({ to: url.href.slice(root.href.length) })}`, root),
    isSaved: async () => Boolean(await (await openCache())?.match(SAVED)),
    markSaved: async () => (await openCache()).put(SAVED, new Response()),
    // Drops the files of earlier builds.
    async tidy(wanted) {
      const cache = await openCache();
      const keep = [SAVED.href, ...wanted.map((file) => address(file).href)];
      for (const request of await cache.keys()) if (!keep.includes(request.url.split("?")[0])) await cache.delete(request);
    },
  };
};
