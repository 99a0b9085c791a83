// Starts PyScript, reports how the download goes, and then stores the site for offline play.
const root = document.documentElement;
const about = JSON.parse(document.querySelector("meta[name=about]").content);
const stored = Boolean(navigator.serviceWorker?.controller);
const tell = (name, detail) => dispatchEvent(new CustomEvent(`algarabia:${name}`, { detail }));
const ordinaryFetch = window.fetch;
const ahead = new Map(); // Responses by address.
let arrived = 0; // Bytes.

// PyScript and Pyodide would ask for their files one after another. They are asked for here, and
// each is handed over when they come to want it. The interpreter has the network to itself at
// first, so that it can start while the rest arrives.
function fetchAhead() {
  const isScript = (path) => /\.m?js$/.test(path);
  for (const href of Object.keys(about.first).filter(isScript)) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  // From the device's own store, the interpreter is quicker streamed when it is wanted.
  const waits = (path) => stored && path.endsWith(".asm.wasm");
  const paths = Object.keys(about.first).filter((path) => !isScript(path) && !waits(path));
  const isInterpreter = (path) => path.startsWith(about.files.pyodide);
  const total = paths.reduce((sum, path) => sum + about.first[path], 0);
  const telling = setInterval(() => tell("progress", arrived / total), 200);
  const interpreter = download(paths.filter(isInterpreter));
  download(paths.filter((path) => !isInterpreter(path)), interpreter)
    .then(() => tell("progress", 1), () => tell("failed"))
    .finally(() => clearInterval(telling));
  handOver();
}

// Settles when all have arrived.
function download(paths, after) {
  return Promise.all(paths.map((path) => {
    const url = new URL(path, location).href;
    const response = Promise.resolve(after).then(() => ordinaryFetch(url));
    const counted = response.then(count);
    if (url.endsWith(".zz")) ahead.set(url.slice(0, -3), response.then(inflate));
    else ahead.set(url, response);
    return counted;
  }));
}

async function count(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const reader = !stored && response.clone().body.getReader();
  for (let part; reader && !(part = await reader.read()).done; ) arrived += part.value.length;
}

async function inflate(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(await new Response(stream).arrayBuffer());
}

function handOver() {
  window.fetch = (wanted, options) => {
    const url = new URL(wanted.url ?? wanted, location).href;
    const response = ahead.get(url);
    ahead.delete(url);
    if (!ahead.size) window.fetch = ordinaryFetch;
    return response ?? ordinaryFetch(wanted, options);
  };
}

async function startPython() {
  // Where storage is blocked PyScript fails to open a database of its own, which we don't use.
  addEventListener("unhandledrejection", (event) =>
    event.reason?.name === "SecurityError" ? event.preventDefault() : tell("failed"));
  addEventListener("error", () => tell("failed"));
  addEventListener("py:done", () => root.dataset.started ?? tell("failed"));
  // Where it can, Pyodide runs every task on a stack of its own, which is known to crash Chromium's
  // tabs now and then (pyodide/pyodide#5702). We never block on a promise, so we can do without.
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
  fetchAhead();
  const { hooks } = await import("../{{pyscript}}/core.js");
  // PyScript compiles its one default worker hook with Function(), even where no worker is
  // used. Dropping it lets the page run without 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
  // It also writes its Python source to the working folder, and ours is compiled already.
  hooks.main.onReady.add(({ interpreter }) => interpreter.runPython("import sys; sys.path.remove('')"));
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");
  const look = () => {
    root.toggleAttribute("data-update", Boolean(registration.waiting && registration.active));
    if (workers.controller) root.dataset.offline = "ready";
    tell("news");
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", look);
  // A hard reload bypasses the worker, which still has everything.
  if (registration.active && !workers.controller) root.dataset.offline = "ready";
  watch();
  look();
}

function keepOfflineWhenPossible() {
  if (navigator.serviceWorker) keepOffline().catch(() => {}); // The site still works online.
}

// Once the game is up, so that storing the site does not compete with starting it.
addEventListener("algarabia:live", () => {
  keepOfflineWhenPossible();
  addEventListener("online", keepOfflineWhenPossible);
});
startPython().catch(() => tell("failed"));
