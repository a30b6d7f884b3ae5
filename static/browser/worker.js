// Runs the site's own Python app, away from the page so that the page never freezes.
import "./files.js";

const COMPILED = "/compiled";
let files, site, python, answer, started;

const progress = (done, total) => postMessage({ progress: { done, total } });
const bytesOf = (response) => files.unzipped(response).arrayBuffer();

function writeFiles(entries) {
  for (const [name, bytes] of entries) {
    python.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    python.FS.writeFile(name, bytes, { canOwn: true });
    python.FS.utime(name, 1e12, 1e12); // bytecode is trusted only while its source keeps the same date
  }
}

// Our own code and templates are compiled on the device, once for each build.
const compiledAddress = () => `${files.address(site.runtime.app)}?compiled`;
const namesIn = (folder) => python.FS.readdir(folder).filter((name) => name[0] !== ".").map((name) => `${folder}/${name}`)
  .flatMap((name) => (python.FS.isDir(python.FS.stat(name).mode) ? namesIn(name) : [name]));
let compiledCount = 0;
async function keepCompiled() {
  const names = namesIn(COMPILED);
  if (names.length === compiledCount) return;
  compiledCount = names.length;
  const packed = files.pack(new Map(names.map((name) => [name, python.FS.readFile(name)])));
  await (await files.openCache())?.put(compiledAddress(), new Response(packed)).catch(() => {}); // without it, starting is only slower
}

async function start() {
  const { loader, module, wasm, stdlib, libraries, app } = site.runtime;
  const [, , wasmPack, stdlibPack, librariesPack, appPack] = await files.obtainAll([loader, module, wasm, stdlib, libraries, app, files.packOf("static/")], progress);
  const compiled = (await files.openCache())?.match(compiledAddress()).then((response) => response?.arrayBuffer());
  const unpacking = Promise.all([bytesOf(librariesPack), bytesOf(appPack), compiled]);

  // Pyodide fetches these two by name, and would not unzip them.
  const own = { "pyodide.asm.wasm": files.unzipped(wasmPack, { "Content-Type": "application/wasm" }), "stdlib.zip": files.unzipped(stdlibPack) };
  const fromNetwork = fetch;
  self.fetch = async (address, options) => own[String(address).split("/").pop()] ?? fromNetwork(address, options);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([loader, module].map((file) => import(files.address(file))));
  const indexURL = new URL(".", files.address(wasm)).href;
  python = await loadPyodide({ indexURL, createPyodideModule, stdLibURL: `${indexURL}stdlib.zip`, lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });

  const [librariesZip, appFiles, compiledFiles] = await unpacking;
  python.FS.mkdirTree(COMPILED);
  writeFiles([["/app/libraries.zip", new Uint8Array(librariesZip)], ...files.unpack(appFiles), ...(compiledFiles ? files.unpack(compiledFiles) : [])]);
  compiledCount = namesIn(COMPILED).length;
  python.runPython(`
import gc, sys
gc.disable()  # what is loaded now lives to the end, so looking through it is waste
sys.path[:0] = "/app", "/app/libraries.zip"
sys.pycache_prefix, sys.dont_write_bytecode = "${COMPILED}", False`);
  answer = python.pyimport("tutor.hosts.browser.app").start("/app/site", COMPILED);
  python.runPython("gc.freeze(); gc.enable()");
}

async function addNumpy() {
  const [numpy] = await files.obtainAll([site.runtime.numpy], progress);
  python.unpackArchive(await bytesOf(numpy), "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  python.runPython("import importlib; importlib.invalidate_caches()");
}

let idle;
onmessage = async ({ data }) => {
  clearTimeout(idle);
  try {
    site ??= data.site;
    files ??= tutorFilesAt(new URL(data.root), site);
    await (started ??= start());
    if (!data.request) return;
    let reply = answer(JSON.stringify(data.request));
    if (reply === undefined) { // only practice needs numpy, so nothing else waits for it
      await addNumpy();
      reply = answer(JSON.stringify(data.request));
    }
    if (data.keepNow) await keepCompiled();
    postMessage({ reply: JSON.parse(reply) });
    idle = setTimeout(keepCompiled, 300);
  } catch (error) {
    console.error(error);
    if (data.request) postMessage({ failure: error.message });
  }
};
