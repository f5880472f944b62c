// Fetches the runtime with real progress, and starts Python on it.
import { element, home, release } from "./page.js";

const STALL_MS = 45_000;
const address = (path) => new URL(path, home).href;

const inflating = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

/**
 * Start every large download now. Returns a promise of each response, by the address at which the
 * runtime will ask for it, and a promise that all of them have arrived whole.
 */
function prefetch(onProgress) {
  const total = release.downloads.reduce((sum, file) => sum + file.size, 0);
  const responses = new Map();
  let received = 0;
  const arrived = Promise.all(release.downloads.map(async ({ path, size, askedAs }) => {
    let handOver;
    responses.set(address(askedAs), new Promise((resolve) => (handOver = resolve)));
    const response = await fetch(address(path));
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${path}`);
    const copy = response.clone();
    // The WebAssembly is compiled as it arrives. The rest is checked first.
    if (path.endsWith(".wasm")) handOver(copy);
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      length += chunk.value.length;
      onProgress((received += chunk.value.length) / total);
    }
    if (length !== size) throw new Error(`${path} arrived damaged`);
    handOver(path.endsWith(".bin") ? inflating(copy) : copy);
  }));
  return { responses, arrived };
}

/** Replace a global until Python is up. */
function standIn(name, value) {
  const real = Object.getOwnPropertyDescriptor(globalThis, name);
  Object.defineProperty(globalThis, name, { configurable: true, value });
  return () => (real ? Object.defineProperty(globalThis, name, real) : delete globalThis[name]);
}

/**
 * Keep Pyodide from switching stacks (JSPI), which it would for every task and the app never needs.
 * Chrome samples memory use for some of its users, and doing so on a switched stack crashes the
 * tab.
 */
function withoutStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.Suspender;
}

/**
 * PyScript opens IndexedDB before it starts, and hangs where storage is blocked. It needs nothing
 * from it. The page's own database, which the start screen reads meanwhile, opens as usual.
 */
function emptyDatabase() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const reply = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const table = { getAllKeys: () => reply([]), clear: () => reply() };
  const empty = { close() {}, transaction: () => ({ objectStore: () => table }) };
  const openReal = (name) => (real.value ?? real.get.call(globalThis)).open(name);
  return { open: (name) => (name.startsWith("IDBMap/") ? reply(empty) : openReal(name)) };
}

/** Start PyScript, which waits for each of `responses` when it comes to need it. */
async function startPyScript(responses) {
  withoutStackSwitching();
  const realFetch = fetch.bind(globalThis);
  const restore = [
    standIn("indexedDB", emptyDatabase()),
    standIn("fetch", async (url, options) => responses.get(address(url)) ?? realFetch(url, options)),
  ];
  // Not when `boot` ends: a stalled download may yet finish.
  for (const undo of restore) document.addEventListener("euchre3:running", undo, { once: true });
  const script = element("script", { type: "py" }, "from euchre3.web.main import main\nmain()");
  script.setAttribute("config", JSON.stringify(release.config));
  document.body.append(script);
  const { hooks } = await import(address(release.pyscript));
  // Ahead of the sources that PyScript writes out, since the bundle has those compiled too.
  hooks.main.onReady.add(({ interpreter }) => interpreter.pyimport("sys").path.insert(0, "app.zip"));
  // Would be compiled with eval, which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
}

/** Resolves when the app is running. `onProgress` gets the share downloaded, up to 1. */
export function boot(onProgress) {
  const listening = new AbortController();
  let watchdog;
  const expect = (reject, what, patience) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => reject(new Error(what)), patience);
  };
  return new Promise((resolve, reject) => {
    const { signal } = listening;
    document.addEventListener("euchre3:running", resolve, { signal });
    addEventListener("unhandledrejection", ({ reason }) => reject(reason), { signal });
    for (const href of release.modules) {
      document.head.append(element("link", { rel: "modulepreload", href }));
    }
    expect(reject, "the download stalled", STALL_MS);
    const { responses, arrived } = prefetch((share) => {
      expect(reject, "the download stalled", STALL_MS);
      onProgress(share);
    });
    arrived.then(() => expect(reject, "Python didn’t start", 3 * STALL_MS), reject);
    startPyScript(responses).catch(reject);
  }).finally(() => {
    clearTimeout(watchdog);
    listening.abort();
  });
}
