// Fetches the runtime with real progress, and starts Python on it.
import { element, home, release } from "./page.js";

const STALL_MS = 45_000;
const address = (path) => new URL(path, home).href;

const inflating = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));

/** Start every large download now, and hand each to the runtime when it asks for it. */
async function prefetch(onProgress) {
  const total = release.downloads.reduce((sum, file) => sum + file.size, 0);
  const responses = new Map();
  let received = 0;
  await Promise.all(release.downloads.map(async ({ path, size, askedAs }) => {
    const response = await fetch(address(path));
    if (!response.ok) throw new Error(`the server answered ${response.status} for ${path}`);
    const copy = response.clone();
    responses.set(address(askedAs), path.endsWith(".bin") ? inflating(copy) : copy);
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      length += chunk.value.length;
      onProgress((received += chunk.value.length) / total);
    }
    if (length !== size) throw new Error(`${path} arrived damaged`);
  }));
  return responses;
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
 * from it.
 */
function emptyDatabase() {
  const reply = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const table = { getAllKeys: () => reply([]), clear: () => reply() };
  return { open: () => reply({ close() {}, transaction: () => ({ objectStore: () => table }) }) };
}

/** Resolves when the app is running. `onProgress` gets the share downloaded, up to 1. */
export function boot(onProgress) {
  const restore = [];
  const listening = new AbortController();
  let watchdog;
  withoutStackSwitching();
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
    prefetch((share) => {
      expect(reject, "the download stalled", STALL_MS);
      onProgress(share);
    }).then(async (responses) => {
      expect(reject, "Python didn’t start", 3 * STALL_MS);
      const realFetch = fetch.bind(globalThis);
      restore.push(standIn("indexedDB", emptyDatabase()));
      restore.push(standIn("fetch", async (url, options) =>
        responses.get(address(url)) ?? realFetch(url, options)));
      const script = element("script", { type: "py" }, "from euchre3.web.main import main\nmain()");
      script.setAttribute("config", JSON.stringify(release.config));
      document.body.append(script);
      const { hooks } = await import(address(release.pyscript));
      // Ahead of the sources that PyScript writes out, since the bundle has those compiled too.
      hooks.main.onReady.add(({ interpreter }) => interpreter.pyimport("sys").path.insert(0, "app.zip"));
      // Would be compiled with eval, which the page's policy forbids.
      hooks.worker.onBeforeRunAsync.clear();
    }).catch(reject);
  }).finally(() => {
    clearTimeout(watchdog);
    listening.abort();
    for (const undo of restore) undo();
  });
}
